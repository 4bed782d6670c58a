// With a switch on each clue, the model shows which clues are read, and the solver can choose the marks with the grid.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "generate/stages.hpp"
#include "puzzle/board.hpp"
#include "queries/random_solution.hpp"

namespace satoku {
namespace {

Offers between_neighbours(const std::shared_ptr<const Rule>& rule, const Geometry& geometry) {
  if (placed_as(*rule) != Form::edge || !std::ranges::all_of(rule->parameters, &Parameter::optional)) return {};
  const std::vector<Argument> defaults(rule->parameters.size());
  std::vector<Cells> edges = geometry.edges();
  std::ranges::sort(edges);
  return each(edges, [&](const Cells& edge) { return Offer{{.rule = rule, .arguments = defaults, .groups = {edge}}}; });
}

// The first filling of each blank stands for them all.
Offers offers_read_by(const Puzzle& fixed, const std::vector<Offers>& blanks, const Job& job) {
  Puzzle puzzle = fixed;
  for (const Offers& blank : blanks) puzzle.clues.push_back(blank.front().clue);
  Board board(puzzle, job.stop(), Switched::clues);
  board.statements();
  std::vector<bool> is_read(board.model().nodes().size());
  for (const Node& node : board.model().nodes()) {
    for (const Node* argument : node.args) is_read[argument->id] = true;
  }
  Offers offers;
  for (std::size_t i = 0; i < blanks.size(); ++i) {
    const Term its_switch = board.switches()[fixed.clues.size() + i];
    if (is_read[its_switch.node().id]) offers.insert(offers.end(), blanks[i].begin(), blanks[i].end());
  }
  return offers;
}

}  // namespace

Offers possible_marks(const Puzzle& fixed, const std::vector<Offers>& holes, const std::vector<ClueKind>& kinds,
                      const Job& job) {
  std::vector<Offers> blanks = holes;
  for (const ClueKind& kind : kinds) blanks.push_back(between_neighbours(kind.rule, fixed.geometry));
  std::erase_if(blanks, [](const Offers& blank) { return blank.empty(); });
  return offers_read_by(fixed, blanks, job);
}

std::optional<Assignment> markable_grid(const Puzzle& fixed, const Offers& marks, Dice& dice, Job& job) {
  if (marks.empty()) {  // switches would hide the clues from presolve
    Search search(fixed, job);
    return random_solution(search, dice);
  }
  const Puzzle puzzle = with_offers(fixed, marks);
  Search search(puzzle, job, Switched::clues);
  Lits fixed_are_on;
  for (std::size_t clue = 0; clue < fixed.clues.size(); ++clue) {
    fixed_are_on.push_back(search.numbering().literal(search.board().first_switch() + clue, 1));
  }
  return random_solution(search, dice, fixed_are_on);
}

// A 1 beside a 2 earns either Kropki dot. Chance picks one, unless the skeleton has a hole there.
Offers earned_marks(const Puzzle& fixed, const Offers& marks, const Assignment& grid, Dice& dice, const Job& job) {
  Offers earned = shuffled(separating(fixed, marks, grid, nullptr, job), dice);
  std::stable_partition(earned.begin(), earned.end(), [](const Offer& offer) { return offer.hole.has_value(); });
  for (std::ptrdiff_t i = std::ssize(earned) - 1; i >= 0; --i) {
    Offers others = earned;
    others.erase(others.begin() + i);
    if (obeys(with_offers(fixed, others), grid, job)) earned = std::move(others);
  }
  return earned;
}

}  // namespace satoku
