#include "puzzle/switches.hpp"

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku {

std::size_t first_switch(const Board& board) {
  return board.switches().empty() ? board.model().variables().size()
                                  : static_cast<std::size_t>(board.switches().front().node().data.front());
}

Expr is_present(const Board& board, const Clue& clue) {
  if (board.switches().empty()) return true;
  return board.switches().at(static_cast<std::size_t>(&clue - board.puzzle().clues.data())) == 1;
}

std::vector<bool> clues_reading_others(Board& board) {
  const Exprs& statements = board.statements();
  const std::size_t first = first_switch(board);
  std::vector<bool> reads;  // by node; a node comes after its arguments
  for (const Node& node : board.model().nodes()) {
    const bool is_switch = node.op == Op::variable && static_cast<std::size_t>(node.data.front()) >= first;
    reads.push_back(is_switch || std::ranges::any_of(node.args, [&](const Node* arg) { return reads[arg->id]; }));
  }
  return each(statements,
              [&](Expr statement) { return !statement.term().is_constant() && reads[statement.term().node().id]; });
}

}  // namespace satoku
