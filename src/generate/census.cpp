// Solving is dear and relabelling is free, so the sample is a few random grids, each under many renamings of its
// digits.
#include "generate/census.hpp"

#include <cstddef>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "queries/random_solution.hpp"

namespace satoku {
namespace {

constexpr int sampled_solutions = 16;
constexpr int renamings_of_each = 32;

Exprs statements_of(const Slot& slot, Board& board) {
  return each(slot, [&](const Offer& offer) { return board.statement(offer.clue); });
}

}  // namespace

std::vector<Assignment> sample_grids(const Puzzle& puzzle, Dice& dice, Job& job) {
  const Puzzle bare{.geometry = puzzle.geometry};
  const Domain& digits = bare.geometry.digits;
  Search search(bare, job);
  std::vector<Assignment> grids;
  for (int solved = 0; solved < sampled_solutions; ++solved) {
    const std::optional<Assignment> solution = random_solution(search, dice);
    if (!solution) throw SelfCheckFailed("a puzzle has a solution, but its houses have none");
    for (int renamed = 0; renamed < renamings_of_each; ++renamed) {
      const std::vector<int> names = shuffled(digits.values(), dice);
      Assignment grid = each(*solution, [&](int digit) { return names[digits.rank(digit)]; });
      for (const Unknown& unknown : puzzle.unknowns) {
        for (int i = 0; i < unknown.height * unknown.width; ++i)
          grid.push_back(unknown.domain[dice() % unknown.domain.size()]);
      }
      grids.push_back(std::move(grid));
    }
  }
  return grids;
}

std::vector<int> census(const Puzzle& puzzle, const Slot& slot, const std::vector<Assignment>& grids) {
  Board board(puzzle);
  const Exprs statements = statements_of(slot, board);
  std::vector<int> counts(slot.size());
  for (const Assignment& grid : grids) {
    const Evaluator evaluator(board.model(), grid);
    for (std::size_t i = 0; i < slot.size(); ++i) counts[i] += evaluator.holds(statements[i]) ? 1 : 0;
  }
  return counts;
}

Slot separating(const Puzzle& puzzle, const Slot& slot, const Assignment& solution, const Assignment* rival) {
  Board board(puzzle);
  const Exprs statements = statements_of(slot, board);
  const Evaluator in_solution(board.model(), solution);
  const Evaluator in_rival(board.model(), rival != nullptr ? *rival : solution);
  Slot kept;
  for (std::size_t i = 0; i < slot.size(); ++i) {
    if (in_solution.holds(statements[i]) && (rival == nullptr || !in_rival.holds(statements[i])))
      kept.push_back(slot[i]);
  }
  return kept;
}

}  // namespace satoku
