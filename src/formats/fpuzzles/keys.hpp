// The rule keys of f-puzzles, and what their readers share.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/canvas.hpp"
#include "formats/clue_maker.hpp"
#include "formats/json_reader.hpp"

namespace satoku::fpuzzles {

// A clue has a cell in the margin, whose digits are not known.
struct InMargin {
  Cell cell;
};

// A puzzle in the making.
struct Import {
  Puzzle puzzle;
  bool has_script_key = false;

  Canvas canvas;
  Rectangle extent;                  // of the board on the canvas
  std::vector<JsonReader> pictures;  // the lines that user scripts draw for their keys

  int size() const { return puzzle.geometry.digits.max(); }  // of one grid
  bool has_margin() const { return size() < canvas.width; }
  Cell position(const JsonReader& name) const;  // "R1C1", on the canvas or just outside
  Cells positions(const JsonReader& names) const;
  Cell cell(const JsonReader& name) const;  // throws InMargin
  Cells cells(const JsonReader& names) const;

  ClueMaker maker() const { return {puzzle, {}, ""}; }
  void add(std::string_view rule, std::vector<Argument> arguments, Cells cells);
  void add(Clue clue) { puzzle.clues.push_back(std::move(clue)); }
  void refuse(const JsonReader& item, const std::string& name);

  // The argument of `pairs` and `all-pairs`; empty if no two digits are allowed.
  std::string pairs_where(const DigitRelation& allowed) const;
};

// Each reads one item of its key's list.
using ItemReader = std::function<void(Import&, const JsonReader&)>;
using ItemReaders = std::map<std::string, ItemReader>;

ItemReaders cell_keys();
ItemReaders line_keys();

// `nonconsecutive` and `negative`. Requires that the dots and the XV marks have been read.
void read_negative_constraints(Import& import, const JsonReader& root);

}  // namespace satoku::fpuzzles
