// Solving is dear and relabelling is free, so the sample is a few random grids, each under many renamings of its
// digits.
#include <cstddef>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "generate/stages.hpp"
#include "queries/random_solution.hpp"

namespace satoku {
namespace {

constexpr int sampled_solutions = 16;
constexpr int renamings_of_each = 32;

}  // namespace

Exprs statements_of(std::span<const Offer> offers, Board& board) {
  return each(offers, [&](const Offer& offer) { return board.statement(offer.clue); });
}

std::vector<Assignment> sample_grids(const Puzzle& puzzle, Dice& dice, Job& job) {
  const Puzzle bare{{.geometry = puzzle.geometry}};
  const Domain& digits = bare.geometry.digits;
  Search search(bare, job);
  std::vector<Assignment> grids;
  for (int solved = 0; solved < sampled_solutions; ++solved) {
    const std::optional<Assignment> solution = random_solution(search, dice);
    if (!solution) throw SelfCheckFailed("a puzzle has a solution, but its houses have none");
    for (int renamed = 0; renamed < renamings_of_each; ++renamed) {
      const std::vector<int> names = shuffled(digits.values(), dice);
      Assignment grid =
          each(*solution, [&](int digit) { return digits.contains(digit) ? names[digits.rank(digit)] : empty_value; });
      int sheet = 0;
      for (const Unknown& unknown : puzzle.unknowns) {
        for (std::size_t left = puzzle.entries(++sheet).size(); left > 0; --left)
          grid.push_back(unknown.domain[dice() % unknown.domain.size()]);
      }
      grids.push_back(std::move(grid));
    }
  }
  return grids;
}

std::vector<int> census(const Puzzle& puzzle, const Offers& offers, const std::vector<Assignment>& grids,
                        const Job& job) {
  Board board(puzzle, job.stop());
  const Exprs statements = statements_of(offers, board);
  std::vector<int> counts(offers.size());
  for (const Assignment& grid : grids) {
    throw_if_stopped(job.stop());
    const Evaluator evaluator(board.model(), grid);
    for (std::size_t i = 0; i < offers.size(); ++i) counts[i] += evaluator.holds(statements[i]) ? 1 : 0;
  }
  return counts;
}

std::optional<Assignment> quick_solution(const Puzzle& puzzle, std::uint64_t conflicts, Job& job,
                                         const Assignment* other_than) try {
  Search search(puzzle, job);
  search.limit_conflicts(conflicts);
  if (other_than != nullptr) search.exclude(*other_than);
  return search.find();
} catch (const OutOfConflicts&) {
  return std::nullopt;
}

bool obeys(const Puzzle& puzzle, const Assignment& grid, const Job& job) {
  Board board(puzzle, job.stop());
  board.require_clues();
  return Evaluator(board.model(), grid).satisfied();
}

Offers separating(const Puzzle& puzzle, const Offers& offers, const Assignment& solution, const Assignment* rival,
                  const Job& job) {
  Board board(puzzle, job.stop());
  const Exprs statements = statements_of(offers, board);
  const Evaluator in_solution(board.model(), solution);
  const Evaluator in_rival(board.model(), rival != nullptr ? *rival : solution);
  Offers kept;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (in_solution.holds(statements[i]) && (rival == nullptr || !in_rival.holds(statements[i])))
      kept.push_back(offers[i]);
  }
  return kept;
}

}  // namespace satoku
