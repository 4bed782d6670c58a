// Evaluates each house and clue on its own, and words what is wrong.
#include "puzzle/check.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <map>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/drawn_unknowns.hpp"

namespace satoku {
namespace {

// "5 repeats in r1c1 r1c7"; empty if nothing does.
std::string repeats_in_house(const Cells& house, const Board& board, const Assignment& assignment) {
  std::map<int, std::vector<std::string>> holders;
  for (const Cell cell : house) holders[assignment.at(board.index_of(cell))].push_back(to_string(cell));
  if (board.geometry().may_be_empty) holders.erase(empty_value);
  std::vector<std::string> repeats;
  for (const auto& [digit, cells] : holders) {
    if (cells.size() > 1) repeats.push_back(fmt::format("{} repeats in {}", digit, fmt::join(cells, " ")));
  }
  return fmt::to_string(fmt::join(repeats, "; "));
}

}  // namespace

std::string finding_of(const Call& call, const Evaluator& evaluator) {
  if (call.drawn_sheet() != 0) return finding_on(call, network_of(call.board(), call.drawn_sheet()), evaluator);
  if (call.layer() != nullptr && call.layer()->defined) {
    call.statement();  // reads every value that the rule needs
    if (!evaluator.holds(call.values_defined())) return fmt::format("{} is undefined for a cell", call.layer()->name);
  }
  if (call.rule().finding) return call.rule().finding(call, evaluator);
  if (call.values().empty()) return "does not hold";
  const auto groups = each(call.value_groups(), [&](const Terms& group) {
    return fmt::to_string(fmt::join(each(group, [&](Term term) { return evaluator.value(term); }), " "));
  });
  return fmt::format("{} {}", call.plural(), fmt::join(groups, " / "));
}

std::vector<BrokenClue> check(const Puzzle& puzzle, const Assignment& assignment, const std::stop_token& stop) {
  Board board(puzzle, stop);
  std::vector<BrokenClue> broken;

  for (const House& house : puzzle.geometry.houses()) {
    const std::string finding = repeats_in_house(house.cells, board, assignment);
    if (!finding.empty()) broken.push_back({{}, house.name, finding});
  }

  const Evaluator evaluator(board.model(), assignment);
  for (int sheet = 1; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    const Unknown& unknown = puzzle.unknowns[sheet - 1];
    for (const auto& [holds, fault, cells] : unknown.is_drawn() ? laws_of(board, sheet) : std::vector<Law>()) {
      if (evaluator.holds(holds)) continue;
      std::string finding = fault;
      for (const Cell cell : cells) finding += " " + to_string(cell);
      broken.push_back({{}, unknown.name, finding});
      break;  // one fault breaks several laws
    }
  }

  auto statement = board.statements().begin();
  for (const Clue& clue : puzzle.clues) {
    if (evaluator.holds(*statement++)) continue;
    broken.push_back({clue.place, clue.text, finding_of(Call(board, clue), evaluator)});
  }
  return broken;
}

}  // namespace satoku
