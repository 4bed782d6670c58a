// What chat programs and spreadsheets put around a puzzle: a Markdown fence, Excel's `sep=` line, and title rows.
#pragma once

#include <string>
#include <vector>

#include "language/line.hpp"

namespace satoku {

// Empties the two lines of a fence around the whole text, so that the others keep their numbers.
std::u32string without_fence(std::u32string text);

// Removes a spreadsheet's lines. A title might be a misspelt rule, so the result has a warning for each.
std::vector<std::string> unwrap(Lines& lines);

}  // namespace satoku
