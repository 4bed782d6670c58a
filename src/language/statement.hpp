// A statement of a .sudoku file, which takes one line unless it holds an expression.
#pragma once

#include <span>
#include <string>

#include "language/line.hpp"
#include "language/scanner.hpp"

namespace satoku {

struct Statement {
  Scanner start;
  std::span<const Line> continuation;
};

// Consumes a statement from the front of `lines`, which must start with one. A `define`, `require` or `draw` goes on
// while a bracket is open, and onto lines that are indented further than its first.
Statement take_statement(std::span<const Line>& lines);
bool may_continue(Scanner scanner);

// `draw NAME as`. Anything less may be a clue of a rule that the setter has named draw.
bool is_draw_statement(Scanner scanner);

// The line starts with that, or with `define`, `require` or `include`.
bool is_language_statement(Scanner scanner);

// Without comments, and on one line.
std::string text_of(const Statement& statement);

}  // namespace satoku
