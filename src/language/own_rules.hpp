// The setter's own rules and layers, as the Rule and Layer objects that the rest of the program knows.
#pragma once

#include <memory>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/statement.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

using SharedProgram = std::shared_ptr<const Program>;

// Adds a layer for each per-cell unknown, and for each definition that has one parameter.
void add_own_layers(const SharedProgram& program, Puzzle& puzzle);

// These throw InputError.

// Requires a statement that starts with `require`.
Clue read_requirement(const Statement& statement, const SharedProgram& program, const Puzzle& puzzle,
                      bool from_library = false);

// Requires a line that starts with the name of a definition.
Clue read_own_clue(Scanner scanner, const SharedProgram& program, Reading& reading);

}  // namespace satoku
