#include "encodings/presolve/propagators.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "encodings/limits.hpp"
#include "encodings/model/diagram.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/presolve/graph_propagators.hpp"

namespace satoku {
namespace {

// A node of one or two arguments is propagated by trying all their values, if they are this few.
constexpr std::size_t max_tried_pairs = 1024;

bool known_true(const Node& node, const Narrower& domains) { return domains[&node].min() == 1; }
bool known_false(const Node& node, const Narrower& domains) { return domains[&node].max() == 0; }

void propagate_by_trial(const Node& node, Narrower& domains) {
  const Node& x = *node.args.front();
  const Node& y = *node.args.back();
  const bool unary = &x == &y;
  const Domain& xs = domains[&x];
  const Domain& ys = domains[&y];
  const Domain& results = domains[&node];
  std::vector<char> supported(xs.size() + ys.size() + results.size());  // by rank, one domain after the other
  for (std::size_t a = 0; a < xs.size(); ++a) {
    throw_if_stopped(node.model->stop());
    for (std::size_t b = unary ? a : 0; b < (unary ? a + 1 : ys.size()); ++b) {
      const std::array args{xs[a], ys[b]};
      const int result = evaluate(node, std::span(args).first(node.args.size()));
      const std::size_t rank = results.rank(result);
      if (rank == results.size() || results[rank] != result) continue;
      supported[a] = supported[xs.size() + b] = supported[xs.size() + ys.size() + rank] = 1;
    }
  }
  if (std::ranges::find(supported, 0) == supported.end()) return;
  const std::array<std::size_t, 3> starts{0, xs.size(), xs.size() + ys.size()};
  const auto keep_supported = [&](const Node& term, std::size_t start) {
    domains.keep_if(term, [&](int value) { return supported[start + domains[&term].rank(value)] != 0; });
  };
  if (!unary) keep_supported(y, starts[1]);
  keep_supported(x, starts[0]);
  keep_supported(node, starts[2]);
}

void propagate_conjunction(const Node& node, Narrower& domains) {
  const Node* open = nullptr;
  int open_parts = 0;
  for (const Node* part : node.args) {
    if (known_true(node, domains)) domains.keep(*part, {1});
    if (known_false(*part, domains)) return domains.keep(node, {0});
    if (known_true(*part, domains)) continue;
    open = part;
    ++open_parts;
  }
  if (open_parts == 1 && known_false(node, domains)) domains.keep(*open, {0});
}

void propagate_linear(const Node& node, Narrower& domains) {
  const auto bounds = [&](std::size_t i) {
    const std::int64_t weight = node.data[i];
    const std::int64_t a = weight * domains[node.args[i]].min();
    const std::int64_t b = weight * domains[node.args[i]].max();
    return std::pair(std::min(a, b), std::max(a, b));
  };
  std::int64_t low = node.data.back();
  std::int64_t high = low;
  for (std::size_t i = 0; i < node.args.size(); ++i) {
    low += bounds(i).first;
    high += bounds(i).second;
  }
  domains.keep_if(node, [&](int total) { return low <= total && total <= high; });
  for (std::size_t i = 0; i < node.args.size(); ++i) {
    const std::int64_t least = domains[&node].min() - (high - bounds(i).second);
    const std::int64_t most = domains[&node].max() - (low - bounds(i).first);
    domains.keep_if(*node.args[i],
                    [&](std::int64_t v) { return least <= v * node.data[i] && v * node.data[i] <= most; });
  }
}

// For sums too wide to try in pairs.
void propagate_wide_comparison(const Node& node, Narrower& domains) {
  if (!known_true(node, domains)) return;
  const Node* x = node.args[0];
  const Node* y = node.args[1];
  const int k = node.data[0];
  const bool equal = node.op == Op::equal;
  domains.keep_if(*x, [&](int v) { return equal ? domains[y].contains(v + k) : v + k <= domains[y].max(); });
  domains.keep_if(*y, [&](int v) { return equal ? domains[x].contains(v - k) : v - k >= domains[x].min(); });
}

void propagate_element(const Node& node, Narrower& domains) {
  const Node& index = *node.args[0];
  const auto item_at = [&](int value) { return indexed_arg(node, value); };
  const Domain zero{0};
  const auto values_at = [&](int value) -> const Domain& { return item_at(value) ? domains[item_at(value)] : zero; };

  domains.keep_if(index, [&](int value) { return values_at(value).intersects(domains[&node]); });
  domains.keep_if(node, [&](int result) {
    throw_if_stopped(node.model->stop());
    return std::ranges::any_of(domains[&index], [&](int value) { return values_at(value).contains(result); });
  });
  const Node* chosen = domains[&index].fixed() ? item_at(domains[&index].min()) : nullptr;
  if (chosen != nullptr) domains.keep(*chosen, domains[&node]);
}

// Naked subsets, and hidden singles where every value is needed. Values are bits, counted from the lowest of them;
// where they lie too far apart for that, the solver does the work.
void propagate_distinct(const Node& node, Narrower& domains) {
  if (!known_true(node, domains)) return;
  int low = max_magnitude;
  int high = -max_magnitude;
  for (const Node* arg : node.args) {
    low = std::min(low, domains[arg].min());
    high = std::max(high, domains[arg].max());
  }
  if (high - low >= std::numeric_limits<std::uint64_t>::digits) return;
  const auto bit = [&](int value) { return std::uint64_t{1} << (value - low); };

  std::vector<std::uint64_t> sets;
  sets.reserve(node.args.size());
  std::uint64_t once = 0;
  std::uint64_t twice = 0;
  for (const Node* arg : node.args) {
    std::uint64_t& values = sets.emplace_back();
    for (const int value : domains[arg]) values |= bit(value);
    twice |= once & values;
    once |= values;
  }
  if (std::popcount(once) < std::ssize(sets)) return domains.keep(node, {0});
  const std::uint64_t hidden = std::popcount(once) == std::ssize(sets) ? once & ~twice : 0;

  // A Hall set: k arguments that have only k values between them, and so leave none of those for the others.
  for (const std::uint64_t hall : sets) {
    const auto within = [hall](std::uint64_t values) { return (values & ~hall) == 0; };
    const auto confined = std::ranges::count_if(sets, within);
    if (confined > std::popcount(hall)) return domains.keep(node, {0});
    if (confined < std::popcount(hall)) continue;
    for (std::uint64_t& values : sets) values &= within(values) ? hall : ~hall;
  }
  for (std::size_t i = 0; i < sets.size(); ++i) {
    const std::uint64_t kept = (sets[i] & hidden) != 0 ? sets[i] & hidden : sets[i];
    if (std::popcount(kept) == std::ssize(domains[node.args[i]])) continue;
    domains.keep_if(*node.args[i], [&](int value) { return (bit(value) & kept) != 0; });
  }
}

void propagate_automaton(const Node& node, Narrower& domains) {
  if (!known_true(node, domains)) return;
  const std::vector<Domain> word = each(node.args, [&](const Node* arg) { return domains[arg]; });
  const Diagram diagram = unroll(*node.automaton, word, node.model->stop());
  for (std::size_t i = 0; i < word.size(); ++i) {
    std::vector<bool> read(word[i].size());
    for (const Diagram::Moves& moves : diagram.layers[i]) {
      for (const Automaton::Transition& move : moves) read[word[i].rank(move.symbol)] = true;
    }
    domains.keep_if(*node.args[i], [&](int value) -> bool { return read[word[i].rank(value)]; });
  }
}

}  // namespace

void propagate(const Node& node, Narrower& domains) {
  if (std::ranges::all_of(node.args, [&](const Node* arg) { return domains[arg].fixed(); })) {
    return domains.keep(node, {evaluate(node, each(node.args, [&](const Node* arg) { return domains[arg].min(); }))});
  }
  const bool few_pairs =
      node.args.size() == 2 && domains[node.args[0]].size() * domains[node.args[1]].size() <= max_tried_pairs;
  if (node.args.size() == 1 || few_pairs || node.op == Op::table) return propagate_by_trial(node, domains);

  switch (node.op) {
    case Op::conjunction:
      return propagate_conjunction(node, domains);
    case Op::linear:
      return propagate_linear(node, domains);
    case Op::equal:
    case Op::less_equal:
      return propagate_wide_comparison(node, domains);
    case Op::element:
      return propagate_element(node, domains);
    case Op::distinct:
      return propagate_distinct(node, domains);
    case Op::automaton:
      return propagate_automaton(node, domains);
    case Op::acyclic:
      return propagate_acyclic(node, domains);
    case Op::first_true:
      return propagate_first_true(node, domains);
    default:
      return;  // left to the SAT solver
  }
}

}  // namespace satoku
