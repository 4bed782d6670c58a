// The Encoder's work on sums: split into groups that are known to be distinct, give each group its digit sets, and
// join the groups with a totalizer.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>

#include "encodings/encoder.hpp"
#include "encodings/translate/digit_sets.hpp"

namespace satoku {

IntegerPtr Encoder::define_linear(const Node& term) {
  if (is_plain_sum(term) && domains_[term].max() == 1 && std::ranges::all_of(term.args, &Node::is_statement)) {
    const Lits counted = literals(term.args);
    cnf_.at_most_one(counted);
    const Lit any = cnf_.any(counted);
    if (domains_[term].fixed()) cnf_.add({any});
    return zero_or_one(cnf_, any);
  }

  // Like weights stay together, and so do neighbours in the model's order: partial sums then have few values.
  const auto by_magnitude = [](int a, int b) { return std::pair(std::abs(a), a) < std::pair(std::abs(b), b); };
  std::map<int, Nodes, decltype(by_magnitude)> by_weight;
  int offset = term.data.back();
  for (std::size_t i = 0; i < term.args.size(); ++i) {
    const Domain& values = integer(*term.args[i])->domain();
    if (values.fixed()) {
      offset = checked_value(offset + std::int64_t{term.data[i]} * values.min());
    } else {
      by_weight[term.data[i]].push_back(term.args[i]);
    }
  }

  std::vector<Addend> addends;
  for (const auto& [weight, nodes] : by_weight) {
    for (const Nodes& group : distinctness_.groups(nodes)) add_group(group, weight, addends);
  }
  return affine(cnf_, encode_sum(cnf_, addends, domains_[term].affine(1, -offset)), 1, offset);
}

void Encoder::add_group(const Nodes& group, int weight, std::vector<Addend>& addends) {
  if (group.size() == 1) {
    addends.push_back(Addend::of(affine(cnf_, integer(*group[0]), weight, 0)));
    return;
  }
  std::optional<DigitSets> sets = DigitSets::of(integers(group));
  if (!sets) {
    const auto middle = group.begin() + std::ssize(group) / 2;
    add_group({group.begin(), middle}, weight, addends);
    add_group({middle, group.end()}, weight, addends);
    return;
  }
  Domain values = sets->totals().affine(weight, 0);
  addends.push_back({std::move(values), [this, group, weight, sets = *std::move(sets)](const Domain& useful) {
                       // What one sum rules out is ruled out for good, so later sums can share the total.
                       IntegerPtr& total = group_totals_[group];
                       if (!total) {
                         total = sets.encode_total(
                             cnf_, sets.totals().where([&](int v) { return useful.contains(v * weight); }));
                         link_to_houses(group);
                       }
                       return affine(cnf_, total, weight, 0);
                     }});
}

// Implied clauses on "v is somewhere in the group", which hold whether or not the group is distinct.
void Encoder::link_to_houses(const Nodes& group) {
  if (!linked_groups_.insert(group).second) return;
  const Integers xs = integers(group);
  const Domain values = union_of(xs);
  const Lits present = presence(cnf_, xs, values);

  // What sees the whole group cannot have the group's digits.
  for (const IntegerPtr& peer : integers(distinctness_.common_peers(group))) {
    for (std::size_t i = 0; i < values.size(); ++i) cnf_.implies(present[i], ~peer->is(values[i]));
  }

  // A digit that the rest of a house lacks is in the group.
  for (const Distinctness::House* house : distinctness_.houses_meeting(group)) {
    Nodes rest;
    std::ranges::copy_if(house->members, std::back_inserter(rest),
                         [&](const Node* member) { return std::ranges::find(group, member) == group.end(); });
    if (rest.size() + 2 > house->members.size()) continue;
    const Integers others = integers(rest);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (house->values.contains(values[i])) cnf_.implies_any({~present[i]}, each_is(others, values[i]));
    }
  }
}

}  // namespace satoku
