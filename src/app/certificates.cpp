#include <ostream>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "proof/certificate.hpp"
#include "queries/search.hpp"
#include "report/json.hpp"
#include "report/results.hpp"
#include "solver/prover.hpp"

namespace satoku::app {
namespace {

void refuse_guesses(const Puzzle& puzzle) {
  if (puzzle.open.recognition.guesses.empty()) return;
  throw InputError("a certificate cannot rest on guesses",
                   "write them to a file with 'satoku convert --recognize', check it, and use that file");
}

// The manifest comes last, so that a draft which is cut short has none.
void write_certificate(const Puzzle& puzzle, const std::optional<Assignment>& solution, const FileWriter& write,
                       Job& job) {
  job.enter(Stage::encoding);
  Board board(puzzle, job.stop());
  const Cnf formula = certificate::formula(board, solution);
  job.record_formula(formula);
  job.enter(Stage::writing);
  write(certificate::formula_file, [&](std::ostream& out) {
    write_formula(out, puzzle, formula, board, {.is_plain = true, .blocking_clauses = solution ? 1U : 0U}, job.stop());
  });

  const auto prover = make_in<Prover>(job.workspace(), job.solver().engine);
  write(certificate::proof_file, [&](std::ostream& out) {
    job.enter(Stage::solving);
    const Satisfiability answer = prover->run(formula, out, job.stop());
    job.record_solver_call(prover->conflicts());
    job.enter(Stage::writing);
    if (answer == Satisfiability::unknown) throw Interrupted();
    if (answer == Satisfiability::sat) throw SelfCheckFailed("the plain encoding has a solution that the other lacks");
  });

  if (solution) {
    write(certificate::solution_file,
          [&](std::ostream& out) { out << json_text(Viewer(puzzle).view(*solution)) << '\n'; });
  }
  write(certificate::manifest_file, [&](std::ostream& out) {
    out << certificate::write_manifest({solution.has_value(), program_version(), prover->version()});
  });
}

}  // namespace

Answer certify(const Puzzle& puzzle, const LayerNames& show, const FileWriter& write, Job& job) {
  if (!puzzle.open.parts.empty()) return unique(puzzle, show, job);
  refuse_guesses(puzzle);
  Answer answer = unique(puzzle, show, job);
  Outcome& outcome = answer.outcome;
  try {
    if (outcome.verdict == Verdict::unique) write_certificate(puzzle, outcome.solutions.front(), write, job);
    if (outcome.verdict == Verdict::none) write_certificate(puzzle, std::nullopt, write, job);
  } catch (const Interrupted&) {
    outcome.verdict = Verdict::unknown;
  }
  return answer;
}

Verified verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open,
                const LayerNames& show, Job& job) try {
  if (puzzle.open.parts.empty()) refuse_guesses(puzzle);
  return {.answer = answer_query(puzzle, show, job, [&] { return satoku::verify(puzzle, folder, open, job); })};
} catch (const Rejection& rejection) {
  return {rejection};
}

}  // namespace satoku::app
