#include "queries/mistakes.hpp"

#include <optional>

#include "encodings/model/expressions.hpp"
#include "queries/search.hpp"

namespace satoku {

PencilMarks marks_of(const PlacedDigits& digits) {
  return each(digits,
              [](const std::pair<Cell, int>& placed) { return std::pair(placed.first, Domain{placed.second}); });
}

Mistakes find_mistakes(const Meaning& puzzle, const PencilMarks& marks, Job& job) {
  job.enter(Stage::building);
  Search search(puzzle, job);
  const auto solution_with = [&](const PencilMarks& some) {
    Lits assumptions;
    for (const auto& [cell, digits] : some) {
      const auto literal = [&, index = search.board().index_of(cell)](int digit) {
        return search.numbering().literal(index, digit);
      };
      if (digits.fixed()) assumptions.push_back(literal(digits.min()));
      for (const int digit : digits.fixed() ? Domain() : puzzle.geometry.values() - digits)
        assumptions.push_back(~literal(digit));
    }
    return search.find(assumptions);
  };
  if (solution_with(marks)) return {};
  std::optional<Assignment> witness = solution_with({});
  if (!witness) return {.puzzle_is_broken = true};

  Mistakes mistakes;
  for (const auto& [cell, digits] : marks) {
    if (digits.contains((*witness)[search.board().index_of(cell)])) continue;
    if (auto other = solution_with({{cell, digits}})) {
      witness = std::move(other);
    } else {
      mistakes.wrong.emplace_back(cell, digits);
    }
  }
  if (!mistakes.wrong.empty()) return mistakes;

  mistakes.conflicting = marks;
  for (const std::pair<Cell, Domain>& mark : marks) {
    PencilMarks rest = mistakes.conflicting;
    std::erase(rest, mark);
    if (!solution_with(rest)) mistakes.conflicting = std::move(rest);
  }
  return mistakes;
}

}  // namespace satoku
