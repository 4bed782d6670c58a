// Spells a syntax tree as text that reads as the same tree.
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "language/expression/syntax.hpp"

namespace satoku {

// `locals` has text to put in place of some locals, by slot. It must bind as tightly as a name.
std::string print(const Syntax& node, const std::map<std::size_t, std::string>& locals = {});

}  // namespace satoku
