// Reads back the solutions that `--json` prints.
#pragma once

#include <string>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// One solution, or the first of a whole result. Throws InputError without a place.
Assignment read_solution_json(const std::string& text, const Puzzle& puzzle);

}  // namespace satoku
