// One way to reason, applied to some subjects. The same code finds a deduction and, when asked, says why it holds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "steps/claims.hpp"

namespace satoku::steps {

enum class Method {
  single,
  given,
  clue,   // what one clue says, applied as it stands
  value,  // of a layer, from what it is made of, or the other way
  combinations,
  sum,
  locked,
  subset,
  fish,
  cycle,
  pointer,
  equal,
  chain,
  search,
  contradiction,
};

inline const char* to_string(Method method) {
  return std::array{"single", "given", "clue",    "value", "combinations", "sum",    "locked",       "subset",
                    "fish",   "cycle", "pointer", "equal", "chain",        "search", "contradiction"}
      .at(static_cast<std::size_t>(method));
}

// That a subject has a value, or a group has a place for one. Techniques are named after those that they use.
struct Truth {
  std::size_t group = nothing;
  std::size_t subject = 0;  // without a group
  std::size_t rank = 0;     // with one
};

struct Reason {
  Method method = Method::clue;
  // What stands before the conclusions, with its "so ". For a single it stands after them, in brackets.
  std::string text;
  Claims premises;
  Ids sources;
  Claims conclusions;  // if they are other than those that were found
  std::optional<Truth> truth;
  Ids sights;                  // by which the subjects of its conclusions see others
  std::string table;           // the combinations that it starts from
  bool follows_table = false;  // the text is a sentence after those, and does not start with them
  bool is_whole = false;       // the text states a contradiction, and leads to nothing more
  std::string recap;           // how the table starts, or else the text. It says only what is known.
  Claims notes;  // the premises that the text is to start with, where several such reasons may share a sentence
};

// What a lemma is told when it has to give its reason.
struct Inquiry {
  // How much it takes to know that a subject lacks a value.
  enum class Cost { on_the_board, a_step, supposed };
  struct Origin {
    Cost cost;
    std::size_t time;
  };

  std::size_t finding = 0;  // counted from 0
  Claims wanted;            // each follows from one of its claims and what was known of that subject
  bool is_final = false;    // or else only the size of a supposition's argument counts, and words do not
  bool is_supposed = false;
  std::function<Origin(std::size_t subject, std::size_t rank)> origin;
  std::optional<Reason> answer;
};

class Findings {
 public:
  struct Found {
    Claim claim;
    std::size_t lemma;
    std::size_t finding;
  };

  Findings(const Masks& candidates, const Ids& placements) : left(candidates), placements_(placements) {}

  void start(std::size_t lemma) {
    lemma_ = lemma;
    count_ = 0;
  }

  Masks left_of(const Ids& scope) const {
    return each(scope, [&](std::size_t subject) { return left[subject]; });
  }
  bool is_placed(std::size_t subject) const { return placements_[subject] != nothing; }

  // These gather claims, and `because` makes one finding of them, if any is news.
  void keep(std::size_t subject, Mask values) {
    if ((left[subject] & ~values) != 0) gathered_.push_back({subject, values});
  }
  void place(std::size_t subject, Mask value) { gathered_.push_back({subject, value}); }
  void clash(std::size_t subject) { gathered_.push_back({subject, 0}); }

  template <class Why>
  void because(Why why) {
    if (gathered_.empty()) return;
    if (inquiry == nullptr) {
      for (const Claim& claim : gathered_) found.push_back({claim, lemma_, count_});
    } else if (inquiry->finding == count_) {
      inquiry->answer = why();
    }
    ++count_;
    gathered_.clear();
  }

  const Masks& left;
  std::vector<Found> found;
  Inquiry* inquiry = nullptr;

 private:
  const Ids& placements_;
  Claims gathered_;
  std::size_t lemma_ = 0;
  std::size_t count_ = 0;
};

// Where a lemma is worth its time, besides as a step of its own.
enum class Pace : std::uint8_t { single, quick, slow, never_supposed };

struct Lemma {
  static constexpr int last_turn = 1000;

  Ids scope;    // it can have news only after one of these has changed
  Ids sources;  // that a player must have seen
  int size = 1;
  Pace pace = Pace::quick;
  std::function<void(Findings&)> deduce;
  int turn = 0;            // as a size: it is so dear to try that it waits for all that are smaller
  int size_to_derive = 0;  // of its equation, until a step has needed that
};

}  // namespace satoku::steps
