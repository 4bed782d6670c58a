// Four steps: the claim, the solution against the rules, the formula against the puzzle, the proof against the formula.
#include "proof/verify.hpp"

#include <fmt/core.h>

#include <istream>
#include <iterator>

#include "formats/read.hpp"
#include "proof/certificate.hpp"
#include "puzzle/check.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_json_bytes = 16U << 20U;

class CertificateFile {
 public:
  CertificateFile(const char* step, const std::filesystem::path& path, const FileOpener& open)
      : step_(step), path_(path), stream_(open(path)) {
    if (!stream_) reject("there is no such file");
  }

  std::istream& stream() { return *stream_; }
  std::string text() {
    std::string bytes;
    for (std::istreambuf_iterator<char> next(*stream_), end; next != end; ++next) {
      if (bytes.size() == max_json_bytes) reject("it is too large");
      bytes += *next;
    }
    return bytes;
  }

  [[noreturn]] void reject(const std::string& reason) const {
    throw Rejection(step_, fmt::format("{}: {}", path_.filename().string(), reason));
  }

 private:
  const char* step_;
  std::filesystem::path path_;
  std::unique_ptr<std::istream> stream_;
};

bool claims_solution(const std::filesystem::path& folder, const FileOpener& open) {
  CertificateFile file("manifest", folder / certificate::manifest_file, open);
  try {
    if (const auto manifest = certificate::read_manifest(file.text())) return manifest->has_solution;
  } catch (const InputError& error) {
    throw error.at({.file = folder / certificate::manifest_file});
  }
  file.reject("it is not the manifest of a satoku certificate");
}

Assignment valid_solution(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open,
                          const std::stop_token& stop) {
  CertificateFile file("solution", folder / certificate::solution_file, open);
  Assignment solution;
  try {
    solution = read_solution(file.text(), certificate::solution_file, puzzle);
  } catch (const InputError& error) {
    file.reject(error.cause());
  }
  const std::vector<BrokenClue> broken = check(puzzle, solution, stop);
  if (!broken.empty()) file.reject(fmt::format("it breaks '{}' ({})", broken.front().text, broken.front().finding));
  return solution;
}

}  // namespace

Outcome verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open, Job& job) {
  job.enter(Stage::checking);
  std::optional<Assignment> solution;
  if (claims_solution(folder, open)) solution = valid_solution(puzzle, folder, open, job.stop());

  job.enter(Stage::encoding);
  const Cnf formula = certificate::formula(*make_in<Board>(job.workspace(), puzzle, job.stop()), solution);
  job.record_formula(formula);

  job.enter(Stage::checking);
  CertificateFile dimacs("formula", folder / certificate::formula_file, open);
  if (const auto fault = formula_fault(formula, dimacs.stream(), job.stop())) {
    dimacs.reject(*fault + "; if the clues or their order have changed, run 'satoku unique --proof' again");
  }
  CertificateFile drat("proof", folder / certificate::proof_file, open);
  if (const auto fault = proof_fault(formula, drat.stream(), job.stop())) drat.reject(*fault);
  return solution ? Outcome{Verdict::unique, {*solution}} : Outcome{Verdict::none};
}

}  // namespace satoku
