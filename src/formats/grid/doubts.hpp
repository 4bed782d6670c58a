// Typed grids that can be read, but may well be meant as another puzzle. Each function gives the error to refuse one
// with.
#pragma once

#include <optional>
#include <span>

#include "formats/grid/typed_grid.hpp"

namespace satoku {

// There is a mark for each entry of the grid.

// +4 is how solving programs write a digit that the player has entered.
std::optional<InputError> doubt_about_plus_signs(std::span<const GridMark> marks, const TypedGrid& grid);

// Of a square whose size is not stated: it may be several grids, have headings, or count its digits from 0.
std::optional<InputError> doubt_about_square(std::span<const GridMark> marks, const TypedGrid& grid);

}  // namespace satoku
