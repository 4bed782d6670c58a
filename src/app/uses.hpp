// One function for each use, from a request to a result. They print nothing, and keep no state.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "generate/generate.hpp"
#include "proof/verify.hpp"
#include "puzzle/view.hpp"
#include "queries/explain.hpp"
#include "queries/minimize.hpp"
#include "queries/solutions.hpp"
#include "render/scene/compose.hpp"
#include "steps/path.hpp"

namespace satoku::app {

// Where a result of several files goes. A proof can be larger than memory, so a file is filled and not returned.
using FileWriter = std::function<void(const std::string& name, const std::function<void(std::ostream&)>& fill)>;

// solve.cpp: solutions, ready to show. Counts, candidates and checks need no more than their queries give.

using LayerNames = std::vector<std::string>;

// Each layer once. Throws InputError.
std::vector<std::shared_ptr<const Layer>> layers_named(const Puzzle& puzzle, const LayerNames& names);

struct Answer {
  Outcome outcome;
  std::vector<SolutionView> views;  // one for each solution
  Cells unlike_stored;              // where the first differs from the setting tool's solution
  bool is_stored = false;           // there is such a solution, and it differs nowhere
};

// Runs a query, once it is sure that the layers can be shown. A stop gives `unknown`.
Answer answer_query(const Puzzle& puzzle, const LayerNames& show, Job& job, const std::function<Outcome()>& query);

// A seed picks the solution at random.
Answer solve(const Puzzle& puzzle, const LayerNames& show, Job& job, std::optional<std::uint64_t> seed = {});
Answer unique(const Puzzle& puzzle, const LayerNames& show, Job& job);

// With its open sentences closed, if this result of `unique` shows that they can add nothing: see may_be_settled.
Puzzle settled(Puzzle puzzle, const Answer& proof);
Puzzle settled(Puzzle puzzle, Job& job);  // seeks that proof, if it could help

// explain.cpp: a solution, or the clues that conflict.

struct Explained {
  Explanation explanation;
  std::vector<SolutionView> views;
  std::string hypothesis;              // in our words, or empty
  Verdict verdict = Verdict::unknown;  // on the puzzle without the hypothesis
};

// With a hypothesis such as "r3c4=5" or "r5c5 != 2", only the solutions that meet it count.
Explained explain(const Puzzle& puzzle, const std::optional<std::string>& hypothesis, const LayerNames& show, Job& job);

// minimize.cpp: the spare clues, and the setter's text without them.

struct Rewrite {
  ReadOptions::File source;  // the bytes that the whole puzzle was read from
  FileReader files;
};

struct Minimized {
  Redundancy redundancy;
  std::string text;         // with `redundancy.kept`: read again, and proved unique
  bool same_layout = true;  // or else it was written afresh, as a .sudoku file
};

// Clues that an `include` brings are never spare.
Minimized minimize(const Puzzle& puzzle, const std::optional<Rewrite>& rewrite, Job& job);

// solving_path.cpp: a path that leads nobody astray. It starts from correct digits, and its own are checked.

// If no solution has the digits of `options.marks`, the verdict is `none` and the path has only their mistakes.
// Throws InputError, TooLarge or SelfCheckFailed.
steps::Path solving_path(const Puzzle& puzzle, steps::PathOptions options, Job& job);

// generate.cpp: a new puzzle, from kinds of rule, from a skeleton, or from both.

struct GenerateRequest {
  std::optional<ReadOptions::File> skeleton;
  int rows = 9;  // of the blank grid that stands in for a skeleton
  int columns = 9;
  ReadOptions reading;
  std::vector<std::string> rules;
  std::optional<Lengths> lengths;
  std::optional<ReadOptions::File> grid;  // the intended solution
  std::string symmetry;                   // "rotation", "mirror", or empty
  std::string difficulty;                 // "easy", "medium", "hard", or empty
  std::uint64_t seed = 0;
  LayerNames show;
};

struct GenerateResult {
  Verdict verdict;  // unique; none if the fixed clues have no solution; unknown after a stop
  Generated made;   // unless unique, only its puzzle is set, to the skeleton's fixed part
  std::vector<SolutionView> views;
};

// The same request gives the same puzzle. Throws InputError, TooLarge or SelfCheckFailed.
GenerateResult generate(const GenerateRequest& request, Job& job);

// convert.cpp: a puzzle as a .sudoku file, or as a link to play.

struct Conversion {
  std::string text;
  bool stopped = false;  // the link is whole, but holds no solution
  std::vector<std::string> warnings;
};

// Checked by reading it back.
Conversion to_sudoku_file(const Puzzle& puzzle);

// It holds the solution if that is unique. Fog that lifts needs one, so then this throws InputError or Interrupted.
Conversion to_sudokupad_link(const Puzzle& puzzle, Job& job);

// The last check of a file that a setter is to get. Throws SelfCheckFailed unless it says what was meant.
Puzzle read_back(const std::string& text, const Puzzle& meant, const std::string& name, const FileReader& files = {});

// render.cpp: a picture of a puzzle, perhaps with a result drawn over it.

struct PictureRequest {
  std::string overlay;                 // "solution", "difference", "candidates", "conflict", "fog", or empty
  std::optional<std::string> cycle;    // a cell, as in "r3c4", whose cycle is traced in a solution
  std::optional<std::string> pointer;  // a cell whose psycho pointer is shown in a solution
  std::optional<int> step;             // of the solving path, from 1
  std::optional<std::string> layer;    // whose values stand beside the digits of a solution
};

struct Picture {
  scene::Scene scene;  // it refers to the puzzle
  std::string svg;     // empty if there is nothing to draw
  std::string why_not;
  bool stopped = false;
  std::vector<std::string> warnings;
};

// Of a step, which counts from 0, without their text.
scene::StepMarks step_marks(const steps::Path& path, std::size_t index, const Puzzle& puzzle);

Picture render(const Puzzle& puzzle, const PictureRequest& request, Job& job);

// split.cpp: a puzzle as several, which share out its solutions.

// Returns the names of the files. Throws Interrupted.
std::vector<std::string> split(const Puzzle& puzzle, int parts, const FileWriter& write, Job& job);

// dimacs.cpp: the way out to another SAT solver, and the way back.

// Writes the formula without the `excluded` grids, and if `plain` in the profile of certificates. Throws InputError if
// one is no solution, since UNSAT would then pass for a proof that it is the only one. Throws Interrupted.
void dimacs(const Puzzle& puzzle, const std::vector<Assignment>& excluded, bool plain, std::ostream& out, Job& job);

// What that solver printed. A solution is checked; `none` is the solver's word.
Answer decode(const Puzzle& puzzle, const ReadOptions::File& output, const LayerNames& show, Job& job);

// certificates.cpp: a verdict that anyone can check, and the check.

// As `unique`. The files make a whole certificate only if the verdict is `unique` or `none`. While
// anything is open, it writes none.
Answer certify(const Puzzle& puzzle, const LayerNames& show, const FileWriter& write, Job& job);

struct Verified {
  std::optional<Rejection> rejection;
  Answer answer;  // `unique` or `none` as proved; `unknown` after a rejection or a stop
};

Verified verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open,
                const LayerNames& show, Job& job);

}  // namespace satoku::app
