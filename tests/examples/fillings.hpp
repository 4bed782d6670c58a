// Every way to fill a small grid or its unknowns, by brute force. Grids are 4x4 unless a size is given.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace satoku::examples {

using Ints = std::vector<int>;
using Filling = Ints;  // the digits in reading order, then the unknowns
using Fillings = std::vector<Filling>;
using Condition = std::function<bool(const Filling&)>;

// Cells count from 0 in reading order.
inline constexpr int side = 4;
inline constexpr int area = side * side;

inline int at(const Ints& values, int index) { return values.at(static_cast<std::size_t>(index)); }
inline int box_number(int cell) { return cell / 8 * 2 + cell % side / 2; }
int steps_between(int a, int b, int width = side);  // orthogonal ones
Ints cells_from(int cell, int down, int right);     // to the edge, `cell` included

Fillings only(Fillings fillings, const Condition& wanted);
Fillings combined(const Fillings& grids, const Fillings& unknowns);  // each with each

Fillings orderings(Ints ascending);
Fillings latin_squares(int lowest = 1);
Fillings sudokus(int lowest = 1);
Fillings sudokus_with_special_cells();                    // one in each house, on different digits
Fillings schrodinger_sudokus();                           // of 0..4: the smaller digits, then the larger
Fillings tetromino_tilings();                             // labelled from 1 as they first appear
Fillings tilings_with_sum(const Filling& grid, int sum);  // likewise
Fillings yin_yang_shadings(int height, int width);
Fillings loop_shadings(int height, int width);

}  // namespace satoku::examples
