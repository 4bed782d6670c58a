// Reads back the solutions that `--json` prints.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// One solution, or the first of a whole result. Throws InputError without a place. If it `may_be_partial`, a null is
// `unfilled`, and without the key "unknowns" it has only the digits.
Assignment read_solution_json(const std::string& text, const Puzzle& puzzle, bool may_be_partial);

// A path, a loop, regions or the values of edges: the value of each entry of the unknown. What those can hold is left
// for `check` to judge, such as a path that starts in the wrong cell. Throws InputError without a place.
std::vector<int> read_drawing_json(const nlohmann::json& json, const Unknown& unknown, const Geometry& geometry);

}  // namespace satoku
