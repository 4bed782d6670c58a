// A Scene as an SVG document: title, board, rule text and legend.
#pragma once

#include <string>

#include "render/scene/scene.hpp"

namespace satoku::svg {

// The same Scene gives the same bytes, which are well formed whatever its text holds.
std::string draw_page(const scene::Scene& scene);

}  // namespace satoku::svg
