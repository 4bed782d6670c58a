// The Encoder's work on numbers other than sums.
#include <algorithm>
#include <array>

#include "encodings/cnf/numbering.hpp"
#include "encodings/encoder.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/translate/cycle_partition.hpp"
#include "encodings/translate/cycle_walk.hpp"
#include "encodings/translate/element.hpp"
#include "encodings/translate/first_true.hpp"
#include "encodings/translate/maximum.hpp"
#include "encodings/translate/table.hpp"

namespace satoku {

void Encoder::lay_out_variables(const Model& model) {
  const Numbering numbering(model);
  cnf_.fresh(numbering.size());
  for (std::size_t index = 0; index < model.variables().size(); ++index) {
    const Node& node = model.variables()[index].term.node();
    const Domain& values = domains_[node];
    for (const int value : node.domain) {
      if (!values.contains(value)) cnf_.add({~numbering.literal(index, value)});
    }
    Lits lits = each(values, [&](int value) { return numbering.literal(index, value); });
    cnf_.exactly_one(lits);
    if (lits.size() == 2) lits[0] = ~lits[1];
    encoded_[node.id].integer = one_hot(cnf_, values, lits);
  }
}

const IntegerPtr& Encoder::integer(const Node& term) {
  IntegerPtr& known = encoded_[term.id].integer;
  if (!known) known = define(term);
  return known;
}

Lits Encoder::values_of(const Node& term) {
  return each(term.domain, [&](int value) { return integer(term)->is(value); });
}

Integers Encoder::integers(std::span<const Node* const> terms) {
  return each(terms, [&](const Node* term) { return integer(*term); });
}

IntegerPtr Encoder::define(const Node& term) {
  switch (term.op) {
    case Op::constant:
      return constant_integer(cnf_, term.data[0]);
    case Op::linear:
      return define_linear(term);
    case Op::maximum:
      return encode_maximum(cnf_, integers(term.args));
    case Op::table:
      return define_table(term);
    case Op::element:
      return define_element(term);
    case Op::cycle_order:
      return define_cycle_order(term);
    case Op::components:
      return components_of(term).count(domains_[term]);
    case Op::first_true:
      return encode_first_true(cnf_, literals(term.args), term.data);
    default:
      return zero_or_one(cnf_, literal(term));
  }
}

IntegerPtr Encoder::define_table(const Node& term) {
  const Integers xs = integers(term.args);
  if (xs.size() == 1) return encode_function(cnf_, *xs[0], [&](int a) { return evaluate(term, std::array{a}); });
  return encode_function(cnf_, *xs[0], *xs[1], domains_[term], [&](int a, int b) {
    return evaluate(term, std::array{a, b});
  });
}

IntegerPtr Encoder::define_element(const Node& term) {
  Integer& index = *integer(*term.args[0]);
  const Integers items = each(index.domain(), [&](int value) {
    const Node* item = indexed_arg(term, value);
    return item != nullptr ? integer(*item) : constant_integer(cnf_, 0);
  });
  return items.size() == 1 ? items[0] : encode_element(cnf_, index, items, domains_[term]);
}

IntegerPtr Encoder::define_cycle_order(const Node& term) {
  const int start = term.data[0];
  const Integers images = integers(term.args);
  const bool permutation =
      union_of(images) == Domain::range(1, static_cast<int>(images.size())) && distinctness_.all_differ(term.args);
  if (!permutation) return encode_cycle_walk(cnf_, images, start);

  Integers& orders = cycle_orders_[term.args];
  if (orders.empty()) orders = encode_cycle_partition(cnf_, images);
  return orders[start - 1];
}

}  // namespace satoku
