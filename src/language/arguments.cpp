#include "language/arguments.hpp"

#include "language/charset.hpp"
#include "language/unknowns.hpp"

namespace satoku {

Cell read_cell_argument(const std::string& argument, const Puzzle& puzzle) {
  const std::string form = "write one cell of the grid, as in r3c4";
  const Line line("<argument>", 1, decode_text(argument, "<argument>"));
  Scanner scanner(line);
  const Scanner start = scanner;
  const std::optional<Cells> cells = read_named_cells(scanner, puzzle);
  if (!cells || cells->size() != 1 || cells->front().sheet != 0) throw start.expected("one cell", form);
  if (!scanner.at_end()) throw scanner.expected("nothing more", form);
  return cells->front();
}

}  // namespace satoku
