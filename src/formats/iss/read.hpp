// Reads the puzzles of the Interactive Sudoku Solver (ISS): constraint strings, links, and the text forms that it
// takes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace satoku::iss {

// A plain grid alone is not ISS's.
bool recognises(std::u32string_view text);

// Nothing for text that is not recognised. Throws InputError.
std::optional<Puzzle> read(std::u32string_view text, const std::string& file_name);

}  // namespace satoku::iss
