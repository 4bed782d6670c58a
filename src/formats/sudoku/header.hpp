// The `key: value` lines of a .sudoku file. They may stand anywhere, so they are gathered before any clue is read.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/sudoku/grid_plan.hpp"
#include "language/clue_reader.hpp"

namespace satoku {

// The key, with its colon consumed; nothing if the line is no header. Throws InputError for an unknown key.
// `own_name`: the first word is a rule of the setter's, so that without a colon the line is a clue.
std::optional<std::string> read_header_key(Scanner& scanner, bool own_name = false);

struct HeaderKey {
  std::string name;
  void (*read)(Scanner value, Reading& reading) = nullptr;  // once the board is known; throws InputError
  std::optional<Scanner> GridPlan::*in_plan = nullptr;      // for one that shapes the board
  bool may_repeat = false;
  bool holds_prose = false;  // in which # starts no comment
};
const HeaderKey* find_header_key(const std::string& name);  // or null

class Header {
 public:
  // `value` stands after the key, and its line must outlive the header. Throws InputError for a repeated key.
  void add(const std::string& key, Scanner value);

  // Without a layout, which has lines of its own.
  const GridPlan& plan() const { return plan_; }

  // Fills in the rest. Requires that the puzzle has its geometry.
  void describe(Puzzle& puzzle, Faults& faults) const;

 private:
  std::multimap<std::string, Scanner> values_;
  GridPlan plan_;
};

// fog_headers.cpp. `fog:` must be read first.
void read_fog_header(Scanner value, Reading& reading);
void read_reveal_header(Scanner value, Reading& reading);
std::string write_fog_headers(const Fog& fog);

// open_headers.cpp
void read_open_header(Scanner value, Reading& reading);
void read_solution_header(Scanner value, Reading& reading);
void read_drawing_header(Scanner value, Reading& reading);
std::string write_open_header(const OpenPart& part);      // nothing for a stub, which is its own mark
std::string write_solution_header(const Puzzle& puzzle);  // only while it may settle something
std::string write_drawing_headers(const Puzzle& puzzle);

}  // namespace satoku
