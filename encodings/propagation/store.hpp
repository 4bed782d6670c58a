// What is still possible, as words in one flat array, and the propagators that wait for those words to change.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "encodings/propagation/nogoods.hpp"

namespace satoku::propagation {

class Reason;
class Store;

// A tier waits until all before it are quiet.
enum class Tier { quick, middling, slow };

class Propagator {
 public:
  enum class State {
    open,
    stable,    // its own changes tell it nothing new
    entailed,  // nothing will, until they are undone
  };

  Propagator() = default;
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;
  virtual ~Propagator() = default;

  // May go on after the store has failed, since no word is ever empty.
  virtual State run(Store& store) = 0;

  // Looks for a contradiction, and blames every loss that it rests on. Where it finds none, the whole scope is blamed.
  virtual bool explain(Reason& /*reason*/) const { return false; }

  Slots scope;  // every domain that it reads
  Tier tier;
};

// What made a change: the decision, rival, nogood or propagator with this number.
class Cause {
 public:
  enum class Kind : std::uint32_t { decision, rival, nogood, propagator };

  Cause(Kind kind = Kind::decision, std::uint32_t index = 0) : code_(index << 2U | static_cast<std::uint32_t>(kind)) {}
  Kind kind() const { return static_cast<Kind>(code_ & 3U); }
  std::uint32_t index() const { return code_ >> 2U; }

 private:
  std::uint32_t code_;
};

using Time = std::int32_t;  // a place on the trail

class Store {
 public:
  explicit Store(std::stop_token stop);

  static constexpr Literal truth{0, 1};

  Slot add(Word word);        // a domain
  Slot add_state(Word word);  // any other word, for `write`
  std::size_t size() const { return words_.size(); }
  const std::vector<Slot>& domains() const { return domains_; }
  Word operator[](Slot slot) const { return words_[slot]; }
  bool is_true(Literal literal) const { return literal.is_true(words_); }
  bool is_false(Literal literal) const { return literal.is_false(words_); }

  // A word that would become empty stays as it was, and the store fails.
  void keep(Slot slot, Word kept) {
    if ((words_[slot] & ~kept) != 0) narrow(slot, kept);
  }
  void make(Literal literal) { keep(literal.slot, literal.mask); }
  void make(Literal literal, Cause cause) {
    cause_ = cause;
    make(literal);
  }
  void fail() { keep(truth.slot, 0); }
  bool failed() const { return failed_; }

  // It is undone like any change, but wakes nobody.
  void write(Slot slot, Word word) {
    trail_.push_back({words_[slot] ^ word, slot, latest_[slot], cause_, level()});
    latest_[slot] = static_cast<Time>(trail_.size() - 1);
    words_[slot] = word;
  }

  // Each mark opens a level. Going back to a lower one takes back the changes since, and any failure.
  void mark();
  int level() const { return static_cast<int>(marks_.size()); }
  void back_to(int level);
  void undo() { back_to(level() - 1); }

  // The history since the first mark, which these require.
  struct Change {
    Word flipped;  // of a domain: the values that it lost
    Slot slot;
    Time previous;  // of the same slot, or -1
    Cause cause;
    int level;
  };
  struct Failure {
    Cause cause;
    Time time;
    Slot slot;
    Word kept;
  };
  const Change& change(Time time) const { return trail_[time]; }
  Time now() const { return static_cast<Time>(trail_.size()); }
  const Failure& failure() const { return failure_; }
  Time start_of(int level) const { return marks_[level - 1]; }
  Word root(Slot slot) const { return roots_[slot]; }
  Word word_before(Slot slot, Time time) const {
    Word word = words_[slot];
    for (Time at = latest_[slot]; at >= time; at = trail_[at].previous) word ^= trail_[at].flipped;
    return word;
  }
  // When a false literal became so. Requires that it was not at the root.
  Time time_of(Literal lost) const {
    Time at = latest_[lost.slot];
    while ((trail_[at].flipped & lost.mask) == 0) at = trail_[at].previous;
    return at;
  }

  Nogoods& nogoods() { return nogoods_; }
  const Nogoods& nogoods() const { return nogoods_; }

  // These require that there is no mark. A propagator first runs unasked.
  using Ticket = std::uint32_t;
  Ticket post(std::unique_ptr<Propagator> propagator, Tier tier);
  const Propagator& propagator(Ticket ticket) const { return *propagators_[ticket]; }
  void watch(Ticket ticket, Slot slot);
  void watch(Ticket ticket, Literal literal);  // for the moment that it is decided
  void keep_apart(Slot a, Slot b);             // they never end as the same bit
  void schedule(Ticket ticket);

  // Until nothing changes. False on failure, after which only `undo` may be called. Throws Interrupted.
  bool propagate(Tier last = Tier::slow);

  // In units of about a nanosecond, but the same on any machine.
  std::uint64_t work() const { return work_; }
  void spend(std::size_t work) { work_ += work; }

  std::size_t watchers_of(Slot slot) const;

 private:
  // Up to 64 propagators of one tier, so that a change wakes them together.
  struct Block {
    Word pending = 0;
    Slot alive;  // those that are not entailed
    Tier tier;
    bool is_queued = false;
    int next = 0;  // they take turns
  };
  struct Watch {
    std::uint32_t block;
    Word members;
    Word mask;  // of a literal
  };
  struct Listeners {  // NOLINT(bugprone-exception-escape): a small vector moves without allocating
    Few<Watch, 3> of_change;
    Few<Watch, 1> of_literals;
    std::vector<Slot> rivals;
  };
  struct Queue {
    std::vector<std::uint32_t> blocks;
    std::size_t front = 0;
  };
  static constexpr std::size_t tiers = 3;

  void narrow(Slot slot, Word kept);
  void schedule(std::uint32_t block, Word members);
  void exclude_rivals();
  void run_next(Queue& queue);

  std::stop_token stop_;
  std::vector<Word> words_;
  std::vector<Word> roots_;  // this and the next two: by slot
  std::vector<Time> latest_;
  std::vector<Listeners> listeners_;
  std::vector<Slot> domains_;
  std::vector<Change> trail_;
  std::vector<Time> marks_;
  Nogoods nogoods_;
  Time heard_by_nogoods_ = 0;
  Cause cause_;
  Failure failure_{};
  std::vector<std::unique_ptr<Propagator>> propagators_;  // by ticket, with gaps
  std::vector<Block> blocks_;
  std::array<Ticket, tiers> next_ticket_{};
  std::array<Queue, tiers> queues_;
  std::vector<Slot> placed_;  // whose rivals have yet to hear of it
  bool failed_ = false;
  std::uint64_t work_ = 0;
  std::uint64_t next_look_at_stop_ = 0;
};

}  // namespace satoku::propagation
