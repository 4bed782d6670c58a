// The usual names of short chains on the digits.
#pragma once

#include <string>

#include "steps/argument.hpp"

namespace satoku::steps {

// Of a supposition, by the candidates before it. Empty if it has none.
std::string technique_of(const Line& chain, const Rulebook& book, const Masks& left);

}  // namespace satoku::steps
