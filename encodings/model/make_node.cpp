#include "encodings/model/make_node.hpp"

#include <algorithm>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {

Term make_term(Node node, const Terms& args) {
  if (node.domain.fixed()) return node.domain.min();
  const auto open = std::ranges::find_if_not(args, &Term::is_constant);
  if (open == args.end()) return evaluate(node, each(args, [](Term arg) { return arg.constant(); }));
  Model& model = *open->node().model;
  node.args = each(args, [&](Term arg) { return &model.node_of(arg); });
  return Term(model.intern(std::move(node)));
}

Expr make_statement(Node node, const Terms& args) {
  node.domain = {0, 1};
  return Expr(make_term(std::move(node), args));
}

Terms args_of(const Node& node) {
  return each(node.args, [](const Node* arg) { return Term(*arg); });
}

void sort_by_key(Terms& terms) { std::ranges::sort(terms, {}, &Term::key); }

}  // namespace satoku
