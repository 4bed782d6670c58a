// From a puzzle to its formula, and from a foreign model back to a solution.
#include "queries/formula.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "encodings/encode.hpp"
#include "puzzle/check.hpp"
#include "puzzle/culprit.hpp"

namespace satoku {
namespace {

[[noreturn]] void reject_model(const std::string& reason) {
  throw InputError("this model does not belong to the puzzle: " + reason,
                   "run the solver on what 'satoku dimacs' writes for this puzzle");
}

}  // namespace

Presolved presolve_clues(Board& board, Job& job) {
  job.enter(Stage::building);
  board.require_clues();
  job.enter(Stage::encoding);
  return blaming_clues(board, [&] { return Presolved(board.model()); });
}

Cnf encode_presolved(Board& board, Presolved& presolved, Job& job) {
  job.enter(Stage::encoding);
  Cnf cnf = blaming_clues(board, [&] { return encode(presolved); });
  job.record_formula(cnf);
  return cnf;
}

Cnf encode_clues(Board& board, Job& job) {
  Presolved presolved = presolve_clues(board, job);
  return encode_presolved(board, presolved, job);
}

std::vector<std::string> variable_map(const Board& board) {
  const Numbering numbering(board.model());
  std::vector<std::string> lines;
  for (const Cell cell : board.puzzle().entries()) {
    std::string line = board.puzzle().name_of(cell);
    for (const int value : board.digit(cell).domain()) {
      line += fmt::format(" {}={}", value, numbering.literal(board.index_of(cell), value).dimacs());
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<int> answer_variables(const Board& board) {
  const Numbering numbering(board.model());
  const std::vector<Variable>& variables = board.model().variables();
  std::vector<int> numbers;
  for (std::size_t index = 0; index < variables.size(); ++index) {
    if (variables[index].role != Role::answer) continue;
    for (const int value : variables[index].term.node().domain)
      numbers.push_back(numbering.literal(index, value).variable());
  }
  return numbers;
}

Assignment decode_model(const Board& board, const SolverOutput& output) {
  const Numbering numbering(board.model());
  Assignment assignment;
  for (const Cell cell : board.puzzle().entries()) {
    const std::string name = board.puzzle().name_of(cell);
    std::vector<int> chosen;
    for (const int value : board.digit(cell).domain()) {
      const int variable = numbering.literal(board.index_of(cell), value).variable();
      const std::optional<bool> truth = output.values.at(static_cast<std::size_t>(variable));
      if (!truth) reject_model(fmt::format("it leaves out variable {} ({} = {})", variable, name, value));
      if (*truth) chosen.push_back(value);
    }
    if (chosen.empty()) reject_model(fmt::format("it gives {} no value", name));
    if (chosen.size() > 1) reject_model(fmt::format("it gives {} both {} and {}", name, chosen[0], chosen[1]));
    assignment.push_back(chosen.front());
  }
  if (const std::vector<BrokenClue> broken = check(board.puzzle(), assignment, board.model().stop()); !broken.empty()) {
    reject_model(fmt::format("it breaks '{}' ({})", broken.front().text, broken.front().finding));
  }
  return assignment;
}

}  // namespace satoku
