// Drops the steps that the end of a path does not rest on (after Bleukx et al., 2023), and joins trivial ones.
#pragma once

#include "puzzle/geometry.hpp"
#include "steps/path.hpp"

#include <algorithm>
#include <vector>

namespace satoku::steps {

// Sorted, and without repeats.
template <class Item>
void unite(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

// What a fact brings with it without a step: a subject has no other value, and a digit leaves the rest of its houses.
std::vector<Fact> free_consequences(const Fact& fact, const std::vector<Subject>& subjects, const Geometry& geometry);

// What the path is kept for, besides any contradiction.
enum class Goal { contradiction, placements, candidates };

void trim(Path& path, const Geometry& geometry, Goal goal);

}  // namespace satoku::steps
