// Reads `define` and `require`. Names are left for the Program to resolve.
#pragma once

#include "language/expression/syntax.hpp"
#include "language/statement.hpp"

namespace satoku {

// Each requires that the statement starts with its keyword, and throws InputError.
Definition parse_definition(const Statement& statement);
Syntax parse_expression(const Statement& statement);

}  // namespace satoku
