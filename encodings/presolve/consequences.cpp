#include "encodings/presolve/consequences.hpp"

#include <map>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class Strengthener {
 public:
  explicit Strengthener(const Model& model) : model_(model) {}

  // `positive`: under an even number of negations.
  Expr strengthened(const Node& node, bool positive) {
    const std::pair key{node.id, positive};
    if (const auto known = done_.find(key); known != done_.end()) return known->second;
    Expr result{Term(node)};
    if (node.op == Op::negation) {
      result = !strengthened(*node.args[0], !positive);
    } else if (node.op == Op::conjunction) {
      result = all_of(each(node.args, [&](const Node* part) { return strengthened(*part, positive); }));
    }
    const auto found = model_.consequences().find(node.id);
    if (positive && found != model_.consequences().end()) result = result && found->second;
    return done_[key] = result;
  }

 private:
  const Model& model_;
  std::map<std::pair<std::size_t, bool>, Expr> done_;
};

}  // namespace

Exprs with_consequences(const Model& model, const Exprs& statements) {
  if (model.consequences().empty()) return statements;
  Strengthener strengthener(model);
  return each(statements, [&](Expr statement) {
    return statement.term().is_constant() ? statement : strengthener.strengthened(statement.term().node(), true);
  });
}

}  // namespace satoku
