// Finds the puzzle inside what forums, chat programs, spreadsheets and other solvers put around it.
#pragma once

#include <string>
#include <vector>

#include "language/line.hpp"
#include "puzzle/open_parts.hpp"

namespace satoku {

// Blanks a Markdown fence or a pair of [code] tags, so that the rest keeps its place. They may hold any format.
std::u32string without_fence(std::u32string text);

// Then any word may be the name of a rule or of an unknown.
bool brings_names(const Lines& lines);

// Removes what stands around a typed grid: a SudokuWiki address, sections, a rating, Excel's `sep=` line, a size and
// titles. Words that may state a rule are refused, and the result names the others. `has_more_names`: another file
// brings some. Throws InputError, also for several puzzles.
std::vector<Warning> unwrap(Lines& lines, bool has_more_names = false);

// title.cpp tells those words from a rule that is misspelt or out of place, which must never be skipped.

bool names_cell(const Line& line);

// It has words, and is no header, clue or whole grid. It may still be a row of letters.
bool may_be_title(const Line& line);

// Throws InputError if the words come close to the name of a rule or of a variant, or may state one. `place` is that of
// the words.
void refuse_rule_in_title(const Line& line, const Place& place, const std::string& words);

}  // namespace satoku
