// The sizes of grid that the readers take.
#pragma once

namespace satoku {

inline constexpr int min_grid_size = 4;  // of a typed grid that does not state its size
inline constexpr int max_grid_size = 25;
inline constexpr int max_grid_digit = 99;  // a typed grid gives a digit two characters

}  // namespace satoku
