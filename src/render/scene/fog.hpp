// The fog that lies on a puzzle at the start, and what it keeps out of a player's picture and legend.
#pragma once

#include <set>

#include "render/scene/programme.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

// Requires a puzzle with fog.
void draw_fog(Sketch& sketch, const std::set<Cell>& lit, Veil veil);

// A clue that is wholly hidden must not show by the room that it takes from others. So it comes last, or under thick
// fog not at all.
void set_hidden_clues_aside(const Sketch& sketch, Veil veil, Programme& programme);

// Whether the fog covers some of it. It never covers what stands outside the grid.
bool is_veiled(const Sketch& sketch, const Kind& kind, const Item& item);

// The grid and the fog stay whole. Nothing else tells what lay in the hidden cells.
void clip(Scene& scene, const Geometry& geometry, const std::set<Cell>& hidden);

}  // namespace satoku::scene
