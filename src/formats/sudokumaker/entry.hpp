// One entry of SudokuMaker's list of constraints, as the reader of its type sees it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/canvas.hpp"
#include "formats/clue_maker.hpp"
#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku::sudokumaker {

inline constexpr int largest_value = 1'000'000;  // of a clue
inline constexpr int regions_type = 1;
inline constexpr int rows_and_columns_type = 2003;

// What the entries of one puzzle share.
struct Import {
  Puzzle puzzle;
  Canvas canvas;                   // on which its indices count
  std::vector<JsonReader> active;  // the entries that SudokuMaker's own solver obeys
  bool zero_is_blank = false;      // as in format 1.0.0
  bool skips_bans = false;         // while finding the cells that clues name
};

struct Entry {
  Import* import;
  JsonReader json;
  std::string name;       // of its type, for messages
  std::string_view rule;  // ours, for a reader that serves several types

  const Geometry& geometry() const { return import->puzzle.geometry; }
  const Canvas& canvas() const { return import->canvas; }

  Cells cells(const JsonReader& list) const;
  Cells cell_set(const JsonReader& list) const;                    // each once, in reading order
  std::vector<Cells> lines(std::string_view key = "lines") const;  // without empty ones
  std::vector<Domain> digit_groups() const;                        // from the masks in `groups`

  ClueMaker make(const Cells& cells = {}) const;  // its clues are quoted by the type's name and these cells
  void add(Clue clue) const;
  void add(std::string_view our_rule, std::vector<Argument> arguments, const Cells& cells) const;

  // `pairs` or `all-pairs`, with the pairs of digits that are allowed.
  Clue relation(std::string_view our_rule, const DigitRelation& allows, const Cells& cells) const;

  void leave_open(const std::string& question) const;  // once
  void unsupported(const std::string& what) const;
};

struct EntryType {
  int number;
  std::string_view name;
  void (*read)(const Entry&);
  std::string_view rule{};
};
using EntryTypes = std::vector<EntryType>;

// Each list ends the file that has its readers.
EntryTypes area_types();
EntryTypes edge_types();
EntryTypes line_types();
EntryTypes outside_types();
EntryTypes fog_types();

std::vector<Rectangle> areas_of(const JsonReader& rows_and_columns, const Canvas& canvas);
Cells sorted_set(Cells cells);  // in reading order

}  // namespace satoku::sudokumaker
