// What each rule makes of a cell that its clue names twice. That tells a slip from a loop or a coefficient.
#pragma once

#include <string>

#include "puzzle/rule.hpp"

namespace satoku {

// From the most tolerant to the least.
enum class Repeats {
  harmless,  // it changes nothing, or the rule expects it
  literal,   // each place in the list has a meaning of its own
  steps,     // the rule is about neighbours on a line, so a return to the first cell closes a loop
  counted,   // the cell counts twice
};

// These require a built-in rule.
Repeats repeats_under(const Rule& rule);
std::string how_to_write_loop(const Rule& rule);  // for one whose repeats are counted

// Whether its line can be drawn as a loop. The cells of one end with the first, and the rule may want them otherwise.
bool takes_loop(const Rule& rule);
Cells loop_as_written(const Rule& rule, Cells loop, const Geometry& geometry);

}  // namespace satoku
