#include "encodings/presolve/automaton_sums.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <cstdlib>

#include "encodings/model/diagram.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// Bit `reach + s` stands for the sum s.
constexpr int reach = 255;
using SumSet = std::bitset<2 * reach + 1>;

// The weighted sums of all the accepted words, layer by layer from the end.
SumSet accepted_sums(const Diagram& diagram, const std::vector<int>& weights) {
  std::vector<SumSet> after(diagram.layers.back().size(), SumSet().set(reach));
  for (std::size_t layer = weights.size(); layer-- > 0;) {
    std::vector<SumSet> before(diagram.layers[layer].size());
    for (std::size_t state = 0; state < before.size(); ++state) {
      for (const auto [symbol, target] : diagram.layers[layer][state]) {
        const int step = weights[layer] * symbol;
        before[state] |= step >= 0 ? after[target] << step : after[target] >> -step;
      }
    }
    after = std::move(before);
  }
  SumSet sums;
  for (const SumSet& from_start : after) sums |= from_start;
  return sums;
}

// A constant in the word separates two cages, and the second counts against the first.
Expr sum_in_disguise(const Node& automaton, const Domains& domains) {
  std::vector<int> weights;
  int separators = 0;
  std::int64_t magnitude = 0;
  for (const Node* arg : automaton.args) {
    separators += arg->op == Op::constant ? 1 : 0;
    weights.push_back(arg->op == Op::constant ? 0 : 1 - 2 * separators);
    if (arg->op != Op::constant) magnitude += std::max(std::abs(arg->domain.min()), std::abs(arg->domain.max()));
  }
  if (separators > 1 || magnitude > reach) return true;

  const std::vector<Domain> word = each(automaton.args, [&](const Node* arg) { return domains[*arg]; });
  const SumSet sums = accepted_sums(unroll(*automaton.automaton, word, automaton.model->stop()), weights);
  const auto signed_total = [&](int sign) {
    return weighted_sum(each(automaton.args, [](const Node* arg) { return Term(*arg); }),
                        each(weights, [&](int weight) { return weight == sign ? 1 : 0; }));
  };
  if (sums.count() == 1) {
    int only = -reach;
    while (!sums[reach + only]) ++only;
    const Term right = signed_total(-1) + only;
    return signed_total(1) == right;
  }
  const bool skips_zero = !sums[reach] && (sums[reach - 1] || sums[reach + 1]);
  if (separators != 1 || !skips_zero) return true;
  const Term right = signed_total(-1);
  return signed_total(1) != right;
}

}  // namespace

Exprs automaton_sums(const Nodes& nodes, const Domains& domains) {
  Exprs implied;
  for (const Node* node : nodes) {
    if (node->op != Op::automaton || !domains.is(*node, 1)) continue;
    if (const Expr statement = sum_in_disguise(*node, domains); !statement.is_true()) implied.push_back(statement);
  }
  return implied;
}

}  // namespace satoku
