// The cells that are lit at the start, and what lights the others.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/site_fog.hpp"
#include "formats/sudokumaker/entry.hpp"

namespace satoku::sudokumaker {
namespace {

// What each digit lights, unless its cell is overridden.
enum class Pattern { self, orthogonal, diagonal, knight, row, column };

bool reaches(Pattern pattern, Cell from, Cell to) {
  const int rows = std::abs(to.row - from.row);
  const int columns = std::abs(to.column - from.column);
  const std::array by_pattern{rows + columns == 0, rows + columns == 1, rows * columns == 1,
                              rows * columns == 2, rows == 0,           columns == 0};
  return by_pattern.at(static_cast<std::size_t>(pattern));
}

void read_fog_lights(const Entry& entry) {
  for (const char* key : {"lightCells", "cells"})  // links have either
    light_cells(entry.cells(entry.json[key]), entry.import->canvas, entry.import->puzzle);
}

// The patterns and the overrides of all such entries hold together, so the first entry reads them all.
void read_fog_clearing(const Entry& entry) {
  Import& import = *entry.import;
  const int type = entry.json["type"].integer();
  std::vector<JsonReader> entries = import.active;
  std::erase_if(entries, [&](const JsonReader& other) { return other["type"].integer() != type; });
  if (entries.front().path() != entry.json.path()) return;

  light_cells({}, import.canvas, import.puzzle);
  std::set<Pattern> patterns;
  std::set<Cell> overridden;
  for (const JsonReader& json : entries) {
    json.pass_over({"editor"});
    for (const JsonReader& pattern : json["patterns"].items())
      patterns.insert(static_cast<Pattern>(pattern.integer(0, static_cast<int>(Pattern::column))));
    for (const Cell cell : entry.cells(json["overrides"])) overridden.insert(cell);
    std::map<std::string, Cells> triggers;
    for (const JsonReader& trigger : json["triggers"].items())
      triggers[trigger["label"].string()] = entry.cells(trigger["cells"]);
    for (const JsonReader& effect : json["effects"].items()) {
      const Cells& trigger = triggers[effect["label"].string()];
      const Cells lit = entry.cells(effect["cells"]);
      if (!trigger.empty()) add_reveal(trigger, lit, import.canvas, import.puzzle);
    }
  }
  const bool is_usual = patterns == std::set{Pattern::self, Pattern::orthogonal, Pattern::diagonal};
  if (is_usual && overridden.empty() && !import.puzzle.shown.fog->reveals) return;
  add_reveal({}, {}, import.canvas, import.puzzle);
  for (const Cell from : entry.geometry().cells()) {
    if (overridden.contains(from)) continue;
    Cells lit = entry.geometry().cells();
    std::erase_if(lit, [&](Cell to) {
      return std::ranges::none_of(patterns, [&](Pattern pattern) { return reaches(pattern, from, to); });
    });
    add_reveal({from}, lit, import.canvas, import.puzzle);
  }
}

}  // namespace

EntryTypes fog_types() {
  return {
      {4000, "fog", read_fog_lights},
      {4001, "fog triggers", read_fog_clearing},
  };
}

}  // namespace satoku::sudokumaker
