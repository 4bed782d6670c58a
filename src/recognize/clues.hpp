// The clues that signs stand for, as values.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "recognize/readings.hpp"
#include "recognize/signs.hpp"

namespace satoku::recognize {

// A label that is only numbers, with spaces between them.
bool is_numeric(const std::string& label);

// What the sign's label gives the rule: a value, or its text to read. Nothing if the sign does not suit the reading.
std::optional<Argument> value_of(const Reading& reading, const Sign& sign, const Geometry& board);

Style style_of(const Sign& sign, const Puzzle& puzzle);  // without its label

// On the sign's cells, and without arguments.
Clue clue_at(const Sign& sign, std::shared_ptr<const Rule> rule, const Geometry& board);

struct GuessedClue {
  Clue clue;
  Parts drawings;           // that stay, since the clue is hidden
  std::vector<Clue> apart;  // for a line of several strokes, the clues if each were a line of its own
};

// Requires signs that suit the reading. `number` is that of its head. Throws InputError for a label out of range.
std::vector<GuessedClue> clues_for(const Reading& reading, const std::shared_ptr<const Rule>& rule,
                                   std::optional<int> number, const Signs& signs, const Puzzle& puzzle);

// How `draw` can show signs of one motif just as they are, so that their clues need no drawings beside them. Nothing if
// a size, a place or a colour that may mean something would be lost.
std::optional<Look> look_of(const Signs& signs, const Puzzle& puzzle);

}  // namespace satoku::recognize
