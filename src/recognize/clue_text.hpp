// Spells the clues that signs stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "recognize/readings.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {

// A label that is only numbers, with spaces between them.
bool is_numeric(const std::string& label);

// What the sign's label gives the rule, with a space before it. Nothing if the sign does not suit the reading.
std::optional<std::string> arguments_of(const Reading& reading, const Sign& sign, const Geometry& board);

Style style_of(const Sign& sign, const Puzzle& puzzle);  // without its label

struct SpeltClue {
  std::string text;
  std::string look;                // " as line color ...", where the sign does not look like its rule
  Parts drawings;                  // that stay, since the clue is hidden
  std::vector<std::string> apart;  // for a line of several strokes, the clues if each were a line of its own
};

// Requires signs that suit the reading. `head` is its clue, with any number filled in.
std::vector<SpeltClue> spell_clues(const Reading& reading, const std::string& head,
                                   const std::vector<const Sign*>& signs, const Puzzle& puzzle);

std::string spell_place(const Sign& sign);   // " r1c1 r1c2", " r1c1 down"
std::string spell_list(const Cells& cells);  // "[r1c1, r1c2]"

}  // namespace satoku::recognize
