// satoku unique --proof, and satoku verify.
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <memory>
#include <system_error>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/report.hpp"
#include "language/plain_text.hpp"
#include "proof/certificate.hpp"
#include "report/caveat.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

// Only a regular file: a pipe or a device might never end.
std::unique_ptr<std::istream> open_regular_file(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return nullptr;
  if (auto file = std::make_unique<std::ifstream>(path, std::ios::binary); *file) return file;
  throw InputError({.file = path}, "cannot read this file: " + std::generic_category().message(errno),
                   "check its permissions");
}

// Without a manifest beside it, a `solution.json` is the user's own.
bool is_of_certificate(const std::filesystem::path& file) {
  using namespace certificate;
  const std::string name = file.filename();
  return (name == manifest_file || name == solution_file || name == formula_file || name == proof_file) &&
         std::filesystem::exists(file.parent_path() / manifest_file);
}

}  // namespace

Exit certify_command(const Puzzle& puzzle, const std::string& path, Context& context) {
  if (!context.options.solver.command.empty()) {
    throw InputError("--proof cannot be used with --solver-command",
                     "leave it out; another solver's proof of formula.cnf can take the place of proof.drat");
  }
  const OutputFolder folder(path, is_of_certificate, "name a new folder");
  const app::Answer answer = app::certify(puzzle, context.options.show, folder.writer(context.job.stop()), context.job);
  const Verdict verdict = answer.outcome.verdict;
  if (!is_open(puzzle) && (verdict == Verdict::unique || verdict == Verdict::none)) {
    folder.commit();
    return report_answer(answer, puzzle, context, path);
  }
  const Exit exit = report_answer(answer, puzzle, context);
  context.out.flush();
  context.err << "satoku: no certificate was written"
              << (is_open(puzzle)                ? ": a part of the puzzle is still open\n"
                  : verdict == Verdict::multiple ? ": the two solutions are the evidence\n"
                                                 : "\n");
  if (std::error_code unseen;
      std::filesystem::exists(std::filesystem::path(path) / certificate::manifest_file, unseen)) {
    print_warning(path + " still holds the certificate of an earlier run", context);
  }
  return exit;
}

Exit verify_command(const Puzzle& as_read, Context& context) {
  const std::string& folder = context.options.operands[1];
  if (std::error_code unreadable; !std::filesystem::is_directory(folder, unreadable)) {
    throw InputError({.file = folder}, unreadable ? unreadable.message() : "this is not a folder",
                     "name the folder that 'satoku unique --proof' wrote");
  }
  const app::Verified verified = app::verify(as_read, folder, open_regular_file, context.options.show, context.job);
  const auto& [rejection, answer] = verified;
  const Verdict verdict = answer.outcome.verdict;
  if (!rejection && verdict == Verdict::unknown) return report_early_stop(context);

  const Puzzle puzzle = app::settled(as_read, answer);
  const Palette& palette = context.palette;
  if (context.options.json) {
    print_json(app::result_json(verified), puzzle, context, verdict);
  } else if (rejection) {
    context.out << app::verification_text(verified, puzzle, palette);
  } else {
    context.out << heading_text(puzzle, palette) << solutions_text(puzzle, answer.views, palette)
                << app::verification_text(verified, puzzle, palette);
    print_footnotes(puzzle, context, verdict);
  }
  return as_far_as_read(rejection ? Exit::no : Exit::yes, puzzle);
}

}  // namespace satoku
