// A puzzle's formula as a DIMACS file, with the comments that explain it.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <stop_token>

#include "encodings/cnf/cnf.hpp"
#include "puzzle/board.hpp"

namespace satoku {

struct FormulaKind {
  bool is_plain = false;
  std::size_t blocking_clauses = 0;
};

void write_formula(std::ostream& out, const Cnf& cnf, const Board& board, FormulaKind kind,
                   const std::stop_token& stop);

}  // namespace satoku
