// What f-puzzles and SudokuPad keep beside the rules: title, author, rule text, a solution and drawings.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// All require that the puzzle has its geometry.

// `title`, `author`, `rules` or `solution`; other names say nothing about the solutions.
void read_note(std::string_view name, const std::string& text, Puzzle& puzzle);
void read_notes(const JsonReader& object, Puzzle& puzzle);

// A cage's label. False unless it is fog, or `name: text` with a name that is known to be no rule.
bool read_cage_note(const std::string& label, Puzzle& puzzle);

void warn_of_unread(const JsonReader& member, Puzzle& puzzle);
void warn_of_flags(const JsonReader& metadata, std::initializer_list<std::string_view> obeyed, Puzzle& puzzle);
void warn_of_drawings(std::string_view kind, int count, Puzzle& puzzle);  // if there are any
void warn_of_rule_text(Puzzle& puzzle);                                   // if there is any

}  // namespace satoku
