// Reads back the solutions that `--json` prints.
#pragma once

#include <string>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// One solution, or the first of a whole result. Throws InputError without a place. If it `may_be_partial`, a null is
// `unfilled`, and without the key "unknowns" it has only the digits.
Assignment read_solution_json(const std::string& text, const Puzzle& puzzle, bool may_be_partial);

}  // namespace satoku
