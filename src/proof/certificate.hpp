// A certificate is a folder of these files. It claims that a puzzle has one solution, or none.
#pragma once

#include <optional>
#include <string>

#include "encodings/cnf/cnf.hpp"
#include "puzzle/board.hpp"

namespace satoku::certificate {

inline constexpr const char* manifest_file = "manifest.json";
inline constexpr const char* solution_file = "solution.json";
inline constexpr const char* formula_file = "formula.cnf";
inline constexpr const char* proof_file = "proof.drat";

struct Manifest {
  bool has_solution = false;
  std::string program;  // these two are for the reader, and are never checked
  std::string solver;
};

std::string write_manifest(const Manifest& manifest);
// Nothing if the text is no manifest. Throws InputError, without a place, for one from a later release.
std::optional<Manifest> read_manifest(const std::string& text);

// What the proof refutes: the puzzle in the plain profile, and the clause that excludes the solution. Requires a board
// without clues. Throws InputError, TooLarge or Interrupted.
Cnf formula(Board& board, const std::optional<Assignment>& solution);

}  // namespace satoku::certificate
