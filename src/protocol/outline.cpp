// What the page knows of a puzzle.
#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "language/values.hpp"
#include "protocol/uses.hpp"
#include "puzzle/direction.hpp"

namespace satoku::protocol {
namespace {

// A form can hold a clue of one line that names only cells of the board.
Json clue_json(const Clue& clue, const Puzzle& puzzle) {
  const Cells cells = board_cells(clue);
  const bool is_own = clue.origin == Origin::puzzle && clue.place.line > 0;
  const bool fits_form = is_own && clue.parts.empty() && clue.rule->kind != Rule::Kind::requirement &&
                         clue.last_line <= clue.place.line && !names_unknown(clue);
  Json json{{"rule", clue.rule->name},
            {"text", clue.text},
            {"span", {{"line", clue.place.line}, {"column", clue.place.column}, {"length", clue.place.length}}},
            {"isOwn", is_own},
            {"cells", cells_json(cells)}};
  if (fits_form) json["form"] = form_json(clue, puzzle);
  return json;
}

Json warning_json(const Warning& warning, const Desk& desk) {
  const Place& place = warning.place;
  if (place.file != desk.name || place.line == 0) return {{"message", warning.message()}};
  return {{"message", warning.text}, {"span", {{"line", place.line}, {"column", place.column}, {"length", 0}}}};
}

// A definition whose one parameter is no cell is none.
std::vector<std::string> layer_names(const Puzzle& puzzle) {
  std::vector<std::string> layers = each(puzzle.layers, [](const auto& layer) { return layer->name; });
  for (const auto& rule : puzzle.own_rules) {
    if (!rule->is_built_in() && rule->max_cells != 1) std::erase(layers, rule->name);
  }
  return layers;
}

// Some box does not fill the rectangle around it.
bool is_jigsaw(const Geometry& board) {
  return std::ranges::any_of(board.boxes, [&](const Cells& box) {
    if (box.empty()) return false;
    const auto [left, right] = std::ranges::minmax(box, {}, &Cell::column);
    return board.within({{box.front().row, left.column}, {box.back().row, right.column}}) != box;
  });
}

}  // namespace

Json form_json(const Clue& clue, const Puzzle& puzzle) {
  std::vector<std::string> arguments;
  for (const Argument& argument : clue.arguments) {
    const bool needs_quotes = !clue.rule->is_built_in() && std::holds_alternative<std::string>(argument);
    const std::string value = write_value(puzzle, clue, arguments.size());
    arguments.push_back(needs_quotes ? '"' + value + '"' : value);
  }
  return {{"arguments", arguments},
          {"groups", each(clue.groups, cells_json)},
          {"direction", direction_name(clue.step)},
          {"layer", clue.layer ? clue.layer->name : ""}};
}

Json outline_event(const Puzzle& puzzle, const Desk& desk) {
  const Geometry& board = puzzle.geometry;
  const Presentation& shown = puzzle.shown;
  return {{"event", "outline"},
          {"title", shown.title},
          {"author", shown.author},
          {"prose", shown.rules},
          {"isOpen", is_open(puzzle)},
          {"isForeign", false},
          {"hasErrors", false},
          {"faultyLines", 0},
          {"gridSize", {board.grids().front().height(), board.grids().front().width()}},
          {"height", board.height},
          {"width", board.width},
          {"cells", cells_json(board.cells())},
          {"holes", cells_json(board.holes())},
          {"boxes", each(board.boxes, cells_json)},
          {"isJigsaw", is_jigsaw(board)},
          {"lit", shown.fog ? cells_json({shown.fog->lit.begin(), shown.fog->lit.end()}) : Json()},
          {"digits", {board.digits.min(), board.digits.max()}},
          {"clues", each(puzzle.clues, [&](const Clue& clue) { return clue_json(clue, puzzle); })},
          {"rules", own_rules_json(puzzle, desk)},
          {"layers", layer_names(puzzle)},
          {"unknowns", each(puzzle.unknowns, [](const Unknown& unknown) { return unknown.name; })},
          {"warnings", each(warnings_of(puzzle), [&](const Warning& warning) { return warning_json(warning, desk); })}};
}

}  // namespace satoku::protocol
