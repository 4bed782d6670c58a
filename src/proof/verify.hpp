// Checks a certificate against a puzzle, without a SAT solver.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku {

struct Rejection {
  std::string step;  // "manifest", "solution", "formula" or "proof"
  std::string reason;
};

struct Verification {
  std::optional<Rejection> rejection;
  std::optional<Assignment> solution;  // without a rejection: the only one, or nothing if the puzzle has none
};

// Null if there is no such file.
using FileOpener = std::function<std::unique_ptr<std::istream>(const std::filesystem::path&)>;

// Throws InputError if the certificate needs a later release; and TooLarge or Interrupted.
Verification verify(const Puzzle& puzzle, const std::filesystem::path& folder, const FileOpener& open, Job& job);

}  // namespace satoku
