// What is legal, but far more often a slip than meant. Each is refused, and the remedy has a way to say the same
// plainly.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "language/expression/syntax.hpp"
#include "puzzle/board.hpp"
#include "rules/repeats.hpp"

namespace satoku {

struct Reading;

// At the end of a clue, it says that the clue has no slip.
inline constexpr std::string_view as_written_mark = "(as written)";

// These throw InputError. The expression is resolved, and the clue is the last that was read.
void refuse_slips(const Syntax& expression);
void refuse_slips(const Clue& clue, Reading& reading);
void refuse_slips(const Clue& clue, const Definition& definition, Reading& reading);

// Why a clue of a built-in rule needs the mark, even with every cell spelt out.
std::optional<InputError> slip_in(const Clue& clue, const Meaning& puzzle);

// repeated_cells.cpp: a cell that is named twice.

// One cell of a list, or a stretch such as r1c1-r1c4.
struct WrittenRun {
  Cells cells;
  bool is_stretch = false;
  Place place;
};

// Each cell touches the next, and the last is the first again.
bool closes_loop(const Cells& cells);

// Of a clue of a built-in rule, however its cells are written.
std::optional<InputError> slip_in_cells(const Clue& clue, const Meaning& puzzle);

// What only the spelling gives away. A cell that is written out twice may well be meant to count twice.
std::optional<InputError> slip_in_runs(std::span<const WrittenRun> list, Repeats repeats, const Meaning& puzzle);

// stray_values.cpp: a number that was meant as several.
class StrayValues {
 public:
  // The functions require that the puzzle has its geometry and its unknowns.
  explicit StrayValues(const Meaning& puzzle) : puzzle_(puzzle) {}

  std::optional<InputError> slip_in(const Clue& clue);  // of a built-in rule
  std::optional<InputError> slip_in(const Clue& clue, const Definition& definition);

 private:
  Board& board() { return board_ ? *board_ : board_.emplace(puzzle_); }
  Domain values_of(const Cells& cells, const Layer* layer);
  std::optional<bool> depends_on_grid(const Clue& clue);

  const Meaning& puzzle_;
  std::optional<Board> board_;  // to try a layer or a setter's rule
};

// list_use.cpp: what resolved syntax does with a list of cells.
struct ListUse {
  bool counted = false;   // as by `sum` or `distinct`
  bool measured = false;  // by `len`
  bool ordered = false;   // as by `pairs` or an index
  int window = 0;         // the widest of `windows` and `pairs`

  Repeats repeats() const;

  // What goes wrong if the list is a loop that ends with its first cell.
  std::optional<InputError> slip_in_loop(const Place& place) const;
};

ListUse use_of_parameter(const Definition& definition, std::size_t parameter);

// Throws InputError if the expression misuses such a loop that is spelt out, in place or under a name.
void refuse_counted_loops(const Syntax& expression);

}  // namespace satoku
