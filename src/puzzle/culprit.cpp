#include "puzzle/culprit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "encodings/model/blame.hpp"

namespace satoku {
namespace {

// By node: the first clue that states it, or else the first that uses it, or else the number of clues.
std::vector<std::size_t> owners_of_nodes(const Model& model, const Exprs& statements) {
  std::vector<std::size_t> owners(model.nodes().size(), statements.size());
  const auto claim_statements = [&] {
    for (std::size_t clue = statements.size(); clue-- > 0;) {
      if (!statements[clue].term().is_constant()) owners[statements[clue].term().node().id] = clue;
    }
  };
  claim_statements();
  for (auto node = model.nodes().rbegin(); node != model.nodes().rend(); ++node) {
    for (const Node* arg : node->args) owners[arg->id] = std::min(owners[arg->id], owners[node->id]);
  }
  claim_statements();
  return owners;
}

// Houses and implied constraints belong to no clue. Without a suspect that does, it is the clue with the most words.
std::size_t culprit_of(const TooLarge& error, const Model& model, const Exprs& statements) {
  const std::vector<std::size_t> owners = owners_of_nodes(model, statements);
  if (const auto* traced = dynamic_cast<const NodeTooLarge*>(&error)) {
    for (const std::size_t id : traced->suspects()) {
      if (owners[id] < statements.size()) return owners[id];
    }
  }
  std::vector<std::size_t> words(statements.size() + 1);
  for (const Node& node : model.nodes()) {
    words[owners[node.id]] += node.args.size() + node.data.size() + node.domain.size();
  }
  words.pop_back();
  return static_cast<std::size_t>(std::ranges::max_element(words) - words.begin());
}

}  // namespace

void blame_clue(Board& board, const TooLarge& error) {
  const Exprs& statements = board.statements();
  if (statements.empty()) throw TooLarge(error);
  throw InputError(board.puzzle().clues[culprit_of(error, board.model(), statements)].place,
                   fmt::format("with this clue the puzzle is too large: {}", error.what()),
                   "use fewer cells, smaller numbers or fewer such clues");
}

}  // namespace satoku
