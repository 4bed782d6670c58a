// The unknowns in a picture: what a player is asked to draw (tasks.cpp), and what a solver draws (drawings.cpp).
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/strokes.hpp"
#include "queries/candidates.hpp"
#include "render/scene/programme.hpp"
#include "render/scene/sketch.hpp"

namespace satoku::scene {

inline Point point_at(Spot spot) { return {spot.x / 2.0, spot.y / 2.0}; }

void draw_edge_label(Sketch& sketch, Point middle, const std::string& label, const std::string& colour);

// The look of an unknown that has `edges`, with nothing left open.
Look look_of_unknown(const Puzzle& puzzle, std::size_t index);

// "the path" or "each region", and with its name if there are others of its kind.
std::string subject_of(const Puzzle& puzzle, std::size_t index, const char* of_several = "each ");

// The index of the unknown that a clue is about, if it is only a rule on a whole drawing or a given link of one.
std::optional<std::size_t> drawing_of(const Puzzle& puzzle, const Clue& clue);

// Words each task and its clues, and marks the ends and the links that are given. If any clues are `stressed`, the
// others are faint.
void draw_tasks(Sketch& sketch, const Programme& programme, const std::vector<std::size_t>& stressed);

// Where the second solution differs, it is added in red.
void draw_unknowns(Sketch& sketch, const SolutionView& first, const SolutionView& second);
void draw_link_candidates(Sketch& sketch, const LinkCandidates& candidates);

}  // namespace satoku::scene
