// satoku unique --proof, and satoku verify.
#include <filesystem>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/report.hpp"
#include "encodings/limits.hpp"
#include "proof/certificate.hpp"
#include "proof/verify.hpp"
#include "queries/search.hpp"
#include "render/caveat.hpp"
#include "render/formula_file.hpp"
#include "render/terminal.hpp"
#include "solver/prover.hpp"

namespace satoku {
namespace {

// The manifest comes last, so that a draft which is cut short has none.
void write_certificate(const Puzzle& puzzle, const std::optional<Assignment>& solution, const OutputFolder& folder,
                       Job& job) {
  const auto write = [&](const char* name, const std::function<void(std::ostream&)>& fill) {
    job.enter(Stage::writing);
    folder.write(name, job.stop(), fill);
  };

  job.enter(Stage::encoding);
  Board board(puzzle, job.stop());
  const Cnf formula = certificate::formula(board, solution);
  job.record_formula(formula);
  write(certificate::formula_file, [&](std::ostream& out) {
    write_formula(out, formula, board, {.is_plain = true, .blocking_clauses = solution ? 1U : 0U}, job.stop());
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
          [&](std::ostream& out) { out << JsonText(Viewer(puzzle).view(*solution)).text() << '\n'; });
  }
  write(certificate::manifest_file, [&](std::ostream& out) {
    out << certificate::write_manifest({solution.has_value(), program_version(), prover->version()});
  });
}

}  // namespace

Exit certify_command(const Puzzle& puzzle, Context& context) {
  const std::string& path = *context.options.proof;
  if (!context.options.solver.command.empty()) {
    throw InputError("--proof cannot be used with --solver-command",
                     "leave it out; another solver's proof of formula.cnf can take the place of proof.drat");
  }
  const Viewer viewer = make_viewer(puzzle, context);
  const OutputFolder folder(path, {certificate::manifest_file, certificate::solution_file, certificate::formula_file,
                                   certificate::proof_file});

  Outcome outcome = prove_unique(puzzle, context.job);
  if (outcome.verdict == Verdict::unique || outcome.verdict == Verdict::none) {
    try {
      const auto solution = outcome.solutions.empty() ? std::nullopt : std::optional(outcome.solutions.front());
      write_certificate(puzzle, solution, folder, context.job);
      folder.commit();
      return report_outcome(outcome, puzzle, viewer, context, path);
    } catch (const Interrupted&) {
      outcome.verdict = Verdict::unknown;
    }
  }
  const Exit exit = report_outcome(outcome, puzzle, viewer, context);
  context.out.flush();
  context.err << "satoku: no certificate was written"
              << (outcome.verdict == Verdict::multiple ? ": the two solutions are the evidence\n" : "\n");
  if (std::error_code unseen;
      std::filesystem::exists(std::filesystem::path(path) / certificate::manifest_file, unseen)) {
    print_warning(path + " still holds the certificate of an earlier run", context);
  }
  return exit;
}

Exit verify_command(const Puzzle& puzzle, Context& context) {
  const Viewer viewer = make_viewer(puzzle, context);
  const auto [rejection, solution] = verify(puzzle, context.options.operands[1], context.job);
  context.job.enter(Stage::writing);
  std::vector<SolutionView> views;
  if (solution) views.push_back(viewer.view(*solution));

  const Palette& palette = context.palette;
  const Verdict verdict = rejection || solution ? Verdict::unknown : Verdict::none;
  if (context.options.json) {
    JsonText answer = JsonText::object().set("verdict", rejection ? "rejected" : "verified");
    if (rejection) answer.set("step", rejection->step).set("reason", rejection->reason);
    if (!rejection) answer.set("claim", solution ? "unique" : "none").set("solutions", views);
    print_json(answer, puzzle, context, verdict);
  } else if (rejection) {
    context.out << palette.paint(Tone::bad, "Rejected") << " at the " << rejection->step << ". "
                << harmless(rejection->reason) << '\n';
  } else {
    context.out << heading_text(puzzle, palette) << solutions_text(puzzle, views, palette)
                << with_caveat(palette.paint(Tone::good, "Verified") +
                                   (solution ? ": this is the only solution.\n" : ": there is no solution.\n"),
                               puzzle);
    print_footnotes(puzzle, context, verdict);
  }
  return rejection ? Exit::no : Exit::yes;
}

}  // namespace satoku
