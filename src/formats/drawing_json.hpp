// Reads back a path, a loop, regions or the values of edges, as `--json` prints them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// The value of each entry of an unknown that has `edges`. What those can hold is left for `check` to judge, such as a
// path that starts in the wrong cell. Throws InputError without a place.
std::vector<int> read_drawing_json(const nlohmann::json& json, const Unknown& unknown, const Geometry& geometry);

}  // namespace satoku
