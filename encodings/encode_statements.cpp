// The Encoder's work on statements: guards, polarity and connectives.
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "encodings/encoder.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/translate/comparison.hpp"
#include "encodings/translate/digit_sets.hpp"
#include "encodings/translate/distinct.hpp"
#include "encodings/translate/nogoods.hpp"
#include "encodings/translate/regular.hpp"
#include "encodings/translate/table.hpp"

namespace satoku {
namespace {

// A test on a function of two terms becomes a relation between them, if they have at most this many pairs of values.
constexpr std::size_t max_relation_pairs = 1024;

}  // namespace

Encoder::Encoder(Clauses& cnf, const Model& model, const Domains& domains, const Distinctness& distinctness,
                 const std::map<const Node*, ComponentBounds>& component_bounds, bool structure)
    : cnf_(cnf),
      domains_(domains),
      distinctness_(distinctness),
      component_bounds_(component_bounds),
      structure_(structure),
      encoded_(model.nodes().size()) {
  for (const Node& node : model.nodes()) {
    const bool connective = node.op == Op::negation || node.op == Op::conjunction;
    encoded_[node.id].two_sided =
        connective ? std::ranges::all_of(node.args, [&](const Node* arg) { return encoded_[arg->id].two_sided; })
                   : node.op != Op::distinct && node.op != Op::automaton && node.op != Op::acyclic;
  }
  lay_out_variables(model);
}

void Encoder::enforce(Lit guard, const Node& statement, bool value) {
  if (guard == never) return;
  if (domains_[statement].fixed()) {
    cnf_.implies(guard, implying(statement, value));
  } else {
    translate(guard, statement, value);
  }
}

void Encoder::translate(Lit guard, const Node& statement, bool value) {
  const auto& args = statement.args;
  switch (statement.op) {
    case Op::negation:
      return enforce(guard, *args[0], !value);
    case Op::conjunction:
      return value ? enforce_all(guard, args) : enforce_not_all(guard, args);
    case Op::member: {
      const Domain set(statement.data);
      return enforce_member(guard, *args[0], value ? set : args[0]->domain - set);
    }
    case Op::equal:
    case Op::less_equal: {
      Integer& x = *integer(*args[0]);
      Integer& y = *integer(*args[1]);
      const int k = statement.data[0];
      if (statement.op == Op::equal) return (value ? encode_equal : encode_not_equal)(cnf_, guard, x, k, y);
      return value ? encode_less_equal(cnf_, guard, x, k, y) : encode_less_equal(cnf_, guard, y, 1 - k, x);
    }
    case Op::distinct:
      if (value && guard == always && require_house(statement)) return;
      return (value ? encode_distinct : encode_repeat)(cnf_, guard, integers(args));
    case Op::automaton:
      if (value && encode_nogoods(cnf_, guard, *statement.automaton, integers(args))) return;
      return (value ? encode_accepts : encode_rejects)(cnf_, guard, *statement.automaton, integers(args));
    case Op::joined:
      return cnf_.implies(guard, value ? joined(statement) : ~joined(statement));
    case Op::acyclic:
      return enforce_acyclic(guard, statement, value);
    default:  // a number that is 0 or 1
      return enforce_member(guard, statement, {value ? 1 : 0});
  }
}

Lit Encoder::implying(const Node& statement, bool value) {
  Encoded& encoded = encoded_[statement.id];
  if (domains_[statement].fixed()) {
    if (!domains_.is(statement, value ? 1 : 0)) return never;
    if (!std::exchange(encoded.imposed, true)) translate(always, statement, value);
    return always;
  }
  if (statement.op == Op::negation) return implying(*statement.args[0], !value);
  if (encoded.two_sided) return value ? literal(statement) : ~literal(statement);

  std::optional<Lit>& lit = encoded.implying[value ? 1 : 0];
  if (!lit) translate(lit.emplace(cnf_.fresh()), statement, value);
  return *lit;
}

Lit Encoder::literal(const Node& statement) {
  if (domains_[statement].fixed()) {
    const bool value = domains_.is(statement, 1);
    implying(statement, value);
    return Lit::constant(value);
  }
  auto& [when_false, when_true] = encoded_[statement.id].implying;
  if (when_true && when_false == ~*when_true) return *when_true;

  std::optional<Lit> lit = existing_literal(statement);
  if (!lit) {
    lit = cnf_.fresh();
    translate(*lit, statement, true);
    translate(~*lit, statement, false);
  }
  when_true = *lit;
  when_false = ~*lit;
  return *lit;
}

// A gate, or a literal of an integer, where the statement is one.
std::optional<Lit> Encoder::existing_literal(const Node& statement) {
  const auto& args = statement.args;
  if (statement.op == Op::negation) return ~literal(*args[0]);
  if (statement.op == Op::conjunction) return cnf_.all(literals(args));
  if (statement.op == Op::joined) return joined(statement);
  if (statement.op == Op::member && !is_small_binary(*args[0])) return integer(*args[0])->in(Domain(statement.data));
  if (!statement.is_statement() && !is_small_binary(statement)) return integer(statement)->is(1);
  return std::nullopt;
}

void Encoder::enforce_all(Lit guard, const Nodes& statements) {
  for (const Node* statement : statements) {
    if (guard == always) {
      enforce(guard, *statement, true);
    } else if (!enforce_cage(guard, *statement, statements)) {
      cnf_.implies(guard, implying(*statement, true));
    }
  }
}

void Encoder::enforce_not_all(Lit guard, const Nodes& statements) {
  const auto false_one = std::ranges::find_if(statements, [&](const Node* part) { return domains_.is(*part, 0); });
  if (false_one != statements.end()) {  // the others need no clauses
    implying(**false_one, false);
    return;
  }
  cnf_.implies_any({guard}, each(statements, [&](const Node* part) { return implying(*part, false); }));
}

bool Encoder::is_small_binary(const Node& term) const {
  return (term.op == Op::linear || term.op == Op::table) && term.args.size() == 2 &&
         std::uint64_t{domains_[*term.args[0]].size()} * domains_[*term.args[1]].size() <= max_relation_pairs;
}

void Encoder::enforce_member(Lit guard, const Node& term, const Domain& set) {
  if (is_small_binary(term)) {
    Integer& x = *integer(*term.args[0]);
    Integer& y = *integer(*term.args[1]);
    encode_relation(cnf_, guard, x, y, [&](int a, int b) { return set.contains(evaluate(term, std::array{a, b})); });
    // A two-cell cage wants its digit sets as well: they tell the rest of its houses which digits it takes.
    if (guard != always || !is_plain_sum(term) || !distinctness_.all_differ(term.args)) return;
  }
  cnf_.implies(guard, integer(term)->in(set));
}

// A total beside `distinct` over the same terms is a cage, even though they are distinct only under the guard.
bool Encoder::enforce_cage(Lit guard, const Node& statement, const Nodes& siblings) {
  if (!structure_ || statement.op != Op::member || !is_plain_sum(*statement.args[0])) return false;
  const Nodes& cells = statement.args[0]->args;
  const auto makes_distinct = [&](const Node* sibling) {
    return sibling->op == Op::distinct && sibling->args == cells;
  };
  if (std::ranges::none_of(siblings, makes_distinct)) return false;
  const std::optional<DigitSets> sets = DigitSets::of(integers(cells));
  if (!sets) return false;
  sets->encode_cage(cnf_, guard, Domain(statement.data));
  link_to_houses(cells);
  return true;
}

}  // namespace satoku
