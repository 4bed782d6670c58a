// Compares the branching search, and every reason that its propagators give, with brute force.
#pragma once

#include <set>
#include <string>

#include "encodings/model/model.hpp"

namespace satoku {

// The first way in which they depart from `solutions`, which are all the model's; empty if there is none.
std::string search_disagreement(Model& model, const std::set<Assignment>& solutions);

}  // namespace satoku
