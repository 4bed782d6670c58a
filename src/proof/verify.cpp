// Four steps: the claim, the solution against the rules, the formula against the puzzle, the proof against the formula.
#include "proof/verify.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

#include "formats/read.hpp"
#include "proof/certificate.hpp"
#include "proof/refutation.hpp"
#include "puzzle/check.hpp"

namespace satoku {
namespace {

constexpr std::uintmax_t max_json_bytes = 16U << 20U;

struct Rejected : std::exception {
  explicit Rejected(Rejection what) : rejection(std::move(what)) {}
  Rejection rejection;
};

class CertificateFile {
 public:
  CertificateFile(const char* step, const std::filesystem::path& path) : step_(step), path_(path) {
    // A pipe or a device might never end.
    if (!std::filesystem::is_regular_file(path)) reject("there is no such file");
    stream_.open(path, std::ios::binary);
    if (stream_) return;
    throw InputError({.file = path}, "cannot read this file: " + std::generic_category().message(errno),
                     "check its permissions");
  }

  std::istream& stream() { return stream_; }
  std::string text() {
    if (std::filesystem::file_size(path_) > max_json_bytes) reject("it is too large");
    return {std::istreambuf_iterator<char>(stream_), {}};
  }

  [[noreturn]] void reject(const std::string& reason) const {
    throw Rejected({step_, fmt::format("{}: {}", path_.filename().string(), reason)});
  }

 private:
  const char* step_;
  std::filesystem::path path_;
  std::ifstream stream_;
};

bool claims_solution(const std::filesystem::path& folder) {
  CertificateFile file("manifest", folder / certificate::manifest_file);
  try {
    if (const auto manifest = certificate::read_manifest(file.text())) return manifest->has_solution;
  } catch (const InputError& error) {
    throw error.at({.file = folder / certificate::manifest_file});
  }
  file.reject("it is not the manifest of a satoku certificate");
}

Assignment valid_solution(const Puzzle& puzzle, const std::filesystem::path& folder, const std::stop_token& stop) {
  CertificateFile file("solution", folder / certificate::solution_file);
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

Verification verify(const Puzzle& puzzle, const std::filesystem::path& folder, Job& job) try {
  std::error_code unreadable;
  if (!std::filesystem::is_directory(folder, unreadable)) {
    throw InputError({.file = folder}, unreadable ? unreadable.message() : "this is not a folder",
                     "name the folder that 'satoku unique --proof' wrote");
  }
  job.enter(Stage::checking);
  std::optional<Assignment> solution;
  if (claims_solution(folder)) solution = valid_solution(puzzle, folder, job.stop());

  job.enter(Stage::encoding);
  const Cnf formula = certificate::formula(*make_in<Board>(job.workspace(), puzzle, job.stop()), solution);
  job.record_formula(formula);

  job.enter(Stage::checking);
  CertificateFile dimacs("formula", folder / certificate::formula_file);
  if (const auto fault = formula_fault(formula, dimacs.stream(), job.stop())) {
    dimacs.reject(*fault + "; if the clues or their order have changed, run 'satoku unique --proof' again");
  }
  CertificateFile drat("proof", folder / certificate::proof_file);
  if (const auto fault = proof_fault(formula, drat.stream(), job.stop())) drat.reject(*fault);
  return {.solution = solution};
} catch (const Rejected& rejected) {
  return {.rejection = rejected.rejection};
}

}  // namespace satoku
