// A statement of a .sudoku file, which takes one line unless it holds an expression.
#pragma once

#include <span>
#include <string>

#include "language/line.hpp"
#include "language/scanner.hpp"

namespace satoku {

// Lines of nothing but a comment are blank. `other` is a clue or a row of a grid: it can take the names of the
// setter's rules to tell which. The kinds from `requirement` on start with a keyword of the rule language, and those
// from `declaration` on are read apart from the clues.
enum class StatementKind { blank, header, other, requirement, declaration, definition, draw, include };
StatementKind kind_of(Scanner scanner);

std::string key_before_colon(Scanner scanner);  // "solution code:" has the key solution-code; empty if there is none

struct Statement {
  Scanner start;
  std::span<const Line> continuation;
  bool is_in_block = false;  // as its `end` is
};

// Consumes a statement from the front of `lines`, which must start with one. A `define`, `require` or `draw` goes on
// while a bracket is open, and onto lines that are indented further than its first.
Statement take_statement(std::span<const Line>& lines);
bool may_continue(Scanner scanner);

// Without comments, and on one line.
std::string text_of(const Statement& statement);

}  // namespace satoku
