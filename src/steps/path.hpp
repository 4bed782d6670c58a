// A way for a person to solve a puzzle: at each point, the smallest step that can be found.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"
#include "queries/mistakes.hpp"
#include "steps/vocabulary.hpp"

namespace satoku::steps {

// One of these facts must hold: a cell has a digit, or a house has a 5.
struct Truth {
  std::vector<Fact> options;

  bool is_of_subject() const { return options.front().subject == options.back().subject; }
  friend auto operator<=>(const Truth&, const Truth&) = default;
};

// A fact on the way to a contradiction.
struct ChainLink {
  Fact fact;
  std::optional<Truth> last_option_of;  // or else a clue or a layer forces it
};

// Some sums, added up, ask for at least so much. The houses can give only a little more.
struct Balance {
  std::vector<std::vector<std::int64_t>> times;  // for each clue of the step: how often each of its sums is taken
  std::int64_t asked = 0;
  std::int64_t spare = 0;  // negative if they cannot give that much
};

struct Deduction {
  enum class Method {
    singles,        // each fact is the last option of the truth at its position
    direct,         // the clues, or the meaning of a layer, give the facts at once
    chain,          // the opposite of the first fact leads to a dead end, and the others go likewise
    sums,           // the opposite of each fact would take more than the balance has to spare
    search,         // by trying the cases of a few clues and houses
    contradiction,  // it has no facts: what is known leads to a dead end
  };

  Method method = Method::direct;
  std::vector<Fact> facts;
  std::vector<Fact> settled;        // these follow: each is the last value that the facts leave a subject
  std::vector<std::size_t> clues;   // of the puzzle
  std::vector<std::size_t> houses;  // of its geometry
  std::vector<Truth> truths;
  std::vector<ChainLink> chain;
  std::optional<Truth> dead_end;  // which has no option left; or else a clue breaks
  std::optional<Balance> balance;
  std::vector<Fact> premises;  // known before, and needed
  bool is_plain = false;       // it needs only truths, and facts that exclude each other
  int size = 1;
  bool partly_hidden = false;  // fog still covers some of one of its clues
};

struct Path {
  enum class Verdict { solved, stuck, none, unknown };

  Verdict verdict = Verdict::unknown;
  std::vector<Subject> subjects;
  std::vector<Fact> givens;  // known without a step
  std::vector<Deduction> steps;

  bool is_cut_short = false;        // it is stuck only within the options
  std::vector<std::size_t> unused;  // if it is solved: the clues, other than givens, that no step needs

  // If it is stuck in the fog: the hidden clues that the next step would need.
  std::vector<std::size_t> hidden_help;

  Mistakes mistakes;  // of the player's digits, which then get no steps: see app::solving_path
};

struct PathOptions {
  std::optional<int> max_size;
  bool hint = false;         // only the first of the steps that lead to the next placement
  bool chains_only = false;  // no step that only a SAT solver finds
  PlacedDigits placed;       // by the player, and taken on trust
};

// Steps that nothing needs are dropped. After a stop it has the steps so far. Throws
// InputError or TooLarge.
Path find_path(const Puzzle& puzzle, const PathOptions& options, Job& job);

}  // namespace satoku::steps
