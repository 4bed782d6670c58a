// The built-in layers, and the two that rules build on.
#pragma once

#include <vector>

#include "puzzle/rule.hpp"

namespace satoku::rules {

std::vector<Layer> layers();

const Layer& row_cycle_layer();
const Layer& psycho_layer();

}  // namespace satoku::rules
