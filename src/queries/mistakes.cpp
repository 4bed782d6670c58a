#include "queries/mistakes.hpp"

#include <cstddef>
#include <optional>

#include "encodings/model/expressions.hpp"
#include "queries/search.hpp"

namespace satoku {

Mistakes find_mistakes(const Puzzle& puzzle, const PlacedDigits& digits, Job& job) {
  job.enter(Stage::building);
  Search search(puzzle, job);
  const auto solution_with = [&](const PlacedDigits& some) {
    return search.find(each(some, [&](const std::pair<Cell, int>& placed) {
      return search.numbering().literal(search.board().index_of(placed.first), placed.second);
    }));
  };
  if (solution_with(digits)) return {};
  std::optional<Assignment> witness = solution_with({});
  if (!witness) return {.puzzle_is_broken = true};

  Mistakes mistakes;
  for (const auto& [cell, digit] : digits) {
    if ((*witness)[search.board().index_of(cell)] == digit) continue;
    if (auto other = solution_with({{cell, digit}})) {
      witness = std::move(other);
    } else {
      mistakes.wrong.emplace_back(cell, digit);
    }
  }
  if (!mistakes.wrong.empty()) return mistakes;

  mistakes.conflicting = digits;
  for (const std::pair<Cell, int>& placed : digits) {
    PlacedDigits rest = mistakes.conflicting;
    std::erase(rest, placed);
    if (!solution_with(rest)) mistakes.conflicting = std::move(rest);
  }
  return mistakes;
}

}  // namespace satoku
