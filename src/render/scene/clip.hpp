// What is left of a Scene's shapes once those parts are gone that fog covers.
#pragma once

#include <set>

#include "render/scene/scene.hpp"

namespace satoku::scene {

// The grid and the fog stay whole. Nothing else tells what lay in the hidden cells.
void clip(Scene& scene, const Geometry& geometry, const std::set<Cell>& hidden);

}  // namespace satoku::scene
