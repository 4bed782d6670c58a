// The text says all that the drawings do, unless it is marked as only a part.
#include "formats/sudokupad/carried.hpp"

#include <vector>

#include "formats/artwork.hpp"
#include "formats/site_notes.hpp"
#include "formats/unread.hpp"
#include "language/charset.hpp"
#include "language/reader.hpp"

namespace satoku {
namespace {

// Its lines are none that the user can open.
void move_to(const Place& place, std::vector<Clue>& clues) {
  for (Clue& clue : clues) {
    clue.place = place;
    move_to(place, clue.parts);
  }
}

// If there are none, what is missing is in words, and still counts as something that was not read.
void keep_unstated(const JsonReader& root, Puzzle& puzzle) {
  for (const char* key : {"cages", "lines", "overlays", "underlays"}) {
    const std::vector<JsonReader> items = root[key].items();
    for (const JsonReader& index : root["satoku"]["drawn"][key].items())
      keep_scl_artwork(key, items[static_cast<std::size_t>(index.integer(0, static_cast<int>(items.size()) - 1))], {},
                       puzzle);
  }
  if (puzzle.artwork.empty()) puzzle.artwork.emplace_back();
}

}  // namespace

Puzzle read_carried(const JsonReader& root) {
  const JsonReader text = root["satoku"].at("puzzle");
  const std::string name = text.place().file + " (" + text.path() + ")";
  Puzzle puzzle = read_sudoku(split_lines(decode_text(text.string(), name), name));  // it may include no file
  move_to(root.place(), puzzle.clues);
  read_notes(root["metadata"], {puzzle.geometry.height, puzzle.geometry.width}, puzzle);
  if (!root["satoku"]["whole"].boolean()) {
    report_unread({Unread::Kind::drawing, "satoku", 1, true},
                  "some clues of this link are only drawn or described; add them with --with FILE", puzzle);
    keep_unstated(root, puzzle);
  }
  root["satoku"].pass_over({"drawn"});
  root.pass_over(
      {"id", "cells", "regions", "cages", "lines", "overlays", "underlays", "metadata", "foglight", "triggereffect"});
  return puzzle;
}

}  // namespace satoku
