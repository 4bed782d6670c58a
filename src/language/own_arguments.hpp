// Shares out what a clue says among the parameters of the setter's definition that it names.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// The value of one parameter: one item, or a list of them.
struct OwnArgument {
  struct Item {
    enum class Kind { numeral, text, choice, unknown, cell };  // an unknown here is in the place of a number

    Kind kind;
    std::string text;
    Domain choice;  // 10|15
    Cell cell;
  };

  std::vector<Item> items;
  bool may_be_list = true;  // even if it has one item
};

struct OwnArguments {
  const Definition* definition = nullptr;
  std::vector<OwnArgument> arguments;
  std::vector<Cells> groups;
  Step step;
  std::shared_ptr<const Layer> layer;
};

// Numbers fill the first parameters and groups of cells the last. Consumes the line, which must start with the name of
// a definition. Throws InputError.
OwnArguments read_own_arguments(Scanner& scanner, const Program& program, Reading& reading);

}  // namespace satoku
