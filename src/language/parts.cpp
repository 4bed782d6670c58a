#include "language/parts.hpp"

#include <algorithm>
#include <memory>
#include <set>

#include "encodings/model/expressions.hpp"
#include "language/write.hpp"
#include "puzzle/call.hpp"

namespace satoku {
namespace {

constexpr std::size_t most_parts_of_a_requirement = 400;  // each goes through the whole loop to find its item

std::vector<Clue> demanded_by(const Clue& clue, Requirements requirements, Board& board) {
  const std::vector<Demand> demands = clue.rule->demands(board, std::nullopt);
  std::set<Cell> cells;
  for (const Demand& demand : demands) cells.insert(demand.cells.begin(), demand.cells.end());
  const bool is_list =
      cells.size() < board.geometry().cells().size() && std::ranges::any_of(demands, &Demand::is_of_loop);
  if ((!is_list && requirements != Requirements::split) || demands.size() < 2 ||
      demands.size() > most_parts_of_a_requirement)
    return {clue};
  return each(demands, [&](const Demand& demand) {
    const auto rule = std::make_shared<Rule>(*clue.rule);
    rule->build = [whole = clue.rule, item = demand.item](const Call& call) {
      return all_of(each(whole->demands(call.board(), item), [](const Demand& own) { return own.holds; }));
    };
    rule->mentions = [named = demand.cells](const Meaning&) { return Mentions{.cells = named}; };
    rule->finding = nullptr;
    rule->demands = nullptr;
    Clue part = clue;
    part.rule = rule;
    part.text = "require " + demand.expression;
    return part;
  });
}

}  // namespace

std::vector<Clue> one_by_one(const Clue& clue, Board& board) {
  const ListTraits& traits = clue.rule->traits;
  if (clue.groups.size() != 1 || !clue.drawings.empty() || clue.groups[0].size() < 2 || clue.step != Step{} ||
      !(clue.rule->numbers_before_each_cell == clue.arguments.size() ||
        (traits.window && traits.any_order && traits.window(Call(board, clue)) == 1))) {
    return {clue};
  }
  return each(clue.groups[0], [&](Cell cell) {
    Clue one = clue;
    one.groups = {{cell}};
    one.style.reset();
    one.text = write_clue(board.puzzle(), one);
    one.style = clue.style;
    one.is_part = true;
    return one;
  });
}

Puzzle in_parts(const Puzzle& puzzle, Requirements requirements, const std::stop_token& stop) {
  Board board(puzzle, stop);
  Puzzle result = puzzle;
  result.clues.clear();
  for (const Clue& clue : puzzle.clues) {
    const bool is_split = clue.rule->demands && requirements != Requirements::whole && clue.origin != Origin::library;
    if (is_split) board.statement(clue);  // its errors come first
    for (Clue& part : is_split ? demanded_by(clue, requirements, board) : one_by_one(clue, board))
      result.clues.push_back(std::move(part));
  }
  return result;
}

std::vector<Clue> rejoined(const std::vector<Clue>& parts) {
  const auto are_of_one_clue = [](const Clue& a, const Clue& b) {
    return a.is_part && b.is_part && a.place.line == b.place.line && a.place.column == b.place.column &&
           a.rule == b.rule && a.arguments == b.arguments && a.layer == b.layer && a.origin == b.origin;
  };
  std::vector<Clue> clues;
  for (const Clue& part : parts) {
    if (clues.empty() || !are_of_one_clue(clues.back(), part)) {
      clues.push_back(part);
    } else {
      clues.back().groups[0].push_back(part.groups[0][0]);
    }
  }
  return clues;
}

}  // namespace satoku
