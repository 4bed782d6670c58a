// The usual names of arguments among digits and houses, told from their shapes.
#pragma once

#include <string>
#include <vector>

#include "steps/path.hpp"

namespace satoku::steps {

struct Technique {
  enum class Shape { chain, locked, naked_subset, hidden_subset, fish };

  Shape shape = Shape::chain;
  std::string name;  // empty for a chain that has none
};

// Null unless the truth is the places of a digit in a house.
const House* house_of(const Truth& truth, const std::vector<House>& houses, const Geometry& geometry);

// `truths` have only the options that were left before the step.
Technique technique_of(const std::vector<Truth>& truths, const std::vector<const House*>& their_houses,
                       const Geometry& geometry);

}  // namespace satoku::steps
