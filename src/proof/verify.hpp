// Checks a certificate against a puzzle, without a SAT solver.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "encodings/cnf/cnf.hpp"
#include "queries/solutions.hpp"

namespace satoku {

struct Rejection : std::exception {
  Rejection(std::string at, std::string why) : step(std::move(at)), reason(std::move(why)) {}

  std::string step;  // "manifest", "solution", "formula" or "proof"
  std::string reason;
};

// Null if there is no such file.
using FileOpener = std::function<std::unique_ptr<std::istream>(const std::filesystem::path&)>;

// `unique` with the solution, or `none`, as proved. Throws Rejection; InputError if the certificate needs a later
// release; and TooLarge or Interrupted.
Outcome verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open, Job& job);

// Its last two steps: is this the formula, and does this proof refute it? Each streams its file, gives the first fault
// with its place, or nothing, and throws Interrupted or std::system_error.

// Comments and the order of a clause's literals do not matter.
std::optional<std::string> formula_fault(const Cnf& formula, std::istream& dimacs, const std::stop_token& stop = {});

// The proof must be well formed to its end, even if the formula is refuted before that.
std::optional<std::string> proof_fault(const Cnf& formula, std::istream& drat, const std::stop_token& stop = {});

}  // namespace satoku
