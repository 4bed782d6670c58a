// The sets of values that some subjects can have together, where all of them differ.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "steps/rulebook.hpp"

namespace satoku::steps {

inline constexpr std::size_t most_values_in_sets = 16;

class DigitSets {
 public:
  // Requires at most `most_values_in_sets` values, or one subject.
  std::span<const Mask> reach(std::span<const Mask> left);

  // Keeps the candidates that are part of one of these, which are among the sets just reached from `left`.
  void support(const Masks& sets, std::span<Mask> left) const;

 private:
  Masks sets_;  // of no subject, of the first, of the first two, …
  Ids starts_;
};

bool is_one_clique(const Rulebook& book, const Ids& scope, std::size_t source);  // of two or more

// Divides places of the scope into as few lists as it can, each of subjects that differ.
std::vector<Ids> cliques_among(const Rulebook& book, const Ids& scope, Ids places, std::size_t source);

}  // namespace satoku::steps
