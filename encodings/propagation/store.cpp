#include "encodings/propagation/store.hpp"

#include <algorithm>
#include <utility>

#include "encodings/limits.hpp"

namespace satoku::propagation {
namespace {

constexpr std::size_t work_of_a_change = 15;
constexpr std::size_t work_of_a_run = 25;
constexpr std::uint64_t work_between_looks = 100'000;

}  // namespace

Store::Store(std::stop_token stop) : stop_(std::move(stop)) {
  constexpr std::size_t usual_slots = 256;
  words_.reserve(usual_slots);
  listeners_.reserve(usual_slots);
  add_state(truth.mask);
}

Slot Store::add_state(Word word) {
  words_.push_back(word);
  roots_.push_back(word);
  latest_.push_back(-1);
  listeners_.emplace_back();
  return static_cast<Slot>(words_.size() - 1);
}

Slot Store::add(Word word) { return domains_.emplace_back(add_state(word)); }

inline void Store::schedule(std::uint32_t block, Word members) {
  Block& waiting = blocks_[block];
  waiting.pending |= members;
  if (!std::exchange(waiting.is_queued, true)) queues_[static_cast<std::size_t>(waiting.tier)].blocks.push_back(block);
}

void Store::schedule(Ticket ticket) { schedule(ticket / word_bits, one_bit(static_cast<int>(ticket % word_bits))); }

void Store::narrow(Slot slot, Word kept) {
  const Word before = words_[slot];
  const Word word = before & kept;
  if (word == 0) {
    if (!std::exchange(failed_, true)) failure_ = {cause_, now(), slot, kept};
    return;
  }
  write(slot, word);
  work_ += work_of_a_change;
  const Listeners& listeners = listeners_[slot];
  if (at_most_one_bit(word) && !listeners.rivals.empty()) placed_.push_back(slot);
  for (const Watch& watch : listeners.of_change) schedule(watch.block, watch.members);
  for (const Watch& watch : listeners.of_literals) {
    const auto is_open = [&](Word values) { return (values & watch.mask) != 0 && (values & ~watch.mask) != 0; };
    if (!is_open(word) && is_open(before)) schedule(watch.block, watch.members);
  }
}

void Store::mark() {
  if (marks_.empty()) {
    for (const Change& change : trail_) {
      roots_[change.slot] = words_[change.slot];
      latest_[change.slot] = -1;
    }
    trail_.clear();
    heard_by_nogoods_ = 0;
  }
  marks_.push_back(now());
}

void Store::back_to(int level) {
  if (level == this->level()) return;
  for (Time at = now(); at-- > marks_[level];) {
    const Change& change = trail_[at];
    words_[change.slot] ^= change.flipped;
    latest_[change.slot] = change.previous;
  }
  trail_.resize(heard_by_nogoods_ = marks_[level]);
  marks_.resize(level);
  failed_ = false;
}

Store::Ticket Store::post(std::unique_ptr<Propagator> propagator, Tier tier) {
  Ticket& next = next_ticket_[static_cast<std::size_t>(tier)];
  if (next % word_bits == 0) {
    next = static_cast<Ticket>(propagators_.size());
    propagators_.resize(propagators_.size() + word_bits);
    blocks_.push_back({.alive = add_state(all_bits), .tier = tier});
  }
  propagator->tier = tier;
  propagators_[next] = std::move(propagator);
  schedule(next);
  return next++;
}

void Store::watch(Ticket ticket, Slot slot) {
  if (slot == truth.slot) return;
  propagators_[ticket]->scope.push_back(slot);
  auto& watches = listeners_[slot].of_change;
  const std::uint32_t block = ticket / word_bits;
  const Word member = one_bit(static_cast<int>(ticket % word_bits));
  // Only the newest block of each tier gains members.
  const auto recent = watches.end() - static_cast<std::ptrdiff_t>(std::min(watches.size(), tiers));
  const auto known = std::find_if(recent, watches.end(), [&](const Watch& one) { return one.block == block; });
  if (known != watches.end()) {
    known->members |= member;
  } else {
    watches.push_back({block, member});
  }
}

void Store::watch(Ticket ticket, Literal literal) {
  if (is_true(literal) || is_false(literal)) return;
  if (std::popcount(words_[literal.slot]) == 2) return watch(ticket, literal.slot);
  propagators_[ticket]->scope.push_back(literal.slot);
  listeners_[literal.slot].of_literals.push_back(
      {ticket / word_bits, one_bit(static_cast<int>(ticket % word_bits)), literal.mask});
}

void Store::keep_apart(Slot a, Slot b) {
  if (at_most_one_bit(words_[a])) return keep(b, ~words_[a]);
  if (at_most_one_bit(words_[b])) return keep(a, ~words_[b]);
  if ((words_[a] & words_[b]) == 0 || std::ranges::count(listeners_[a].rivals, b) > 0) return;
  for (const auto [slot, rival] : {std::array{a, b}, std::array{b, a}}) {
    constexpr std::size_t usual_rivals = 24;
    listeners_[slot].rivals.reserve(usual_rivals);
    listeners_[slot].rivals.push_back(rival);
  }
}

std::size_t Store::watchers_of(Slot slot) const {
  std::size_t watchers = listeners_[slot].of_literals.size();
  for (const Watch& watch : listeners_[slot].of_change) watchers += std::popcount(watch.members);
  return watchers;
}

inline void Store::exclude_rivals() {
  const Slot slot = placed_.back();
  placed_.pop_back();
  const Word others = ~words_[slot];
  cause_ = {Cause::Kind::rival, slot};
  work_ += listeners_[slot].rivals.size();
  for (const Slot rival : listeners_[slot].rivals) keep(rival, others);
}

inline void Store::run_next(Queue& queue) {
  const std::uint32_t index = queue.blocks[queue.front];
  Block& block = blocks_[index];
  block.pending &= words_[block.alive];
  if (block.pending == 0) {
    block.is_queued = false;
    if (++queue.front == queue.blocks.size()) {
      queue.blocks.clear();
      queue.front = 0;
    }
    return;
  }
  const int place = (block.next + lowest_bit(std::rotr(block.pending, block.next))) % word_bits;
  block.next = (place + 1) % word_bits;
  block.pending &= ~one_bit(place);
  work_ += work_of_a_run;
  cause_ = {Cause::Kind::propagator, index * word_bits + place};
  const Propagator::State state = propagators_[cause_.index()]->run(*this);
  if (state == Propagator::State::stable) block.pending &= ~one_bit(place);
  if (state == Propagator::State::entailed) write(block.alive, words_[block.alive] & ~one_bit(place));
}

bool Store::propagate(Tier last) {
  const std::span<Queue> active = std::span(queues_).first(static_cast<std::size_t>(last) + 1);
  while (!failed_) {
    if (!placed_.empty()) {
      exclude_rivals();
      continue;
    }
    if (heard_by_nogoods_ < now() && nogoods_.size() > 0) {
      const Change& change = trail_[heard_by_nogoods_];
      nogoods_.propagate(*this, change.slot, change.flipped, latest_[change.slot] == heard_by_nogoods_++);
      continue;
    }
    const auto queue = std::ranges::find_if(active, [](const Queue& one) { return !one.blocks.empty(); });
    if (queue == active.end()) break;
    run_next(*queue);
    if (work_ < next_look_at_stop_) continue;
    next_look_at_stop_ = work_ + work_between_looks;
    throw_if_stopped(stop_);
  }
  placed_.clear();
  for (Queue& queue : queues_) {
    for (const std::uint32_t block : std::span(queue.blocks).subspan(queue.front)) {
      blocks_[block].pending = 0;
      blocks_[block].is_queued = false;
    }
    queue.blocks.clear();
    queue.front = 0;
  }
  return !failed_;
}

}  // namespace satoku::propagation
