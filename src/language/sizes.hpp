// The sizes of grid that the readers take.
#pragma once

namespace satoku {

inline constexpr int min_grid_size = 4;
inline constexpr int max_grid_size = 16;

}  // namespace satoku
