// Gives each statement a literal that is equivalent to it, and each term a Number.
#include "encodings/plain/plain.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <optional>

#include "encodings/cnf/numbering.hpp"
#include "encodings/model/blame.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/plain/canonical.hpp"
#include "encodings/plain/globals.hpp"
#include "encodings/plain/graphs.hpp"

namespace satoku::plain {
namespace {

// No call has two arguments that make gates, since the variables' numbers would then depend on the compiler.
class Translation {
 public:
  explicit Translation(const Model& model)
      : model_(model),
        circuit_(model.stop()),
        order_(model),
        numbers_(model.nodes().size()),
        literals_(model.nodes().size()),
        required_(model.nodes().size()) {}

  Cnf run() {
    declare_variables();
    Ledger ledger(circuit_.cnf());
    for (const Requirement& requirement : model_.requirements()) {
      const Term statement = requirement.statement.term();
      const auto imply = [&] { circuit_.add({~literal(requirement.guard), literal(requirement.statement)}); };
      if (statement.is_constant()) {
        imply();
      } else {
        ledger.charge(statement.node(), [&] { requirement.guard.is_true() ? require(statement.node()) : imply(); });
      }
    }
    return circuit_.take();
  }

 private:
  void declare_variables() {
    const Numbering numbering(model_);
    for (int declared = 0; declared < numbering.size(); ++declared) circuit_.fresh();
    for (std::size_t index = 0; index < model_.variables().size(); ++index) {
      const Node& node = model_.variables()[index].term.node();
      const Lits lits = each(node.domain, [&](int value) { return numbering.literal(index, value); });
      circuit_.add(lits);
      require_at_most_one(circuit_, lits);
      numbers_[node.id] = one_hot(circuit_, node.domain, [lits, &node](int v) { return lits[node.domain.rank(v)]; });
    }
  }

  void require(const Node& statement) {
    if (required_[statement.id]) return;
    required_[statement.id] = true;
    if (statement.op == Op::conjunction) {
      for (const std::size_t at : order_.places(statement)) require(*statement.args[at]);
    } else if (statement.op == Op::distinct) {
      require_distinct(circuit_, operands(statement));
    } else {
      circuit_.add({literal(statement)});
    }
  }

  Lit literal(Expr statement) {
    return statement.term().is_constant() ? Lit::constant(statement.is_true()) : literal(statement.term().node());
  }

  Lit literal(const Node& statement) {
    if (!statement.is_statement()) return number(statement)->is(1);
    std::optional<Lit>& known = literals_[statement.id];
    if (!known) known = define_statement(statement);
    return *known;
  }

  const NumberPtr& number(const Node& term) {
    NumberPtr& known = numbers_[term.id];
    if (!known) known = term.is_statement() ? zero_or_one(circuit_, literal(term)) : define_number(term);
    return known;
  }

  Lits conditions(const Node& node) {
    return each(order_.places(node), [&](std::size_t at) { return literal(*node.args[at]); });
  }
  Numbers operands(const Node& node) {
    return each(order_.places(node), [&](std::size_t at) { return number(*node.args[at]); });
  }
  bool is_exchanged(const Node& node) const { return order_.places(node).front() != 0; }

  Elimination& elimination(const Node& graph) {
    if (const auto known = graphs_.find(graph.id); known != graphs_.end()) return known->second;
    return graphs_.try_emplace(graph.id, circuit_, conditions(graph), graph.data).first->second;
  }

  Lit define_statement(const Node& node) {
    if (node.op == Op::negation) return ~literal(*node.args[0]);
    if (node.op == Op::conjunction) return circuit_.all(conditions(node));
    if (node.op == Op::joined) return elimination(*node.args[0]).joined(node.data[0], node.data[1]);
    if (node.op == Op::acyclic) return ~has_cycle(circuit_, node.data.back(), conditions(node), node.data);
    const Numbers xs = operands(node);
    switch (node.op) {
      case Op::member:
        return xs[0]->in(Domain(node.data));
      case Op::equal:
        return equal(xs[0], is_exchanged(node) ? -node.data[0] : node.data[0], xs[1]);
      case Op::less_equal:
        return less_equal(xs[0], node.data[0], xs[1]);
      case Op::distinct:
        return ~has_repeat(circuit_, xs);
      default:
        return is_accepted(circuit_, *node.automaton, xs, model_.stop());
    }
  }

  // x + k <= y
  Lit less_equal(const NumberPtr& x, int k, const NumberPtr& y) {
    return sum_at_least(circuit_, *scaled(circuit_, x, -1), *y, k);
  }

  // x + k == y
  Lit equal(const NumberPtr& x, int k, const NumberPtr& y) {
    if (x->view() == Number::View::order || y->view() == Number::View::order) {
      return circuit_.all({less_equal(x, k, y), less_equal(y, -k, x)});
    }
    return related(circuit_, *x, *y, each(x->values(), [&](int value) { return std::pair(value, value + k); }));
  }

  NumberPtr define_number(const Node& node) {
    if (node.op == Op::constant) return constant(circuit_, node.data[0]);
    if (node.op == Op::components) return elimination(node).component_count();
    if (node.op == Op::first_true) return first_holding(circuit_, conditions(node), node.data);
    if (node.op == Op::linear) return define_sum(node);
    const Numbers xs = operands(node);
    switch (node.op) {
      case Op::maximum:
        return ordered(circuit_, node.domain, [this, xs](int value) {
          return circuit_.any(each(xs, [&](const NumberPtr& x) { return x->at_least(value); }));
        });
      case Op::table:
        return define_table(node, xs);
      case Op::element:
        return item_at(circuit_, node.domain, xs[0], each(xs[0]->values(), [&](int index) {
                         const Node* item = indexed_arg(node, index);
                         return item != nullptr ? number(*item) : constant(circuit_, 0);
                       }));
      default:
        return steps_home(circuit_, xs, node.data[0]);
    }
  }

  // Like weights are added first, so that partial sums have few values.
  NumberPtr define_sum(const Node& node) {
    std::vector<std::size_t> places = order_.places(node);
    std::ranges::stable_sort(places, {}, [&](std::size_t at) { return std::abs(node.data[at]); });
    const Numbers addends =
        each(places, [&](std::size_t at) { return scaled(circuit_, number(*node.args[at]), node.data[at]); });
    return scaled(circuit_, total(circuit_, addends), 1, node.data.back());
  }

  NumberPtr define_table(const Node& node, const Numbers& xs) {
    if (xs.size() == 1) {
      std::map<int, std::vector<int>> inputs;
      for (const int a : xs[0]->values()) inputs[evaluate(node, std::array{a})].push_back(a);
      return one_hot(circuit_, node.domain,
                     [x = xs[0], inputs](int result) mutable { return x->in(Domain(inputs[result])); });
    }
    const bool exchanged = is_exchanged(node);
    std::map<int, Pairs> inputs;
    for (const int a : xs[0]->values()) {
      for (const int b : xs[1]->values()) {
        inputs[evaluate(node, exchanged ? std::array{b, a} : std::array{a, b})].emplace_back(a, b);
      }
    }
    return one_hot(circuit_, node.domain, [this, xs, inputs = std::move(inputs)](int result) mutable {
      return related(circuit_, *xs[0], *xs[1], inputs[result]);
    });
  }

  const Model& model_;
  Circuit circuit_;
  CanonicalOrder order_;
  Numbers numbers_;  // this and the next three: by node id
  std::vector<std::optional<Lit>> literals_;
  std::vector<bool> required_;
  std::map<std::size_t, Elimination> graphs_;
};

}  // namespace
}  // namespace satoku::plain

namespace satoku {

Cnf encode_plain(const Model& model) { return plain::Translation(model).run(); }

}  // namespace satoku
