#include "encodings/presolve/domains.hpp"

#include <algorithm>

namespace satoku {

Nodes nodes_under(const Model& model, const Exprs& statements) {
  std::vector<bool> needed(model.nodes().size());
  for (const Expr statement : statements) {
    if (!statement.term().is_constant()) needed[statement.term().node().id] = true;
  }
  Nodes nodes;
  for (auto node = model.nodes().rbegin(); node != model.nodes().rend(); ++node) {
    if (!needed[node->id]) continue;
    nodes.push_back(&*node);
    for (const Node* arg : node->args) needed[arg->id] = true;
  }
  std::ranges::reverse(nodes);
  return nodes;
}

}  // namespace satoku
