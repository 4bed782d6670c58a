// Paths, loops, regions and the values of edges, as a solver draws them over a puzzle.
#pragma once

#include <cstddef>
#include <string>

#include "puzzle/strokes.hpp"
#include "queries/candidates.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

inline Point point_at(Spot spot) { return {spot.x / 2.0, spot.y / 2.0}; }

std::size_t drawings_before(const Puzzle& puzzle, std::size_t index);  // among the unknowns that are shown
const char* key_of(const Look& look);                                  // in the legend
void draw_edge_label(Sketch& sketch, Point middle, const std::string& label, const std::string& colour);

// These require the index of an unknown that has `edges`. Where the second solution differs, it is added in red.
void draw_drawing(Sketch& sketch, std::size_t index, const NamedValues& first, const NamedValues& second);
void draw_link_candidates(Sketch& sketch, const LinkCandidates& candidates);

}  // namespace satoku::scene
