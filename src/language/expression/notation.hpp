// From the text of an expression to its syntax, and back.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "language/expression/syntax.hpp"
#include "language/expression/value.hpp"
#include "language/statement.hpp"

namespace satoku {

// parser.cpp: these throw InputError, and leave names for the Program to resolve.
Definition parse_definition(const Statement& statement);  // from its `define` on
Syntax parse_expression(const Statement& statement);

// printer.cpp: text that reads as the same.

// Nothing if it depends on the solution, or has no literal. For a reader of this grid, a house goes by its name and a
// long list by its ends.
std::optional<std::string> literal_of(const Value& value, const Geometry* for_reader = nullptr);

// `locals` has text to put in place of some locals, by slot. It must bind as tightly as a name.
std::string print(const Syntax& node, const std::map<std::size_t, std::string>& locals = {});

}  // namespace satoku
