// A puzzle's formula as a DIMACS file, with the comments that explain it.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <stop_token>
#include <string>

#include "encodings/cnf/cnf.hpp"
#include "puzzle/board.hpp"

namespace satoku {

std::string program_version();  // "satoku 0.1.0"

struct FormulaKind {
  bool is_plain = false;
  std::size_t blocking_clauses = 0;
};

void write_formula(std::ostream& out, const Puzzle& puzzle, const Cnf& cnf, const Board& board, FormulaKind kind,
                   const std::stop_token& stop);

}  // namespace satoku
