// Reads a line of clues as its rule's declaration directs: rule, parameters, cells, and optionally a layer.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// The whole line: one clue, or one for each cell of `given`. The puzzle supplies the geometry and the layers. Blocks
// and prefixes are for `read_statement`. Throws InputError.
std::vector<Clue> read_clues(Scanner& scanner, const Puzzle& puzzle);

// 15, 10|15, 10..15 or a mixture; nothing if no number is next.
std::optional<Domain> read_total(Scanner& scanner);

}  // namespace satoku
