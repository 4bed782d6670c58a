#include "encodings/propagation/compiler.hpp"

#include <algorithm>

#include "encodings/limits.hpp"

namespace satoku::propagation {
namespace {

// Where it can, a value is its own bit, so that the words of most terms line up.
int base_for(const Domain& values) { return values.min() >= 0 && values.max() < word_bits ? 0 : values.min(); }

}  // namespace

Compiler::Entry& Compiler::entry(const Node& node) {
  Entry& found = entries_[node.id];
  if (!std::exchange(found.is_known, true)) known_.push_back(&node);
  return found;
}

Domain Compiler::values(const Node& node) const {
  if (node.id >= entries_.size()) return node.domain;
  const Entry& found = entries_[node.id];
  if (found.literal)
    return Domain::range(store_.is_true(*found.literal) ? 1 : 0, store_.is_false(*found.literal) ? 0 : 1);
  return found.number ? found.number->values(store_) : found.imposed.value_or(node.domain);
}

// Houses go first, so that the givens have left them before anything else is compiled.
bool Compiler::require(const Exprs& statements) {
  entries_.resize(model_.nodes().size());
  Nodes to_compile;
  for (const Expr statement : statements) {
    if (statement.is_false()) return false;
    if (!statement.is_true()) impose(statement.term().node(), {1}, to_compile);
  }
  for (const bool houses : {true, false}) {
    for (const Node* node : to_compile) {
      if (store_.failed()) return false;
      if ((node->op == Op::distinct) == houses) compile(*node);
    }
    if (!store_.propagate()) return false;
  }
  return true;
}

// What a statement's value says about its arguments is passed down, and then it needs no propagator.
void Compiler::impose(const Node& node, const Domain& values, Nodes& to_compile) {
  Entry& found = entry(node);
  const Domain before = this->values(node);
  const Domain after = before & values;
  if (after.empty()) return store_.fail();
  if (after == before) return;
  const bool holds = after.min() == 1;
  if (node.op == Op::distinct && holds) {
    certainly_distinct_.push_back(&node);
    distinctness_.reset();
  }
  if (found.literal) return store_.make(holds ? *found.literal : !*found.literal);
  if (found.number) return found.number->keep(store_, after);

  const bool is_new = !std::exchange(found.imposed, after).has_value();
  if (node.op == Op::negation) {
    impose(*node.args[0], {holds ? 0 : 1}, to_compile);
  } else if (node.op == Op::member) {
    impose(*node.args[0], holds ? Domain(node.data) : node.args[0]->domain - Domain(node.data), to_compile);
  } else if (node.op == Op::conjunction && holds) {
    for (const Node* part : node.args) impose(*part, {1}, to_compile);
  } else {
    if (is_new) to_compile.push_back(&node);
    return;
  }
  found.is_compiled = true;
  found.literal = holds ? Store::truth : !Store::truth;
}

Number Compiler::result(const Node& node) {
  Entry& found = entry(node);
  if (found.number) return *found.number;
  const Domain left = values(node);
  const int base = base_for(node.domain.fits_word() ? node.domain : left);
  const Domain& lasting = left.fits_word() ? left : left == node.domain ? node.domain : lists_.emplace_back(left);
  return *(found.number = Number::declare(store_, lasting, base));
}

void Compiler::adopt(const Node& node, Number number) {
  number.keep(store_, values(node));
  entry(node).number = number;
}

Literal Compiler::truth(const Node& statement) {
  Entry& found = entry(statement);
  if (found.literal) return *found.literal;
  const Domain left = values(statement);
  if (left.fixed()) return *(found.literal = left.min() == 1 ? Store::truth : !Store::truth);
  const Number own = result(statement);
  return *(found.literal = {own.slot, own.bit_of(1)});
}

Number Compiler::number(const Node& node) {
  compile(node);
  if (const Entry& found = entry(node); found.number) return *found.number;
  const Number own = result(node);
  if (!own.fixed(store_) && is_literal(node)) post_equivalence({own.slot, own.bit_of(1)}, literal(node), *this);
  return own;
}

Literal Compiler::literal(const Node& statement) {
  compile(statement);
  return truth(statement);
}

Numbers Compiler::numbers(std::span<const Node* const> nodes) {
  Numbers all;
  for (const Node* node : nodes) all.push_back(number(*node));
  return all;
}

std::vector<Literal> Compiler::literals(std::span<const Node* const> statements) {
  std::vector<Literal> all;
  all.reserve(statements.size());
  for (const Node* statement : statements) all.push_back(literal(*statement));
  return all;
}

Slot Compiler::slot_at(const Node& node, int base) {
  const Number own = number(node);
  if (own.is_dense() && own.base == base) return own.slot;
  const Number moved = Number::declare(store_, own.values(store_), base);
  post_equality(own, moved, *this);
  return moved.slot;
}

const Distinctness& Compiler::distinctness() {
  if (!distinctness_) {
    std::ranges::sort(certainly_distinct_, by_id);
    distinctness_.emplace(certainly_distinct_, [&](const Node& node) { return values(node); });
  }
  return *distinctness_;
}

void Compiler::compile(const Node& node) {
  if (std::exchange(entry(node).is_compiled, true)) return;
  throw_if_stopped(model_.stop());
  const auto by = [&](Kind kind, void (*compile_kind)(const Node&, Compiler&)) {
    (uses(kind) ? compile_kind : compile_by_trial)(node, *this);
  };
  switch (node.op) {
    case Op::constant:
    case Op::variable:
      return;
    case Op::negation:
      entries_[node.id].literal = !literal(*node.args[0]);
      return;
    case Op::member:
      if (const Number tested = number(*node.args[0]); tested.is_one_word()) {
        entries_[node.id].literal = {tested.slot, tested.bits_of(Domain(node.data))};
        return;
      }
      return compile_by_trial(node, *this);
    case Op::conjunction:
      return by(Kind::conjunction, compile_conjunction);
    case Op::first_true:
      return by(Kind::first_true, compile_first_true);
    case Op::equal:
    case Op::less_equal:
      return by(Kind::comparison, compile_comparison);
    case Op::maximum:
      return by(Kind::maximum, compile_maximum);
    case Op::table:
      return by(Kind::table, compile_table);
    case Op::distinct:
      return by(Kind::distinct, compile_distinct);
    case Op::linear:
      if (uses(Kind::sizes) && compile_size(node, *this)) return;
      return by(Kind::linear, compile_linear);
    case Op::element:
      return by(Kind::element, compile_element);
    case Op::automaton:
      return by(Kind::automaton, compile_automaton);
    case Op::cycle_order:
      return by(Kind::cycles, compile_cycle_order);
    case Op::components:
      return by(Kind::connectivity, compile_components);
    case Op::joined:
      return compile_joined(node, *this);
    case Op::acyclic:
      return by(Kind::acyclic, compile_acyclic);
  }
}

}  // namespace satoku::propagation
