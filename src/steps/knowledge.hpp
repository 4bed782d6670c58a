// What a player knows at some point of a path.
#pragma once

#include <cstddef>
#include <vector>

#include "steps/path.hpp"

namespace satoku::steps {

// The values that are left to each subject, by the givens and the first so many steps.
std::vector<Domain> values_left(const Path& path, const Geometry& geometry, std::size_t steps);

// Narrows them by a fact, and by what it brings with it.
void narrow(std::vector<Domain>& left, const Fact& fact, const Path& path, const Geometry& geometry);

// The facts that say "is", in the givens and the first so many steps.
std::vector<Fact> placements(const Path& path, std::size_t steps);

}  // namespace satoku::steps
