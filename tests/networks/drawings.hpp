// Every path, loop and partition of a small filled board, by plain backtracking, and the same from the solver.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/geometry.hpp"

namespace satoku::brute {

using Drawing = std::vector<Cells>;  // its pieces, as Network::traced gives them

// Three rows of four cells with two boxes in the first two, with every digit given.
extern const std::string board;
int digit_at(Cell cell);
int box_at(Cell cell);
Cells all_cells();

// Loops by kings are many, so the tests keep them off the last column.
inline const std::string off_last_column = "require not any(visits(it, c) for c in columns[4])";

std::vector<Cells> paths(bool kings, std::size_t longest = 12);
std::vector<Cells> loops(bool kings, int rows = 3, int columns = 4);  // clockwise from their first cells
std::vector<Drawing> partitions(const Cells& cells);                  // into connected regions
std::vector<Drawing> disjoint_sets_of(const std::vector<Cells>& pieces);
std::vector<Drawing> each_alone(const std::vector<Cells>& pieces);

// With `unknown it is DECLARATION`, the clue leaves just the drawings that `holds`: plain, negated and guarded.
void expect_drawings(const std::string& declaration, const std::vector<Drawing>& all, const std::string& clue,
                     const std::function<bool(const Drawing&)>& holds, const std::string& preamble = "");

// Whether the board obeys a clue. One that is refused does not hold.
bool obeys(const std::string& clue);

std::string spelt(const Cells& cells, const char* separator = " ");

}  // namespace satoku::brute
