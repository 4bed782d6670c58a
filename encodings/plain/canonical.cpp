#include "encodings/plain/canonical.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "encodings/limits.hpp"
#include "encodings/model/automaton.hpp"

namespace satoku::plain {
namespace {

// The enum may be reordered, but this list may only grow.
constexpr std::array profile_ops{Op::constant,   Op::variable,    Op::linear,      Op::maximum,  Op::table,
                                 Op::element,    Op::cycle_order, Op::components,  Op::member,   Op::equal,
                                 Op::less_equal, Op::negation,    Op::conjunction, Op::distinct, Op::automaton,
                                 Op::first_true, Op::joined,      Op::acyclic};

}  // namespace

CanonicalOrder::CanonicalOrder(const Model& model) {
  for (const Node& node : model.nodes()) {
    throw_if_stopped(model.stop());
    keys_.push_back(key_of(node));
  }
}

std::vector<std::size_t> CanonicalOrder::places(const Node& node) const {
  std::vector<std::size_t> order(node.args.size());
  std::iota(order.begin(), order.end(), 0);
  const bool exchangeable = node.op == Op::linear || node.op == Op::maximum || node.op == Op::table ||
                            node.op == Op::equal || node.op == Op::conjunction || node.op == Op::distinct;
  if (exchangeable) std::ranges::stable_sort(order, {}, [&](std::size_t at) { return keys_[node.args[at]->id]; });
  return order;
}

CanonicalOrder::Key CanonicalOrder::key_of(const Node& node) const {
  Key key;
  const auto mix = [&](auto number) {
    key.fingerprint = (key.fingerprint + static_cast<std::uint64_t>(number) + 1) * 0x9E3779B97F4A7C15U;
    key.fingerprint ^= key.fingerprint >> 32U;
  };
  if (node.op == Op::variable) key.first_variable = node.data[0];
  mix(std::ranges::find(profile_ops, node.op) - profile_ops.begin());
  const std::vector<std::size_t> order = places(node);
  for (const std::size_t at : order) {
    const Key& arg = keys_[node.args[at]->id];
    key.first_variable = std::min(key.first_variable, arg.first_variable);
    mix(arg.fingerprint);
    if (node.op == Op::linear) mix(node.data[at]);
  }

  // The data, in a form that exchanging the arguments leaves alone.
  if (node.op == Op::linear) {
    mix(node.data.back());
  } else if (node.op == Op::equal) {
    mix(order[0] == 0 ? node.data[0] : -node.data[0]);
  } else if (node.op == Op::table && order[0] != 0) {
    const std::size_t columns = node.args[1]->domain.size();
    for (std::size_t column = 0; column < columns; ++column) {
      for (std::size_t at = column; at < node.data.size(); at += columns) mix(node.data[at]);
    }
  } else {
    std::ranges::for_each(node.data, mix);
  }
  if (node.automaton) mix(node.automaton->states().size());
  return key;
}

}  // namespace satoku::plain
