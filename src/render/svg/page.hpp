// A Scene as an SVG document: title, board, rule text and legend.
#pragma once

#include <string>

#include "render/scene/scene.hpp"

namespace satoku::svg {

// The same Scene gives the same bytes, which are well formed whatever its text holds.
std::string draw_page(const scene::Scene& scene);

// Only the shapes, with 64 units to a cell and r1c1 at the origin. Those of a clue have its index as `data-clue`.
std::string draw_board(const scene::Scene& scene);

}  // namespace satoku::svg
