// Is a clue well formed? Every reader asks here, so that all formats refuse the same things in the same words. Whether
// the clue can be met is another matter, which is left to the solver.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// Holds the clue against its rule's declaration and the puzzle's geometry and unknowns. Throws InputError at the clue's
// place, or at the faulty cell's if `cell_places` has one for it (group after group). Its parts are
// validated on their own.
void validate(const Clue& clue, const Meaning& puzzle, const std::vector<Place>& cell_places = {});

// Geometry::locate for a rule. Throws InputError where grids overlap in parts of boxes.
std::optional<Geometry::BoxPosition> sole_box(const Geometry& geometry, Cell cell);

// "thermo takes at least 2 cells, not 1; for example: ...". It has no place.
InputError misuse(const Rule& rule, const std::string& fault);

// For a drawing that stands where the rule needs a value. It has no place.
InputError lacks_values(const Unknown& drawing, const Rule& rule);

// Parts of `validate`. They throw InputError without a place.
void validate_cell(Cell cell, const Meaning& puzzle);
void validate_parameter_count(const Rule& rule, std::size_t given);
void validate_cell_counts(const Rule& rule, const std::vector<std::size_t>& group_sizes);

}  // namespace satoku
