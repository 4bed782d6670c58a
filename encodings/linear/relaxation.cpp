#include "encodings/linear/relaxation.hpp"

#include <algorithm>
#include <cstdint>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/distinctness.hpp"

namespace satoku {
namespace {

constexpr std::size_t max_options = 6'000;  // a 16x16 grid has 4,096
constexpr std::size_t max_options_a_choice = 128;
constexpr std::size_t max_function_depth = 6;  // a function is evaluated as a tree

}  // namespace

Expr as_statement(const Pick& option) {
  return all_of(each(option.values, [](const auto& value) { return Term(*value.first) == value.second; }));
}

Relaxation::Relaxation(const Exprs& statements, const Domains& domains, std::set<Pick> ruled_out)
    : domains_(domains), ruled_out_(std::move(ruled_out)) {
  for (std::size_t i = 0; i < statements.size(); ++i) {
    if (!statements[i].term().is_constant()) read(statements[i].term().node(), true, i);
  }
}

bool Relaxation::is_too_large() const { return options_.size() > max_options; }

// What the node is a function of: at most two others, or else itself. A sum of several is kept as a sum.
const Nodes& Relaxation::atoms_of(const Node& node) {
  if (const auto known = atoms_.find(&node); known != atoms_.end()) return known->second;
  if (node.op == Op::constant) return atoms_[&node];
  Nodes atoms;
  const bool may_be_function = node.op != Op::variable && node.op != Op::joined && node.depth <= max_function_depth &&
                               node.args.size() <= (node.op == Op::linear ? 1 : 3);
  for (const Node* arg : may_be_function ? node.args : Nodes()) {
    for (const Node* atom : atoms_of(*arg)) {
      if (std::ranges::count(atoms, atom) == 0) atoms.push_back(atom);
    }
  }
  std::ranges::sort(atoms, by_id);
  const bool is_small = atoms.size() == 1 ||
                        (atoms.size() == 2 && std::uint64_t{domains_[*atoms[0]].size()} * domains_[*atoms[1]].size() <=
                                                  max_options_a_choice);
  return atoms_[&node] = is_small ? atoms : Nodes{&node};
}

// No row would tie such a statement to anything else, and a wide term would have too many options.
bool Relaxation::is_opaque(const Node& node) {
  if (node.op == Op::linear) return std::ranges::any_of(node.args, [&](const Node* arg) { return is_opaque(*arg); });
  return std::ranges::any_of(atoms_of(node), [&](const Node* atom) {
    return atom->is_statement() || domains_[*atom].size() > max_options_a_choice;
  });
}

const std::vector<std::size_t>& Relaxation::choice_of(const Nodes& atoms) {
  const auto [entry, is_new] = choice_by_atoms_.try_emplace(atoms);
  std::vector<std::size_t>& choice = entry->second;
  if (!is_new) return choice;

  std::vector<Pick> options(1);
  for (const Node* atom : atoms) {
    std::vector<Pick> longer;
    for (const Pick& option : options) {
      for (const int value : domains_[*atom]) longer.emplace_back(option).values.emplace_back(atom, value);
    }
    options = std::move(longer);
  }
  for (Pick& option : options) {
    if (ruled_out_.contains(option)) continue;
    choice.push_back(options_.size());
    options_.push_back(std::move(option));
  }
  choices_.push_back(choice);

  const Row link{.kind = Row::Kind::link, .least = 0, .most = 0};
  if (atoms.size() == 1 && atoms[0]->op == Op::linear && !is_opaque(*atoms[0])) {
    Row total = link;
    for (const std::size_t option : choice) total.form[option] = -options_[option].values[0].second;
    add_sum(std::move(total), {{atoms[0], 1}});
  }
  for (std::size_t side = 0; side < 2 && atoms.size() == 2; ++side) {
    for (const std::size_t alone : choice_of({atoms[side]})) {
      Form& form = rows_.emplace_back(link).form;
      form[alone] = -1;
      for (const std::size_t pair : choice) {
        if (options_[pair].values[side] == options_[alone].values[0]) form[pair] = 1;
      }
    }
  }
  return choice;
}

int Relaxation::value_of(const Node& node, const Pick& option) const {
  for (const auto& [atom, value] : option.values) {
    if (atom == &node) return value;
  }
  if (node.op == Op::constant) return node.data[0];
  return evaluate(node, each(node.args, [&](const Node* arg) { return value_of(*arg, option); }));
}

void Relaxation::add_value(const Node& node, std::int64_t weight, Form& form, std::int64_t& constant) {
  if (is_too_large()) return;
  if (node.op == Op::linear) {
    constant += weight * node.data.back();
    for (std::size_t i = 0; i < node.args.size(); ++i) add_value(*node.args[i], weight * node.data[i], form, constant);
  } else if (domains_[node].fixed()) {
    constant += weight * domains_[node].min();
  } else {
    for (const std::size_t option : choice_of(atoms_of(node)))
      form[option] += weight * value_of(node, options_[option]);
  }
}

void Relaxation::add_sum(Row row, const std::vector<std::pair<const Node*, int>>& terms) {
  if (std::ranges::any_of(terms, [&](const auto& term) { return is_opaque(*term.first); })) return;
  for (const auto& [term, weight] : terms) add_value(*term, weight, row.form, row.known);
  std::erase_if(row.form, [](const auto& entry) { return entry.second == 0; });
  if (row.least) *row.least -= row.known;
  if (row.most) *row.most -= row.known;
  if (!row.form.empty() && !is_too_large()) rows_.push_back(std::move(row));
}

void Relaxation::add_distinct(const Node& node, std::size_t statement) {
  const auto is_wide = [&](const Node* arg) { return domains_[*arg].size() > max_options_a_choice; };
  if (std::ranges::any_of(node.args, [&](const Node* arg) { return is_opaque(*arg) || is_wide(arg); })) return;
  std::map<int, Form> takers;
  for (const Node* arg : node.args) {
    for (const std::size_t option : choice_of(atoms_of(*arg))) ++takers[value_of(*arg, options_[option])][option];
  }
  const auto least = takers.size() == node.args.size() ? std::optional<std::int64_t>(1) : std::nullopt;
  for (auto& [value, form] : takers) {
    if (form.size() > 1) rows_.push_back({Row::Kind::taken_once, statement, std::move(form), least, 1});
  }
}

void Relaxation::read(const Node& node, bool holds, std::size_t statement) {
  throw_if_stopped(node.model->stop());
  if (is_too_large()) return;
  const auto& args = node.args;
  Row row{.kind = Row::Kind::sum, .statement = statement};
  if (node.op == Op::negation) read(*args[0], !holds, statement);
  if (node.op == Op::conjunction && holds) {
    for (const Node* part : args) read(*part, true, statement);
  }
  if (node.op == Op::distinct && holds) add_distinct(node, statement);
  if (node.op == Op::member && args[0]->op == Op::linear) {
    const Domain totals = holds ? Domain(node.data) : args[0]->domain - Domain(node.data);
    if (totals.min() > args[0]->domain.min() || totals.fixed()) row.least = totals.min();
    if (totals.max() < args[0]->domain.max() || totals.fixed()) row.most = totals.max();
    if (row.least || row.most) add_sum(std::move(row), {{args[0], 1}});
  } else if (node.op == Op::less_equal || (node.op == Op::equal && holds)) {
    if (holds) row.most = -node.data[0];
    if (!holds || node.op == Op::equal) row.least = (holds ? 0 : 1) - node.data[0];
    add_sum(std::move(row), {{args[0], 1}, {args[1], -1}});
  }
}

}  // namespace satoku
