// Results drawn over a puzzle: solutions, candidates, conflicts, cycles and pointers.
#pragma once

#include "render/scene/compose.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

// Requires that the clues are drawn, so that it can leave the givens alone.
void draw_overlay(Sketch& sketch, const Overlay& overlay);

}  // namespace satoku::scene
