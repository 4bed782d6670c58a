// How much the readers take. docs/limits.md lists these with the others.
#pragma once

#include <cstddef>

namespace satoku {

inline constexpr int min_grid_size = 4;  // of a typed grid that does not state its size
inline constexpr int usual_size = 9;
inline constexpr int max_grid_size = 25;
inline constexpr int max_board_size = 64;  // of all its grids together, or of one without houses
inline constexpr std::size_t max_grids = 1'000;
inline constexpr int max_grid_digit = 99;  // a typed grid gives a digit two characters

inline constexpr std::size_t max_text_megabytes = 8;
inline constexpr std::size_t max_included_megabytes = 4;  // and of the file that is served
inline constexpr std::size_t max_lines = 500'000;
inline constexpr std::size_t max_mentions = 2'000'000;  // of cells and values, once runs and ranges are spelt out
inline constexpr std::size_t max_unknowns = 1'000;
inline constexpr std::size_t max_definitions = 10'000;

}  // namespace satoku
