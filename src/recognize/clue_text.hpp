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

// Requires signs that suit the reading. `head` is its clue, with any number filled in.
std::vector<std::string> spell_clues(const Reading& reading, const std::string& head,
                                     const std::vector<const Sign*>& signs, const Geometry& board);

std::string spell_place(const Sign& sign);   // " r1c1 r1c2", " r1c1 down"
std::string spell_list(const Cells& cells);  // "[r1c1, r1c2]"

}  // namespace satoku::recognize
