// A puzzle as an SVG document: title, grid, clues, rule text and legend.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"
#include "render/svg/overlay.hpp"

namespace satoku::svg {

// The same puzzle gives the same bytes. Requires a puzzle from which a Board can be built.
std::string draw_page(const Puzzle& puzzle, const Overlay& overlay = {});

}  // namespace satoku::svg
