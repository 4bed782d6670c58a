// A way for a person to solve a puzzle: at each point, the smallest step that can be found.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"
#include "queries/mistakes.hpp"
#include "steps/difficulty.hpp"
#include "steps/lemma.hpp"
#include "steps/vocabulary.hpp"

namespace satoku::steps {

// A clue, a part of one, or a house.
struct Use {
  bool is_house = false;
  std::size_t index = 0;  // among the puzzle's clues or its houses
  std::string text;       // a line that could stand in the puzzle
};

struct Deduction {
  Method method = Method::clue;
  std::string text;
  std::string technique;  // of a supposition, if it has a name

  // Expressions of the rule language. The facts follow from the premises and the uses alone.
  std::vector<std::string> facts;
  std::vector<std::string> premises;
  std::vector<Use> uses;

  int size = 1;  // of the whole argument
  double effort = 0;
  bool continues = false;      // the argument of the step before, which was too long for one
  bool partly_hidden = false;  // fog still covers some of one of its clues

  Claims learnt;  // with what the values that it places take from their peers
  PlacedDigits placed;
  Ids subjects;  // of its premises and facts
  Cells concluded_at;
  Cells premises_at;
  Cells chain;  // the cells that a supposition fills, in their order
};

struct Path {
  enum class Verdict { solved, stuck, none, unknown };

  Verdict verdict = Verdict::unknown;
  std::vector<Subject> subjects;
  Masks start;  // what is known without a step
  PlacedDigits givens;
  std::vector<Deduction> steps;
  Difficulty difficulty = Difficulty::easy;  // the steps of the level below got stuck

  bool has_goal = false;
  bool is_cut_short = false;        // it is stuck only within the options
  bool has_given_up = false;        // it is stuck, though a long search might find a step
  std::vector<std::size_t> unused;  // if it is solved: the clues, other than givens, that no step needs

  // If it is stuck in the fog: the hidden clues that the next step would need.
  std::vector<std::size_t> hidden_help;

  // See app::solving_path. With either there are no steps.
  Mistakes mistakes;
  std::optional<Assignment> counterexample;  // a solution in which the goal fails
};

struct PathOptions {
  std::optional<int> max_size;
  Difficulty from = Difficulty::easy;  // a path keeps to the steps of a level until they get stuck
  Difficulty up_to = Difficulty::extreme;
  bool is_sketch = false;    // it gives up where suppositions are slow to follow
  bool hint = false;         // only the first argument on the way to the next placement
  bool all_open = false;     // with that: every argument that is open at the start, each on its own
  PencilMarks marks;         // the player's digits and candidates, taken on trust
  std::optional<Clue> goal;  // a `require`: the path is solved once this is known

  // From then on it takes the quickest way to the end, as it does anyway after much work.
  std::optional<std::chrono::steady_clock::time_point> hurry_at;

  // Called whenever the path has more steps, but for the last time. They do not change afterwards.
  std::function<void(const Path&)> on_progress;
};

// What a player knows by the givens, and by the first so many steps.
std::vector<Domain> values_left(const Path& path, std::size_t steps);  // by subject
PlacedDigits digits_placed(const Path& path, std::size_t steps);

// For a path that is due in so many seconds.
std::chrono::steady_clock::time_point time_to_hurry(double seconds);

// Steps that nothing needs are dropped. After a stop it has the steps so far. Throws InputError or TooLarge.
Path find_path(const Puzzle& puzzle, const PathOptions& options, Job& job);

}  // namespace satoku::steps
