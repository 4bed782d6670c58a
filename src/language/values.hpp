// The values in a clue or a declaration: totals, runs of cells, and the `?` that leaves one open.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encodings/model/domain.hpp"
#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Nothing unless a `?` is next.
std::optional<Open> read_open_value(Scanner& scanner);

// A `?` may start a range or a choice: `?..12|15`. Then `before` holds the end of the range, `after` the other choices,
// and the place is that of the whole total.
std::optional<Open> read_open_total(Scanner& scanner);

// Throws InputError at the first `?`. Only the generator takes a puzzle that has one.
void refuse_open_values(const std::vector<Clue>& clues);

// An argument of a clue, without quotes. A `?` comes with the rest of its list or its total: "1 ? 3", "?..12".
std::string write_value(const Meaning& puzzle, const Clue& clue, std::size_t index);

// For a setter's rule: an int if that loses nothing, and otherwise a Numeral.
Argument numeral_argument(const std::string& spelling);

// 15, 10|15, 10..15 or a mixture; nothing if no number is next.
std::optional<Domain> read_total(Scanner& scanner);

int kings_moves_between(Cell a, Cell b);

// The cells after `from`, as far as `to`; nothing unless the two share a row, a column or a diagonal.
std::optional<Cells> straight_run(Cell from, Cell to);

}  // namespace satoku
