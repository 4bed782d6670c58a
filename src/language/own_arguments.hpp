// What a clue says to the setter's definition that it names: NAME NUMBERS CELLS / CELLS on LAYER.
#pragma once

#include <span>
#include <vector>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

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

}  // namespace satoku
