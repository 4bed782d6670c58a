// Each kind of result as text, in whole lines, and some as JSON too.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <stop_token>
#include <string>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "puzzle/board.hpp"
#include "puzzle/check.hpp"
#include "puzzle/view.hpp"
#include "queries/candidates.hpp"
#include "queries/estimate.hpp"
#include "queries/explain.hpp"
#include "queries/minimize.hpp"
#include "queries/solutions.hpp"
#include "report/json.hpp"
#include "report/palette.hpp"
#include "steps/path.hpp"

namespace satoku {

// terminal.cpp: solutions, verdicts and counts.

// "Title by Author"; empty if the puzzle has neither.
std::string heading_text(const Puzzle& puzzle, const Palette& palette);

// One solution, or two with their differences marked.
std::string solutions_text(const Puzzle& puzzle, const std::vector<SolutionView>& solutions, const Palette& palette);

// Empty for `solved`, where the grid says it all, unless there is a caveat.
std::string verdict_text(const Outcome& outcome, const Puzzle& puzzle, const Palette& palette);

// The verdict and the solutions on one line, for a batch.
std::string outcome_line(const Outcome& outcome, const std::vector<SolutionView>& solutions, const Puzzle& puzzle);

std::string tally_text(const Tally& tally, bool is_batch, const Puzzle& puzzle, const Palette& palette);
std::string statistics_text(const Statistics& statistics);

// estimate.cpp: about how many solutions there are.

// To three digits, from its logarithm to the base 10: "48", "12300", "6.67e21".
std::string rough_number(double logarithm);

std::string estimate_text(const Estimate& estimate, bool is_batch, const Puzzle& puzzle, const Palette& palette);
Json estimate_json(const Estimate& estimate);  // `estimate`, `low` and `high`

// clues.cpp: sets of clues, quoted with their places: the results of check, explain and minimize.

std::vector<std::size_t> dropped_clues(ClueSet kept);

// "line 4, column 1: ". A clue from a link has no line.
std::string quoted_place(const Puzzle& puzzle, const Place& place, bool with_column);

Json clues_json(const Puzzle& puzzle, const std::vector<std::size_t>& clues);
std::string clues_text(const Puzzle& puzzle, const std::vector<std::size_t>& clues, const Palette& palette);

Json broken_json(const Puzzle& puzzle, const std::vector<BrokenClue>& broken);
std::string check_text(const Puzzle& puzzle, const std::vector<BrokenClue>& broken, const Palette& palette);

// For a grid with `unfilled` values that breaks nothing so far.
Json partial_json(const Puzzle& puzzle, const Assignment& grid);
std::string partial_text(const Puzzle& puzzle, const Assignment& grid, const Palette& palette);

// `hypothesis` is "r3c4=5", or empty. Leaves out the solution, if there is one.
std::string explanation_text(const Puzzle& puzzle, const Explanation& explanation, const std::string& hypothesis,
                             const Palette& palette);

std::string redundancy_text(const Puzzle& puzzle, const Redundancy& redundancy, const Palette& palette);

// pencil_marks.cpp: candidates.

// A grid of pencil marks for the digits and for each layer, the counts if there are any, a diagram of each drawing,
// and what it all comes to.
std::string candidates_text(const Candidates& candidates, const Puzzle& puzzle, const Palette& palette);

// On one line, for a batch.
std::string candidates_line(const Candidates& candidates, const Puzzle& puzzle);

Json candidates_json(const Candidates& candidates, const Puzzle& puzzle);

// open_values.cpp: what each `?` can be.

// "3, 5..9 (10, 11)" with the undecided in brackets, or with counts "3:12  5:1*  6:100+". Without `names` the values
// are the numbers themselves, and otherwise indexes of those.
std::string values_text(const CellCandidates& found, bool counted, const Palette& palette,
                        const std::vector<Argument>* names = nullptr);

// Each clue with its values, and what was tried where that may not be all.
std::string open_text(const Candidates& candidates, const Puzzle& puzzle, const Palette& palette);
std::string open_in_line(const Candidates& candidates);  // for a batch
Json open_json(const Candidates& candidates, const Puzzle& puzzle);

// steps.cpp: a solving path.

Json path_json(const steps::Path& path, const Puzzle& puzzle);
std::string step_text(const steps::Deduction& step);
std::string path_story(const steps::Path& path, const Puzzle& puzzle);  // a summary that names no clue
std::string path_summary(const steps::Path& path, const Puzzle& puzzle, const Palette& palette);
std::string steps_text(const steps::Path& path, std::size_t from);
// The grid and the summary.
std::string path_ending(const steps::Path& path, const Puzzle& puzzle, const Palette& palette);
// Its one step, or a list of all that are open.
std::string hint_text(const steps::Path& path, const Puzzle& puzzle, bool is_list, const Palette& palette);

// For a batch: the verdict, the number of steps, the largest size and the effort.
std::string rating_line(const steps::Path& path, const Puzzle& puzzle);

// formula_file.cpp: a puzzle's formula as a DIMACS file, with the comments that explain it.

std::string program_version();  // "satoku 0.1.0"

struct FormulaKind {
  bool is_plain = false;
  std::size_t blocking_clauses = 0;
};

void write_formula(std::ostream& out, const Puzzle& puzzle, const Cnf& cnf, const Board& board, FormulaKind kind,
                   const std::stop_token& stop);

}  // namespace satoku
