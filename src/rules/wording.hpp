// Details of a rule's wording that depend on the clue or on the grid: see Look::detail.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku::rules {

// The clue's optional number, or `usual` if it has none.
decltype(Look::detail) number_or(int usual);

// "1-3, 4-6 and 7-9"
std::string thirds_in_words(const Clue& clue, const Geometry& geometry);

}  // namespace satoku::rules
