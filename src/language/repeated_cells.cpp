// Finds a cell that a clue names twice by a slip: the corner of two runs, the end of a loop, the circle of an arrow.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "language/slips.hpp"
#include "language/values.hpp"

namespace satoku {
namespace {

bool are_one_step_apart(Cell a, Cell b) { return a.sheet == 0 && b.sheet == 0 && kings_moves_between(a, b) == 1; }

std::optional<InputError> slip_in_arrow(const Clue& clue, const Meaning& puzzle) {
  const bool has_pill = clue.rule->is("pill-arrow");
  if ((!has_pill && !clue.rule->is("arrow")) || !clue.drawings.empty()) return std::nullopt;
  const Cells all = cells_named(clue);
  const auto shaft = all.begin() + (has_pill ? std::ssize(clue.groups.front()) : 1);
  const auto shared = std::find_first_of(shaft, all.end(), all.begin(), shaft);
  if (shared == all.end()) return std::nullopt;
  const char* const bulb = has_pill ? "pill" : "circle";
  return InputError(clue.place,
                    fmt::format("{} is in the {}, and would count on the arrow too", puzzle.name_of(*shared), bulb),
                    fmt::format("name only the cells of the arrow that lie outside the {}", bulb));
}

}  // namespace

bool closes_loop(const Cells& cells) {
  return cells.size() > 3 && cells.front() == cells.back() && cells[1] != cells[cells.size() - 2] &&
         std::ranges::adjacent_find(cells, std::not_fn(are_one_step_apart)) == cells.end();
}

std::optional<InputError> slip_in_cells(const Clue& clue, const Meaning& puzzle) {
  if (auto slip = slip_in_arrow(clue, puzzle)) return slip;
  for (const Cells& cells : clue.groups) {
    if (cells.size() < 2) continue;
    const Repeats repeats = repeats_under(*clue.rule);
    if (repeats == Repeats::counted && closes_loop(cells)) {
      return InputError(clue.place,
                        fmt::format("{} closes the loop, and would count twice", puzzle.name_of(cells.front())),
                        how_to_write_loop(*clue.rule));
    }
    if (const auto twice = std::ranges::adjacent_find(cells); repeats == Repeats::steps && twice != cells.end()) {
      return InputError(clue.place, fmt::format("{} is named again, and would follow itself", puzzle.name_of(*twice)),
                        "name it once, as in r1c1-r1c4-r3c4");
    }
  }
  return std::nullopt;
}

std::optional<InputError> slip_in_runs(std::span<const WrittenRun> list, Repeats repeats, const Meaning& puzzle) {
  if (repeats == Repeats::harmless) return std::nullopt;
  std::set<Cell> passed;  // by the stretches so far
  const WrittenRun* previous = nullptr;
  for (const WrittenRun& run : list) {
    const auto named_again = [&](Cell cell) {
      return InputError(run.place, fmt::format("{} is named again here, and would count twice", puzzle.name_of(cell)),
                        "name it once, as in r1c1-r1c4-r3c4, and give a branch a clue of its own");
    };
    if (const Cell first = run.cells.front(); previous != nullptr) {
      const Cell last = previous->cells.back();
      const bool stutters = last == first && (previous->is_stretch || run.is_stretch);
      const bool branches = run.is_stretch && passed.contains(first) && !are_one_step_apart(last, first);
      if (stutters || branches) return named_again(first);
    }
    for (const Cell cell : run.cells) {
      if (run.is_stretch && !passed.insert(cell).second && repeats == Repeats::counted) return named_again(cell);
    }
    previous = &run;
  }
  return std::nullopt;
}

}  // namespace satoku
