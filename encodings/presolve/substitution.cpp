#include "encodings/presolve/substitution.hpp"

#include <cstddef>
#include <map>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class Substitution {
 public:
  // `rebuilt` has had its parts exchanged. `positive`: under an even number of negations.
  using Exchange = std::function<Expr(const Node& node, Expr rebuilt, bool positive)>;

  explicit Substitution(Exchange exchange) : exchange_(std::move(exchange)) {}

  Exprs in(const Exprs& statements) {
    return each(statements, [&](Expr one) { return one.term().is_constant() ? one : in(one.term().node(), true); });
  }

 private:
  Expr in(const Node& node, bool positive) {
    const std::pair key{node.id, positive};
    if (const auto known = done_.find(key); known != done_.end()) return known->second;
    Expr rebuilt{Term(node)};
    if (node.op == Op::negation) {
      rebuilt = !in(*node.args[0], !positive);
    } else if (node.op == Op::conjunction) {
      rebuilt = all_of(each(node.args, [&](const Node* part) { return in(*part, positive); }));
    }
    return done_[key] = exchange_(node, rebuilt, positive);
  }

  Exchange exchange_;
  std::map<std::pair<std::size_t, bool>, Expr> done_;
};

}  // namespace

Exprs with_consequences(const Model& model, const Exprs& statements) {
  if (model.consequences().empty() && model.equivalents().empty()) return statements;
  const auto simplified = [&](const Node& node, Expr rebuilt, bool /*positive*/) {
    const auto found = model.equivalents().find(node.id);
    return found != model.equivalents().end() ? found->second : rebuilt;
  };
  const auto strengthened = [&](const Node& node, Expr rebuilt, bool positive) {
    const auto found = model.consequences().find(node.id);
    return positive && found != model.consequences().end() ? rebuilt && found->second : rebuilt;
  };
  return Substitution(strengthened)
      .in(model.equivalents().empty() ? statements : Substitution(simplified).in(statements));
}

Exprs restated(const Exprs& statements, const std::function<std::optional<Expr>(const Node&)>& equivalent) {
  const auto exchanged = [&](const Node& node, Expr rebuilt, bool /*positive*/) {
    return node.op == Op::negation || node.op == Op::conjunction ? rebuilt : equivalent(node).value_or(rebuilt);
  };
  return Substitution(exchanged).in(statements);
}

}  // namespace satoku
