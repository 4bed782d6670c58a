#include "generate/progress.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "encodings/limits.hpp"
#include "encodings/presolve/fixpoint.hpp"
#include "generate/stages.hpp"
#include "puzzle/board.hpp"

namespace satoku {
namespace {

constexpr std::size_t offers_a_board = 150;  // each slows the propagation for those after it

double bits_of(const Domain& values) { return std::log2(std::max<double>(1, static_cast<double>(values.size()))); }

void forecast(std::span<const Offer> offers, const Puzzle& puzzle, const Progress& progress, const Job& job,
              std::vector<double>& reaches) {
  Board board(puzzle, job.stop());
  board.require_clues();
  for (const auto& [cell, digits] : progress.marks) board.model().require(member(board.digit(cell), digits));
  const Exprs statements = statements_of(offers, board);
  Fixpoint fixpoint(board.model());
  const bool is_sound = fixpoint.require(
      each(board.model().requirements(), [](const Requirement& one) { return !one.guard || one.statement; }));
  const auto doubt = [&] {
    double bits = 0;
    for (const Variable& variable : board.model().variables()) bits += bits_of(fixpoint[variable.term.node()]);
    return bits;
  };
  const double before = doubt();
  for (const Expr statement : statements) {
    double& reach = reaches.emplace_back(statement.is_true() ? 0 : -1);
    if (is_sound && !statement.term().is_constant())
      fixpoint.supposing({&statement.term().node()}, [&] { reach = before - doubt(); });
  }
}

Progress progress_with(const Puzzle& puzzle, const steps::PathOptions& options, Job& job) {
  const steps::Path path = steps::find_path(puzzle, options, job);
  throw_if_stopped(job.stop());
  Progress progress{.is_solved = path.verdict == steps::Path::Verdict::solved, .has_given_up = path.has_given_up};
  const std::vector<Domain> left = steps::values_left(path, path.steps.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    const steps::Subject& subject = path.subjects[i];
    const bool is_digit = subject.kind == steps::Subject::Kind::digit;
    if (is_digit) progress.marks.emplace_back(subject.cells.front(), left[i]);
    if (is_digit && (left[i].fixed() || progress.is_solved)) ++progress.digits;
    if (subject.is_answer && !progress.is_solved) progress.doubt += bits_of(left[i]);
    if (!subject.is_answer) progress.insight += bits_of(subject.values) - bits_of(left[i]);
  }
  return progress;
}

}  // namespace

double Progress::gain_over(const Progress& earlier) const {
  constexpr double worth_of_insight = 0.1;
  return earlier.doubt - doubt + worth_of_insight * std::max(0.0, insight - earlier.insight);
}

Progress progress_in(const Puzzle& puzzle, steps::Difficulty level, Job& job) {
  return progress_with(puzzle, {.from = level, .up_to = level}, job);
}

Progress sketch_progress(const Puzzle& puzzle, steps::Difficulty level, Job& job, const PencilMarks& from) {
  return progress_with(puzzle, {.from = level, .up_to = level, .is_sketch = true, .marks = from}, job);
}

std::vector<double> reach_of(const Offers& offers, const Puzzle& puzzle, const Progress& progress, const Job& job) {
  std::vector<double> reaches;
  while (reaches.size() < offers.size()) {
    const auto rest = std::span(offers).subspan(reaches.size());
    forecast(rest.first(std::min(rest.size(), offers_a_board)), puzzle, progress, job, reaches);
  }
  return reaches;
}

std::function<bool(const Clue&)> test_of_sight(const Puzzle& puzzle, const Progress& progress) {
  std::set<Cell> placed;
  for (const auto& [cell, digits] : progress.marks) {
    if (digits.fixed()) placed.insert(cell);
  }
  return [lit = lit_cells(puzzle, placed)](const Clue& clue) {
    return std::ranges::any_of(board_cells(clue), [&](Cell cell) { return lit.contains(cell); });
  };
}

}  // namespace satoku
