// Evaluates each house and clue on its own, and words what is wrong.
#include "puzzle/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/fixpoint.hpp"
#include "puzzle/call.hpp"
#include "puzzle/chosen_lists.hpp"
#include "puzzle/drawn_unknowns.hpp"

namespace satoku {
namespace {

// "5 repeats in r1c1 r1c7"; empty if nothing does.
std::string repeats_in_house(const Cells& house, const Board& board, const Assignment& assignment) {
  std::map<int, std::vector<std::string>> holders;
  for (const Cell cell : house) holders[assignment.at(board.index_of(cell))].push_back(to_string(cell));
  holders.erase(unfilled);
  if (board.geometry().may_be_empty) holders.erase(empty_value);
  std::vector<std::string> repeats;
  for (const auto& [digit, cells] : holders) {
    if (cells.size() > 1) repeats.push_back(fmt::format("{} repeats in {}", digit, fmt::join(cells, " ")));
  }
  return fmt::to_string(fmt::join(repeats, "; "));
}

Assignment with_givens(const Meaning& puzzle, Assignment assignment) {
  for (const Clue& clue : puzzle.clues) {
    const Domain* const values = given_digits(clue);
    if (values == nullptr) continue;
    int& entry = assignment.at(puzzle.geometry.index_of(clue.groups.front().front()));
    if (entry == unfilled && values->fixed() && puzzle.geometry.values().includes(*values)) entry = values->min();
  }
  return assignment;
}

// The evaluator needs a value everywhere. It is not asked about a statement that reads one of these.
Assignment with_stand_ins(const Model& model, Assignment assignment) {
  for (std::size_t i = 0; i < assignment.size(); ++i) {
    if (assignment[i] == unfilled) assignment[i] = model.variables()[i].term.domain().min();
  }
  return assignment;
}

// Nothing if the statement reads no unfilled value. Otherwise what is wrong so far, which may be empty.
std::optional<std::string> finding_so_far(Expr statement, const Board& board, const Assignment& assignment) {
  const Model& model = board.model();
  const Nodes nodes = nodes_under(model, {statement});
  Exprs known{statement};
  std::vector<std::string> digits;
  bool has_gap = false;
  for (std::size_t i = 0; i < assignment.size(); ++i) {
    const Term term = model.variables()[i].term;
    if (term.is_constant() || !std::ranges::binary_search(nodes, term.node().id, {}, &Node::id)) continue;
    has_gap = has_gap || assignment[i] == unfilled;
    if (assignment[i] == unfilled) continue;
    known.push_back(term == assignment[i]);
    if (i < board.geometry().cells().size())
      digits.push_back(fmt::format("{}={}", to_string(board.geometry().cells()[i]), assignment[i]));
  }
  if (!has_gap) return std::nullopt;
  if (Fixpoint(model).require(known)) return "";
  constexpr std::size_t most_listed = 12;
  if (digits.size() > most_listed) return "cannot hold with the digits so far";
  return fmt::format("cannot hold{}{}", digits.empty() ? "" : " with ", fmt::join(digits, " "));
}

}  // namespace

std::string finding_of(const Call& call, const Evaluator& evaluator) {
  if (call.drawing() != nullptr) return finding_on(call, network_of(call.board(), call.drawing()->sheet), evaluator);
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

std::vector<BrokenClue> check(const Meaning& puzzle, const Assignment& entered, const std::stop_token& stop) {
  Board board(puzzle, stop);
  const Assignment assignment = with_givens(puzzle, entered);
  const bool is_full = std::ranges::count(assignment, unfilled) == 0;
  std::vector<BrokenClue> broken;

  for (const House& house : puzzle.geometry.houses()) {
    const std::string finding = repeats_in_house(house.cells, board, assignment);
    if (!finding.empty()) broken.push_back({{}, house.name, finding});
  }

  const Evaluator evaluator(board.model(), with_stand_ins(board.model(), assignment));
  for (int sheet = 1; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    const Unknown& unknown = puzzle.unknown(sheet);
    const auto is_unfilled = [&](Cell entry) { return assignment[board.index_of(entry)] == unfilled; };
    if (!unknown.is_drawn() || std::ranges::any_of(puzzle.entries(sheet), is_unfilled)) continue;
    for (const auto& [holds, demand, fault, cells, is_implied] : laws_of(board, sheet)) {
      if (evaluator.holds(holds)) continue;
      std::string finding = fault;
      for (const Cell cell : cells) finding += " " + to_string(cell);
      broken.push_back({{}, unknown.name, finding});
      break;  // one fault breaks several laws
    }
  }

  auto next = board.statements().begin();
  for (const Clue& clue : puzzle.clues) {
    const Expr statement = *next++;
    if (const auto finding = is_full ? std::nullopt : finding_so_far(statement, board, assignment)) {
      if (!finding->empty()) broken.push_back({clue.place, clue.text, *finding});
    } else if (!evaluator.holds(statement)) {
      broken.push_back({clue.place, clue.text, finding_of(Call(board, clue), evaluator)});
    }
  }
  return broken;
}

}  // namespace satoku
