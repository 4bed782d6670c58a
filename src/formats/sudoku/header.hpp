// The `key: value` lines of a .sudoku file. They may stand anywhere, so they are gathered before any clue is read.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/sudoku/grid_plan.hpp"
#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// The key, with its colon consumed; nothing if the line is no header. Throws InputError for an unknown key.
// `own_name`: the first word is a rule of the setter's, so that without a colon the line is a clue.
std::optional<std::string> read_header_key(Scanner& scanner, bool own_name = false);

bool is_header_key(const std::string& key);
bool may_repeat(const std::string& key);
bool holds_prose(const std::string& key);  // in which # starts no comment

class Header {
 public:
  // `value` stands after the key, and its line must outlive the header. Throws InputError for a repeated key.
  void add(const std::string& key, Scanner value);

  // Without a layout, which has lines of its own.
  GridPlan plan() const;

  // Fills in the rest. Requires that the puzzle has its geometry.
  void describe(Puzzle& puzzle, Faults& faults) const;

 private:
  std::multimap<std::string, Scanner> values_;
};

}  // namespace satoku
