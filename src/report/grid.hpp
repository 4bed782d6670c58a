// Draws tables of values, and the drawings among them, in ASCII.
#pragma once

#include <string>
#include <vector>

#include "puzzle/geometry.hpp"
#include "puzzle/view.hpp"
#include "queries/candidates.hpp"
#include "report/palette.hpp"

namespace satoku {

// Borders run around the table and around each box, whatever its shape. A value that differs from the one in `other`
// stands in [brackets], and `blank` is shown as a dot.
std::string draw_grid(const ValueRows& rows, const std::vector<Cells>& boxes, const Palette& palette = {},
                      const ValueRows* other = nullptr, int blank = no_cell);

using TextRows = std::vector<std::vector<std::string>>;

// The same borders around entries of ASCII text, which are empty at a hole. Each column is as wide as it needs to be.
std::string draw_text_grid(const TextRows& rows, const std::vector<Cells>& boxes);

// diagram.cpp: paths, loops, regions and the values of edges. Each diagram is whole lines, with a caption.

std::string title_of(const std::string& name, bool is_helper);

// Where `other` differs, [brackets] stand around the cells on either side, or around the value of an edge.
std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const ValueRows& digits,
                         const NamedValues& values, const NamedValues* other, const Palette& palette);

std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const LinkCandidates& candidates);

}  // namespace satoku
