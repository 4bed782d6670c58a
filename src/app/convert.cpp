#include <fmt/format.h>

#include <algorithm>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "puzzle/blanks.hpp"
#include "puzzle/view.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "render/link/link.hpp"

namespace satoku::app {

constexpr std::size_t longest_safe_link = 8000;  // common web servers stop at a request line of 8 KB

namespace {

bool fog_may_lift(const Puzzle& puzzle) {
  if (!puzzle.shown.fog || puzzle.shown.fog->lit.size() == puzzle.geometry.cells().size()) return false;
  return !puzzle.shown.fog->reveals || !puzzle.shown.fog->reveals->empty();
}

// Nothing unless it is whole.
ValueRows stored_rows(const Puzzle& puzzle) {
  const Geometry& geometry = puzzle.geometry;
  const std::vector<std::optional<int>>& stored = puzzle.open.stored_solution;
  if (stored.empty() || std::ranges::count(stored, std::optional<int>()) > 0) return {};
  ValueRows rows(geometry.height, std::vector<int>(geometry.width, no_cell));
  for (const Cell cell : geometry.cells()) rows[cell.row - 1][cell.column - 1] = *stored[geometry.index_of(cell)];
  return rows;
}

// Without a solution SudokuPad lets any digit clear the fog. If ours is not proved, only the setter's own will do.
ValueRows solution_for_fog(const Puzzle& puzzle, Verdict verdict) {
  if (ValueRows stored = stored_rows(puzzle); !stored.empty()) return stored;
  if (is_open(puzzle)) {
    throw InputError("only a correct digit may clear the fog, but the puzzle is not finished",
                     "close what is still open: " + open_summary(puzzle));
  }
  if (verdict == Verdict::unknown) throw Interrupted();
  const bool has_none = verdict == Verdict::none;
  throw InputError(fmt::format("only a correct digit may clear the fog, but the puzzle has {}",
                               has_none ? "no solution" : "several solutions"),
                   has_none ? "mend it first: 'satoku explain' names the clues that conflict"
                            : "make it unique first: 'satoku unique' shows two of them");
}

}  // namespace

Puzzle read_back(const std::string& text, const Puzzle& meant, const std::string& name, const FileReader& files) {
  const std::string fault = "the puzzle does not read back as it was written";
  try {
    Puzzle puzzle = read_puzzle(text, name, {.files = files, .keeps_blanks = has_blank(meant)});
    if (!same_statements(puzzle, meant)) throw SelfCheckFailed(fault);
    return puzzle;
  } catch (const InputError& error) {
    throw SelfCheckFailed(fmt::format("{}: {}", fault, error.what()));
  }
}

Conversion to_sudoku_file(const Puzzle& puzzle) {
  const std::string text = write_puzzle(puzzle);
  read_back(text, puzzle, "converted");
  return {text};
}

Conversion to_sudokupad_link(const Puzzle& puzzle, Job& job) {
  // A solution of what was read must not pass for the setter's.
  const Outcome outcome = is_open(puzzle) ? Outcome() : prove_unique(puzzle, job);
  SolutionView solution;
  std::vector<std::string> warnings;
  if (outcome.verdict == Verdict::unique) {
    solution = Viewer(puzzle).view(outcome.solutions.front());
  } else if (fog_may_lift(puzzle)) {
    solution.grid = solution_for_fog(puzzle, outcome.verdict);
  } else if (is_open(puzzle)) {
    solution.grid = stored_rows(puzzle);
    if (solution.grid.empty()) warnings.emplace_back("the link holds no solution, since the puzzle is still open");
  } else {
    const char* const why = outcome.verdict == Verdict::none       ? "has none"
                            : outcome.verdict == Verdict::multiple ? "has several"
                                                                   : "was not proved unique";
    warnings.push_back(fmt::format("the link holds no solution, since the puzzle {}", why));
  }
  const PlayableLink link = make_link(puzzle, solution);
  if (!link.described.empty()) {
    warnings.push_back(
        fmt::format("SudokuPad shows these clues, but cannot check them: {}", fmt::join(link.described, ", ")));
  }
  if (link.url.size() > longest_safe_link) {
    warnings.push_back(fmt::format("the link has {} characters, and some servers refuse one of over {}",
                                   link.url.size(), longest_safe_link));
  }
  return {link.url, outcome.verdict == Verdict::unknown, warnings};
}

}  // namespace satoku::app
