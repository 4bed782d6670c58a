// What a Document means. A plain grid is the special case that has no other line.
#pragma once

#include <optional>
#include <span>

#include "formats/grid/typed_grid.hpp"
#include "formats/sudoku/outline.hpp"
#include "language/expression/syntax.hpp"
#include "language/file_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// An addition is a further file, with clues, unknowns and definitions but no grid. All files share their names. Both
// throw InputError.
Puzzle read_sudoku(const Document& document, std::span<const Document> additions = {}, const FileReader& files = {});
void add_sudoku(std::span<const Document> additions, Puzzle& imported, const FileReader& files = {},
                std::vector<Definition> made = {});

// As the legends of our links spell some. Nothing unless it is one clue of a built-in rule on some cells.
std::optional<Clue> read_legend_clue(const std::string& text, const Meaning& puzzle);

// Where a document has its board.
struct Layout {
  Outline outline;
  std::optional<TypedGrid> grid;
  std::optional<InputError> board_error;  // so that the cells are not known
};

// For an editor, which may tolerate faults: then the puzzle is that of the statements that have none.
Layout read_sudoku(const Document& document, std::span<const Document> additions, const FileReader& files,
                   Faults& faults, Puzzle& puzzle);

}  // namespace satoku
