// The fog that lies on a puzzle at the start, and the sentence that explains it.
#pragma once

#include <set>

#include "render/scene/sketch.hpp"

namespace satoku::scene {

// Thin fog lets a setter see the clues. Thick fog hides them, as it does from a player.
enum class Veil { thin, thick };

// Requires a puzzle with fog.
void draw_fog(Sketch& sketch, const std::set<Cell>& lit, Veil veil);

}  // namespace satoku::scene
