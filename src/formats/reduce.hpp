// The text of a puzzle with only some of its clues.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/file_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

struct ReducedPuzzle {
  std::string text;
  Puzzle puzzle;     // as read from that text
  bool same_layout;  // or else it was written afresh, as a .sudoku file
};

// Requires the puzzle that was read from `bytes`, which may be in parts. The text is read again under the name
// `new_name`, and must have the same grid, unknowns and kept clues; nothing if we can write none that does. Throws
// InputError if an included file cannot be found from there.
std::optional<ReducedPuzzle> reduce_puzzle(std::string_view bytes, const Puzzle& puzzle, const std::vector<bool>& kept,
                                           const std::string& new_name, const FileReader& files);

}  // namespace satoku
