// The drawings that belong to no clue, as they were imported or typed.
#pragma once

#include "render/scene/sketch.hpp"

namespace satoku::scene {

void draw_artwork(Sketch& sketch);

}  // namespace satoku::scene
