// "All such marks are given", for any rule about two neighbours.
#pragma once

#include <set>
#include <string>

#include "puzzle/puzzle.hpp"

namespace satoku::recognize {

// It defines a hidden list of the marked edges, and its one clue says that the rule fails on every other.
Puzzle negative_rule(const Rule& rule, const std::string& list, const std::set<Cells>& marked, const Geometry& board);

}  // namespace satoku::recognize
