// Reads a line of clues as its rule's declaration directs: rule, parameters, cells, and optionally a layer.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

class Program;

// A `?` in the place of a value. Only the generator, which fills it, does not pass this on to the user.
class OpenValue : public InputError {
 public:
  explicit OpenValue(const Place& place)
      : InputError(place, "this value is left open", "write the value, or let 'satoku generate' fill each '?'") {}
};

// Throws OpenValue if a `?` is next.
void refuse_open_value(Scanner scanner);

// The whole line: one clue, or one for each cell of `given`. The puzzle supplies the geometry and the layers, and
// the program more names to suggest. Blocks, prefixes and the setter's rules are for `read_statement`. Throws
// InputError.
std::vector<Clue> read_clues(Scanner& scanner, const Puzzle& puzzle, const Program& program);

// Parts of a clue, for a rule that is read in another way. The second is `on LAYER`, if any, and the end of the line.
Cells read_cell_list(Scanner& scanner, const Puzzle& puzzle, const Rule& rule);
std::shared_ptr<const Layer> read_clue_ending(Scanner& scanner, const Puzzle& puzzle, const Rule& rule);

// 15, 10|15, 10..15 or a mixture; nothing if no number is next.
std::optional<Domain> read_total(Scanner& scanner);

}  // namespace satoku
