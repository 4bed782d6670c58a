#include "encodings/presolve/unequal_totals.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <map>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// The two terms that a statement calls equal; none if it says something else.
Nodes equated(const Node& statement) {
  if (statement.op == Op::equal && statement.data[0] == 0) return statement.args;
  const bool is_repeat = statement.op == Op::negation && statement.args[0]->op == Op::distinct;
  return is_repeat && statement.args[0]->args.size() == 2 ? statement.args[0]->args : Nodes();
}

int weight_in(const Node& sum, const Node* term) {
  const auto found = std::ranges::find(sum.args, term);
  return found == sum.args.end() ? 0 : sum.data[found - sum.args.begin()];
}

// `sums` have known values, and the first has the first of `highs` and of `lows`.
Expr rests_differ(const std::array<const Node*, 2>& sums, const Nodes& highs, const Nodes& lows,
                  const Domains& domains) {
  const int high = weight_in(*sums[0], highs[0]);
  const int low = weight_in(*sums[0], lows[0]);
  const Domain low_digits = domains[*lows[0]] | domains[*lows[1]];
  const bool is_positional = low != 0 && std::abs(high / low) > low_digits.max() - low_digits.min();
  if (!is_positional || weight_in(*sums[1], highs[1]) != high || weight_in(*sums[1], lows[1]) != low) return true;
  const auto rest = [&](std::size_t i) {
    return weighted_sum({Term(*sums[i]), Term(*highs[i]), Term(*lows[i])}, {1, -high, -low}, -domains[*sums[i]].min());
  };
  const Term second = rest(1);
  return rest(0) != second;
}

}  // namespace

Exprs unequal_totals(const Nodes& nodes, const Domains& domains) {
  std::map<const Node*, const Node*> sum_with;  // the first of known value that scales the term
  Exprs implied;
  for (const Node* node : nodes) {
    for (std::size_t i = 0; i < node->args.size() && node->op == Op::linear && domains[*node].fixed(); ++i) {
      if (std::abs(node->data[i]) > 1) sum_with.emplace(node->args[i], node);
    }
  }
  for (const Node* node : nodes) {
    if (node->op != Op::conjunction || node->args.size() != 2 || !domains.is(*node, 0)) continue;
    for (const std::size_t side : {0, 1}) {
      const Nodes highs = equated(*node->args[side]);
      const Nodes lows = equated(*node->args[1 - side]);
      if (highs.empty() || lows.empty() || !sum_with.contains(highs[0]) || !sum_with.contains(highs[1])) continue;
      implied.push_back(rests_differ({sum_with.at(highs[0]), sum_with.at(highs[1])}, highs, lows, domains));
    }
  }
  return implied;
}

}  // namespace satoku
