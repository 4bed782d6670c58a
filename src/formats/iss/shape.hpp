// The arguments of Shape and Jigsaw.
#pragma once

#include <vector>

#include "formats/iss/syntax.hpp"
#include "puzzle/geometry.hpp"

namespace satoku::iss {

// The grid that all Shape nodes agree on, as yet without boxes. Throws InputError.
Geometry read_shape(const std::vector<Node>& nodes);

// The pieces of a Jigsaw node, each in reading order. Throws InputError.
std::vector<Cells> read_pieces(const Node& node, const Geometry& geometry, int region_size);

}  // namespace satoku::iss
