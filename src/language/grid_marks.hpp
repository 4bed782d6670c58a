// Cuts the lines of a typed grid into one mark for each cell. "12" may be one cell or two, and "-" a border or a blank,
// so there can be several cuts. The right one is the one that comes out in the shape of a grid.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "language/line.hpp"

namespace satoku {

struct GridMark {
  const Line* line;
  std::size_t begin;
  std::size_t end;  // equal to `begin` for an empty field

  std::string_view text() const { return std::string_view(line->plain()).substr(begin, end - begin); }
  Place place() const { return line->place(begin, end); }
};

using GridCut = std::vector<std::vector<GridMark>>;  // by line, without the lines that hold no cell

inline constexpr std::size_t widest_value = 2;  // in characters
inline constexpr std::string_view grid_blanks = "._*?x-";
inline constexpr std::string_view grid_separators = " \t,;|+-=:[]\"'";

// At least one, and the likeliest first. The marks point into `lines`. `wide_values`: some may take two
// characters, however small the grid.
std::vector<GridCut> cuts_of_grid(std::span<const Line> lines, bool wide_values = false);

}  // namespace satoku
