// The cells that a setter spells out in expressions, for the picture. Nothing here bears on what a clue means.
#pragma once

#include <memory>

#include "language/expression/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// In a resolved expression, and in the setter's definitions that it calls.
Mentions mentions_in(const Syntax& expression, const Meaning& puzzle);

Cells cells_spelt_in(const Syntax& expression);  // and in nothing that it calls

// It has no parameters, and is a cell or lists of cells, all spelt out.
bool spells_out_cells(const Definition& definition);

// Requires a definition without parameters.
Figure figure_of(std::shared_ptr<const Definition> definition, const Look& look);

}  // namespace satoku
