// What is said here of SudokuPad is true of version 0.589.
#include "formats/site_fog.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <locale>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace satoku {
namespace {

Fog& fog_of(Puzzle& puzzle) {
  if (!puzzle.shown.fog) puzzle.shown.fog = Fog();
  return *puzzle.shown.fog;
}

std::set<Cell> on_board(const Cells& cells, const Canvas& canvas, const Geometry& board) {
  std::set<Cell> kept;
  for (const Cell cell : cells) {
    if (board.contains(cell + canvas.shift)) kept.insert(cell + canvas.shift);
  }
  return kept;
}

// "r1c1r2c2-r3c4", where a range is a rectangle. SudokuPad skips any other text, and cells beyond the canvas.
Cells cells_named_in(std::string names, const Canvas& canvas) {
  std::erase_if(names, [](char c) { return c == ' ' || c == ','; });
  std::set<Cell> cells;
  for (std::string_view text = names; !text.empty();) {
    const auto first = take_cell_name(text);
    if (!first) {
      text.remove_prefix(1);
      continue;
    }
    Cell last = *first;
    if (text.starts_with('-')) {
      text.remove_prefix(1);
      last = take_cell_name(text).value_or(last);
    }
    const Rectangle range{{std::max(first->row, 1), std::max(first->column, 1)},
                          {std::min(last.row, canvas.height), std::min(last.column, canvas.width)}};
    for (const Cell cell : places_in(range)) cells.insert(cell);
  }
  return {cells.begin(), cells.end()};
}

}  // namespace

void light_cells(const Cells& cells, const Canvas& canvas, Puzzle& puzzle) {
  fog_of(puzzle).lit.merge(on_board(cells, canvas, puzzle.geometry));
}

void light_around(const Cells& lamps, const Canvas& canvas, Puzzle& puzzle) {
  fog_of(puzzle);
  for (const Cell lamp : lamps) light_cells(places_in({lamp + Step{-1, -1}, lamp + Step{1, 1}}), canvas, puzzle);
}

void add_reveal(const Cells& trigger, const Cells& lit, const Canvas& canvas, Puzzle& puzzle) {
  Fog& fog = fog_of(puzzle);
  if (!fog.reveals) fog.reveals = std::vector<Reveal>();
  Reveal reveal{on_board(trigger, canvas, puzzle.geometry), on_board(lit, canvas, puzzle.geometry)};
  if (reveal.lit.empty()) return;
  if (trigger.empty()) {
    fog.lit.merge(reveal.lit);
  } else if (std::ranges::all_of(trigger, [&](Cell cell) { return reveal.trigger.contains(cell + canvas.shift); })) {
    fog.reveals->push_back(std::move(reveal));
  } else {
    warn(puzzle, "fog triggers with a cell outside the board are left out; they change no solution");
  }
}

void read_fog_triggers(const JsonReader& list, const Canvas& canvas, Puzzle& puzzle) {
  add_reveal({}, {}, canvas, puzzle);  // even an empty list takes the place of the usual rule
  for (const JsonReader& item : list.items()) {
    if (!item["effect"]["type"].is("foglight")) continue;  // left untaken, and so reported
    item["trigger"].pass_over({"type"});
    item["effect"].pass_over({"type"});
    add_reveal(cells_named_in(item["trigger"].at("cell").string(), canvas),
               cells_named_in(item["effect"]["cells"].string(), canvas), canvas, puzzle);
  }
}

bool is_fog_label(const std::string& label) {
  return boost::algorithm::iequals(label.substr(0, label.find(':')), "foglight", std::locale::classic());
}

void read_fog_cage(const std::string& label, const Cells& cells, const Canvas& canvas, Puzzle& puzzle) {
  light_cells(cells, canvas, puzzle);
  light_cells(cells_named_in(label, canvas), canvas, puzzle);
}

}  // namespace satoku
