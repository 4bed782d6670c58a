// Paths, loops, regions and the values of edges in ASCII. Each function returns whole lines, with a caption.
#pragma once

#include <string>

#include "puzzle/view.hpp"
#include "queries/candidates.hpp"
#include "report/palette.hpp"

namespace satoku {

std::string title_of(const std::string& name, bool is_helper);

// Where `other` differs, [brackets] stand around the cells on either side, or around the value of an edge.
std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const ValueRows& digits,
                         const NamedValues& values, const NamedValues* other, const Palette& palette);

std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const LinkCandidates& candidates);

}  // namespace satoku
