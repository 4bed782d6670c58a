// The setter's own rules and layers, as the Rule and Layer objects that the rest of the program knows.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/statement.hpp"
#include "puzzle/board.hpp"

namespace satoku {

// A statement that starts with `require`, and an expression alone, as in an argument. They may use the puzzle's
// definitions. Both throw InputError.
Clue read_requirement(const Statement& statement, const Meaning& puzzle, Origin origin = Origin::puzzle);
Clue read_condition(std::string_view text, const std::string& name, const Meaning& puzzle);
Clue make_requirement(const Syntax& expression, const Meaning& puzzle);  // the same, for one that has no text

class OwnRules {
 public:
  // Gives the puzzle a rule for each definition, and a layer for each per-cell unknown and each definition that has
  // one parameter. Requires that it has its geometry and unknowns. Throws InputError, as the rest do.
  OwnRules(std::vector<Definition> definitions, Puzzle& puzzle);

  const std::shared_ptr<const Program>& program() const { return program_; }

  // Requires a line that starts with the name of a definition.
  Clue read_clue(Scanner& scanner, Reading& reading);

  Look& look_of(const Definition& definition) { return rules_.at(&definition)->look; }

  // Declares what each rule's clues name, for whoever makes new ones: as its look says, or else as its first clue does.
  void settle_shapes();

 private:
  std::shared_ptr<const Program> program_;
  std::map<const Definition*, std::shared_ptr<Rule>> rules_;
  std::map<const Definition*, Clue> first_clues_;
};

// own_arguments.cpp: what a clue says to the definition that it names, as NAME NUMBERS CELLS / CELLS on LAYER.

// Consumes the line, which must start with the name of a definition, and fills in all of the clue but its rule. Gives
// the definition of that name which suits it. Throws InputError.
const Definition& read_own_arguments(Scanner& scanner, const Program& program, Reading& reading, Clue& clue);

std::optional<Argument> read_own_number(Scanner& scanner, const Meaning& puzzle);  // nothing if none is next

// What one parameter receives: numbers or cells.
struct Allotment {
  std::span<const Argument> numbers;
  std::vector<GroupItem> cells;
  bool may_be_list = true;  // even if it has one item
};

// Numbers fill the first parameters and cells the last. Throws InputError if the clue does not suit the definition.
std::vector<Allotment> share_out(const Definition& definition, const Clue& clue);

// demands.cpp

// The parts of a `require`. Requires an expression that expands on this board without an error.
std::vector<Demand> demands_of(const Syntax& expression, Board& board, std::optional<std::size_t> only_item);

// It is `all(… for c in cells)`, where `cells` is the last parameter and is used nowhere else.
bool is_about_each_cell(const Definition& definition);

}  // namespace satoku
