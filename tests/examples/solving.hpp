// satoku's side of each comparison.
#pragma once

#include <string>

#include "fillings.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku::examples {

// As if the text were a file in docs/examples.
Puzzle read_as_example(const std::string& text);

// Every solution without its helpers, sorted.
Fillings solutions_of(const std::string& text);

// None extra and none lost.
void expect_solutions(const std::string& text, Fillings expected);

}  // namespace satoku::examples
