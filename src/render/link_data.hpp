// The two ways for a clue to enter f-puzzles data: under a key with its meaning, or as a mere drawing.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "render/publication.hpp"

namespace satoku::playable {

using Data = nlohmann::json;

struct Entry {
  bool made = false;
  std::string look;  // for the rule text, where players would not know it: "green lines"
};

// Makes no entry unless the key means exactly what the clue does, among `all` the puzzle's clues.
Entry add_keyed(Data& data, const Geometry& geometry, const Clue& clue, const std::vector<const Clue*>& all);

// Says what the drawing looks like, if there is one.
std::string add_drawn(Data& data, const Style& look, const Exhibit& exhibit);

std::string cell_name(Cell cell);  // "R1C1"
Data cell_names(const Cells& cells);
Data line_drawing(const Cells& cells, Ink ink);
Data cage_drawing(const Cells& cells, const std::string& label, Ink ink);
Data text_drawing(const Cells& cells, const std::string& label, Ink ink);

bool share_a_side(const Cells& cells);  // there are two, and they do

}  // namespace satoku::playable
