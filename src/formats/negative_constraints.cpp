// The importers spell out a negative constraint as `anti-consecutive`, or as `pairs` on each unmarked edge.
#include "formats/negative_constraints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

namespace satoku {

void refuse_marks_on_bans(const Puzzle& puzzle, std::span<const Clue> added) {
  for (const Clue& mark : added) {
    refuse_marks_on_bans(puzzle, mark.parts);
    const std::string& name = mark.rule->name;
    const bool is_dot = mark.rule->is("white-dot") || mark.rule->is("black-dot");
    if (mark.layer || (!is_dot && !mark.rule->is("x") && !mark.rule->is("v"))) continue;
    const auto bans_its_edge = [&](const Clue& ban) {
      if (ban.place.line > 0) return false;
      if (ban.rule->is("anti-consecutive")) return is_dot;
      return ban.rule->is("pairs") && std::ranges::is_permutation(ban.groups.front(), mark.groups.front());
    };
    if (std::ranges::any_of(puzzle.clues, bans_its_edge)) {
      throw InputError(mark.place,
                       fmt::format("this {} lies on an edge that the puzzle's negative constraint covers", name),
                       "draw it in the setting tool, or state the relation with `pairs`, which lifts no ban");
    }
  }
}

}  // namespace satoku
