// Takes the smallest step that it can find, one after another, and leaves them on the trail.
#pragma once

#include <cstddef>
#include <optional>

#include "queries/solutions.hpp"
#include "steps/agenda.hpp"
#include "steps/cores.hpp"
#include "steps/lemmas/sums.hpp"
#include "steps/path.hpp"
#include "steps/relations/circuit.hpp"
#include "steps/suppositions.hpp"

namespace satoku::steps {

// Every call may throw TooLarge or Interrupted.
class Walker {
 public:
  // Enters the givens that are in sight, and the player's marks.
  Walker(const Puzzle& puzzle, const PathOptions& options, Job& job);

  // False if no step is open within the options and the difficulty, or if the goal is proved.
  bool advance();

  void allow(Difficulty level);  // its steps, from now on

  void look_around();  // at what the digits placed so far have lit
  bool lift_fog();     // false if there was none left
  bool is_filled() const;
  void derive_equations();

  const Outcome& outcome();  // of the whole puzzle

  Rulebook book;
  Trail trail;
  Prober prober;
  Explainer explainer;
  Ids rounds;                                 // of singles: where each starts in the trail
  std::optional<Refutation> goal_refutation;  // of its denial
  std::optional<Line> goal_search;
  Difficulty difficulty = Difficulty::easy;
  bool is_cut_short = false;
  bool has_given_up = false;  // on a sketch, or on a puzzle with several solutions or with fog

 private:
  // After each failure in a row, a dear search sits out more turns.
  struct Backoff {
    int failures = 0;
    int turns_to_wait = 0;

    bool is_due() { return turns_to_wait-- <= 0; }
    bool note(bool succeeded) {
      failures = succeeded ? 0 : failures + 1;
      turns_to_wait = failures * failures;
      return succeeded;
    }
  };

  void reveal(std::size_t source);
  void give(Cell cell, const Domain& digits);
  bool take_singles();
  bool take_lemma(int max_size);
  bool take(const std::optional<Refutation>& refutation);
  bool take_supposition();
  bool may_leap() const;
  bool is_hasty();
  bool sees_all() const;
  bool take_hasty_step();
  bool take_leap();
  void spare_solutions();
  bool take_balance(int max_size);
  bool take_last_resort();
  bool take_search(const std::optional<Line>& line);
  bool proves_goal(Strength strength, int max_size);
  bool shows_goal();

  const PathOptions& options_;
  Job& job_;
  int max_size_ = 0;
  Agenda agenda_;
  Suppositions suppositions_;
  std::optional<Circuit> denial_;  // of the goal
  std::optional<Equations> equations_;
  std::optional<CoreSearch> cores_;
  std::optional<Outcome> outcome_;
  Backoff balances_;
  Backoff nested_;
  int level_ = 0;  // up to this size a lemma beats any supposition, as long as nothing is placed
  int rounds_without_placement_ = 0;
  std::uint64_t work_at_placement_ = 0;
  std::optional<std::uint64_t> work_at_haste_;
  std::size_t naked_from_ = 0;
  std::size_t placed_at_level_ = nothing;
  std::size_t placed_at_equations_ = nothing;
  std::size_t placed_at_look_ = nothing;
};

}  // namespace satoku::steps
