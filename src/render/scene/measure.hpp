// Plain geometry: of the borders of cells, of curves and of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/adjacency.hpp"
#include "render/scene/scene.hpp"

namespace satoku::scene {

inline Point vector_of(Step step) { return {static_cast<double>(step.columns), static_cast<double>(step.rows)}; }
Point heading(Point from, Point to);  // of length 1, or 0 if they coincide

// The groups after the first, which is a pill. Each now starts in the nearest cell of that.
std::vector<Cells> shafts_of_pill(const std::vector<Cells>& groups);

// The closed curves that run `inset` within the border of the cells. Each repeats its first corner.
std::vector<std::vector<Point>> trace_border(const Cells& cells, double inset);

// A curve that bends to its left, so that the way there and the way back stay apart.
std::vector<Point> arc(Point from, Point to, double bend, int steps);

// An estimate from above, since the viewer chooses the typeface.
double text_width(std::string_view text, double size);

// Breaks at line ends, between words, and within a word that is too long.
std::vector<std::string> break_lines(std::string_view text, double size, double width);

}  // namespace satoku::scene
