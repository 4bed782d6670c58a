// The text says all that the drawings do, unless it is marked as only a part.
#include <vector>

#include "formats/artwork.hpp"
#include "formats/site_formats.hpp"
#include "formats/site_notes.hpp"
#include "formats/sudoku/read.hpp"
#include "formats/unread.hpp"

namespace satoku {
namespace {

// Its lines are none that the user can open.
void move_to(const Place& place, std::vector<Clue>& clues) {
  for (Clue& clue : clues) {
    clue.place = place;
    move_to(place, clue.parts);
  }
}

void keep_unstated(const JsonReader& root, Puzzle& puzzle) {
  for (const char* key : {"cages", "lines", "overlays", "underlays"}) {
    const std::vector<JsonReader> items = root[key].items();
    for (const JsonReader& index : root["satoku"]["drawn"][key].items())
      keep_scl_artwork(key, items[static_cast<std::size_t>(index.integer(0, static_cast<int>(items.size()) - 1))], {},
                       puzzle);
  }
}

}  // namespace

Puzzle read_carried(const JsonReader& root) {
  const JsonReader text = root["satoku"].at("puzzle");
  const std::string name = text.place().file + " (" + text.path() + ")";
  Puzzle puzzle = read_sudoku(Document(text.string(), name));  // it may include no file
  move_to(root.place(), puzzle.clues);
  read_notes(root["metadata"], {puzzle.geometry.height, puzzle.geometry.width}, puzzle);
  keep_unstated(root, puzzle);
  for (OpenPart& part : puzzle.open.parts) part.place = {};
  if (!root["satoku"]["whole"].boolean()) {
    if (puzzle.shown.artwork.empty())
      puzzle.shown.artwork.emplace_back();  // what is missing is in words, or not shown at all
    puzzle.open.parts.push_back({OpenPart::Kind::drawing, "satoku", "clues that are only drawn or described", 1, true});
    report_rule_text(puzzle);
  }
  root["satoku"].pass_over({"drawn"});
  root.pass_over(
      {"id", "cells", "regions", "cages", "lines", "overlays", "underlays", "metadata", "foglight", "triggereffect"});
  return puzzle;
}

}  // namespace satoku
