#include <fmt/format.h>

#include "app/uses.hpp"
#include "proof/certificate.hpp"
#include "puzzle/check.hpp"
#include "queries/formula.hpp"
#include "report/results.hpp"

namespace satoku::app {
namespace {

Outcome decode_output(const ReadOptions::File& input, const Board& board) {
  try {
    const SolverOutput output = read_solver_output(input.bytes, Numbering(board.model()).size());
    if (output.status == Satisfiability::sat) return {Verdict::solved, {decode_model(board, output)}};
    return {output.status == Satisfiability::unsat ? Verdict::none : Verdict::unknown};
  } catch (const MalformedOutput& error) {
    throw InputError({.file = input.name, .line = error.line()}, error.what(),
                     "give all that the solver printed, or MiniSat's result file");
  } catch (const InputError& error) {
    throw error.at({.file = input.name});
  }
}

}  // namespace

void dimacs(const Puzzle& puzzle, const std::vector<Assignment>& excluded, bool plain, std::ostream& out, Job& job) {
  for (const Assignment& grid : excluded) {
    if (const std::vector<BrokenClue> broken = check(puzzle, grid, job.stop()); !broken.empty()) {
      throw InputError(fmt::format("an excluded grid is not a solution: it breaks '{}'", broken.front().text),
                       "exclude one that `satoku solve --json` prints; `satoku check` lists all that this one breaks");
    }
  }
  const auto board = make_in<Board>(job.workspace(), puzzle, job.stop());
  job.enter(Stage::encoding);
  Cnf cnf = plain ? certificate::formula(*board, std::nullopt) : encode_clues(*board, job);
  for (const Assignment& grid : excluded) cnf.add(Numbering(board->model()).blocking_clause(grid));
  job.record_formula(cnf);
  job.enter(Stage::writing);
  write_formula(out, puzzle, cnf, *board, {plain, excluded.size()}, job.stop());
}

Answer decode(const Puzzle& puzzle, const ReadOptions::File& output, const LayerNames& show, Job& job) {
  job.enter(Stage::checking);
  return answer_query(puzzle, show, job, [&] { return decode_output(output, Board(puzzle, job.stop())); });
}

}  // namespace satoku::app
