#include "steps/relations/circuit.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <numeric>

#include "encodings/model/automaton.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t most_shaving_work = 4'000'000;
constexpr std::size_t most_houses_of_a_circuit = 2;  // each step that uses it lists them all

Mask mixed(Mask a, Mask b) {
  Mask x = (a ^ 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9 + b;
  x = (x ^ x >> 31) * 0x94d049bb133111eb;
  return x ^ x >> 29;
}

std::size_t wires_of(const Circuit::Gate& gate) {
  const Op op = gate.node->op;
  const bool is_dear = op == Op::components || op == Op::acyclic || op == Op::automaton;
  return (gate.args.size() + 1) * (is_dear ? 4 : 1);
}

bool is_symmetric_table(const Node& table) {
  if (table.args.size() != 2 || table.args[0]->domain != table.args[1]->domain) return false;
  const std::size_t side = table.args[0]->domain.size();
  for (std::size_t at = 0; at < table.data.size(); ++at) {
    if (table.data[at] != table.data[at % side * side + at / side]) return false;
  }
  return true;
}

}  // namespace

Circuit::Circuit(const Rulebook& book, const std::vector<const Node*>& statements) : book_(book) {
  for (const Node* statement : statements) roots_.push_back(gate_of(*statement));
  std::ranges::sort(scope_);
  connect();
}

Circuit::Circuit(const Rulebook& book, std::size_t subject) : book_(book), scope_{subject}, defines_(true) {
  roots_.push_back(gate_of(book.vocabulary.terms[subject].node(), true));
  connect();
}

// Until `connect`, a gate's `place` is its subject.
std::size_t Circuit::gate_of(const Node& root, bool is_defined) {
  for (std::vector<const Node*> open{&root}; !open.empty();) {
    const Node& node = *open.back();
    std::optional<Vocabulary::Leaf> leaf = book_.vocabulary.leaf(node);
    if (is_defined && leaf && leaf->subject == scope_[0]) leaf.reset();
    const std::size_t waiting = open.size();
    for (const Node* arg : node.args) {
      if (!leaf && !gate_at_.contains(arg)) open.push_back(arg);
    }
    if (open.size() > waiting) continue;
    open.pop_back();
    if (!gate_at_.emplace(&node, gates_.size()).second) continue;
    Gate& gate = gates_.emplace_back(Gate{.node = &node, .base = node.domain.min()});
    gate.is_narrow = static_cast<std::size_t>(node.domain.max() - gate.base) < mask_bits;
    if (leaf) {
      gate.place = leaf->subject;
      gate.is_opposite = leaf->is_opposite;
      const Domain& values = book_.subjects[leaf->subject].values;
      if (gate.is_narrow && !gate.is_opposite && values == Domain::range(values.min(), values.max()))
        gate.set = bit(static_cast<std::size_t>(values.min() - gate.base));
      if (std::ranges::count(scope_, leaf->subject) == 0) scope_.push_back(leaf->subject);
    } else {
      gate.args = each(node.args, [&](const Node* arg) { return gate_at_.at(arg); });
      if (node.op == Op::components) graphs_[node.id];
      for (std::size_t i = 0; node.op == Op::member && gates_[gate.args[0]].is_narrow && i < node.data.size(); ++i)
        gate.set |= bit(static_cast<std::size_t>(node.data[i] - gates_[gate.args[0]].base));
    }
  }
  return gate_at_.at(&root);
}

void Circuit::connect() {
  gate_at_.clear();
  leaves_.resize(scope_.size());
  left_.resize(scope_.size());
  due_.resize(gates_.size() / mask_bits + 1);
  for (std::size_t at = 0; at < gates_.size(); ++at) {
    Gate& gate = gates_[at];
    if (gate.place != nothing) {
      gate.place = index_in(scope_, gate.place);
      leaves_[gate.place].push_back(at);
    }
    for (const std::size_t arg : gate.args) gates_[arg].readers.push_back(at);
    wires_ += wires_of(gate);
    wake(at);
  }
  rule_out_repeats();
  find_classes();
  Ids reached_from(gates_.size(), nothing);
  for (std::size_t place = 0; place < scope_.size() && work_ <= most_shaving_work; ++place) {
    std::size_t trials = book_.subjects[scope_[place]].values.size() + 1;
    for (const Mask alike : classes_[place]) trials -= size_of(alike) - 1;
    for (Ids open = leaves_[place]; !open.empty();) {
      const Gate& gate = gates_[open.back()];
      open.pop_back();
      work_ += wires_of(gate) * trials;
      for (const std::size_t reader : gate.readers) {
        if (std::exchange(reached_from[reader], place) != place) open.push_back(reader);
      }
    }
  }
}

void Circuit::rule_out_repeats() {
  std::vector<Gate*> repeats;
  for (Gate& gate : gates_) {
    if (gate.place != nothing || gate.node->op != Op::equal || gate.node->data[0] != 0) continue;
    const std::optional<Ids> both = book_.vocabulary.subjects_of(gate.node->args);
    if (!both || !book_.differ(both->front(), both->back(), nothing)) continue;
    repeats.push_back(&gate);
    cite(grounds_, book_.grounds_to_differ(*both, nothing)[0]);
    if (grounds_.size() > most_houses_of_a_circuit) return grounds_.clear();
  }
  for (Gate* gate : repeats) gate->is_ruled_out = true;
}

void Circuit::find_classes() {
  // By place and value: what each gate that reads it makes of it.
  std::vector<std::vector<std::vector<int>>> readings = each(scope_, [&](std::size_t subject) {
    return std::vector<std::vector<int>>(book_.subjects[subject].values.size());
  });
  for (const Gate& gate : gates_) {
    for (const std::size_t arg : gate.args) {
      const std::size_t place = gates_[arg].place;
      for (std::size_t rank = 0; place != nothing && rank < readings[place].size(); ++rank) {
        const int value = book_.subjects[scope_[place]].values[rank];
        const bool is_function = gate.args.size() == 1 && (gate.node->op == Op::member || gate.node->op == Op::table);
        readings[place][rank].push_back(
            is_function && !gates_[arg].is_opposite ? satoku::evaluate(*gate.node, std::array{value}) : value);
      }
    }
  }
  for (const auto& values : readings) {
    std::map<std::vector<int>, Mask> alike;
    for (std::size_t rank = 0; rank < values.size() && values.size() > 2; ++rank) alike[values[rank]] |= bit(rank);
    Masks& classes = classes_.emplace_back();
    for (const auto& [reading, ranks] : alike) {
      if (!is_single(ranks) && !reading.empty()) classes.push_back(ranks);
    }
  }
}

void Circuit::include(Gate& gate, int value) {
  gate.span.low = std::min(gate.span.low, value);
  gate.span.high = std::max(gate.span.high, value);
  if (gate.is_narrow) gate.span.bits |= bit(static_cast<std::size_t>(value - gate.base));
}

void Circuit::include(Gate& gate, const Gate& other, int floor) {
  other.for_each_value([&](int value) {
    if (value >= floor) include(gate, value);
  });
}

void Circuit::evaluate(Gate& gate) {
  const Node& node = *gate.node;
  gate.span = {INT_MAX, INT_MIN, 0};
  if (gate.place != nothing && gate.set != 0) {
    const Mask bits = left_[gate.place] * gate.set;
    gate.span = {gate.base + static_cast<int>(lowest(bits)), gate.base + static_cast<int>(highest(bits)), bits};
  } else if (gate.place != nothing) {
    const Domain& values = book_.subjects[scope_[gate.place]].values;
    for (const std::size_t rank : Ranks{left_[gate.place]})
      include(gate, gate.is_opposite ? 1 - values[rank] : values[rank]);
  } else if (node.op == Op::variable && static_cast<std::size_t>(node.data[0]) >= book_.board.first_switch()) {
    include(gate, 1);
  } else if (gate.is_ruled_out) {
    include(gate, 0);
  } else if (node.op == Op::components) {
    evaluate_graph(gate);
  } else if (node.op == Op::linear) {
    evaluate_sum(gate);
  } else if (!node.is_statement()) {
    evaluate_number(gate);
  } else {
    evaluate_statement(gate);
  }
}

void Circuit::evaluate_statement(Gate& gate) {
  int low = 1;
  int high = 1;
  const Span& first = gates_[gate.args.empty() ? 0 : gate.args[0]].span;
  if (gate.set != 0) {
    low = (first.bits & ~gate.set) == 0 ? 1 : 0;
    high = (first.bits & gate.set) != 0 ? 1 : 0;
  } else if (gate.node->op == Op::negation) {
    low = 1 - first.high;
    high = 1 - first.low;
  } else if (gate.node->op == Op::conjunction) {
    for (const std::size_t arg : gate.args) {
      low &= gates_[arg].span.low;
      high &= gates_[arg].span.high;
    }
  } else {
    high = may_be(gate, true) ? 1 : 0;
    low = high == 0 || may_be(gate, false) ? 0 : 1;
  }
  gate.span = {low, high, static_cast<Mask>((1 - low) | high << 1) >> gate.base};
}

void Circuit::evaluate_sum(Gate& gate) {
  const Node& node = *gate.node;
  int low = node.data.back();
  int high = low;
  Mask bits = 1;  // above `low`
  for (std::size_t i = 0; i < gate.args.size(); ++i) {
    const Gate& arg = gates_[gate.args[i]];
    const int weight = node.data[i];
    const int least = weight * (weight > 0 ? arg.span.low : arg.span.high);
    low += least;
    high += weight * (weight > 0 ? arg.span.high : arg.span.low);
    if (!gate.is_narrow || arg.span.low == arg.span.high) continue;
    Mask sums = 0;
    arg.for_each_value([&](int value) { sums |= bits << (weight * value - least); });
    bits = sums;
  }
  gate.span = {low, high, gate.is_narrow ? bits << (low - gate.base) : 0};
}

void Circuit::evaluate_number(Gate& gate) {
  const Node& node = *gate.node;
  const auto arg = [&](std::size_t i) -> const Gate& { return gates_[gate.args[i]]; };
  if (node.op == Op::maximum) {
    int floor = INT_MIN;
    for (const std::size_t one : gate.args) floor = std::max(floor, gates_[one].span.low);
    for (const std::size_t one : gate.args) include(gate, gates_[one], floor);
  } else if (node.op == Op::table) {
    arg(0).for_each_value([&](int x) {
      const std::size_t row = node.args[0]->domain.rank(x);
      if (gate.args.size() == 1) return include(gate, node.data[row]);
      const Domain& columns = node.args[1]->domain;
      arg(1).for_each_value([&](int y) { include(gate, node.data[row * columns.size() + columns.rank(y)]); });
    });
  } else if (node.op == Op::element) {
    arg(0).for_each_value([&](int index) {
      if (indexed_arg(node, index) == nullptr) return include(gate, 0);
      include(gate, arg(static_cast<std::size_t>(index - node.data[0]) + 1), INT_MIN);
    });
  } else if (node.op == Op::first_true) {
    for (std::size_t i = 0; i <= gate.args.size(); ++i) {
      const Span statement = i < gate.args.size() ? arg(i).span : Span{1, 1};
      if (statement.high == 1) include(gate, node.data[i]);
      if (statement.low == 1) break;
    }
  } else if (node.op == Op::cycle_order) {
    // An open image may lead anywhere, so the walk is known only as far as the first of them.
    int point = node.data[0];
    for (int steps = 1; steps <= std::ssize(gate.args) && point >= 1 && point <= std::ssize(gate.args); ++steps) {
      const Span& image = arg(static_cast<std::size_t>(point) - 1).span;
      if (image.low != image.high) {
        for (int order = steps; order <= std::ssize(gate.args); ++order) include(gate, order);
        break;
      }
      point = image.low;
      if (point == node.data[0]) return include(gate, steps);
    }
    include(gate, 0);
  } else {
    for (const int value : node.domain) include(gate, value);
  }
}

void Circuit::evaluate_graph(Gate& gate) {
  const Node& node = *gate.node;
  auto& [certain, possible, inhabited] = graphs_.at(node.id);
  certain = label_components(node.data, each(gate.args, [&](std::size_t arg) { return gates_[arg].span.low; }));
  possible = label_components(node.data, each(gate.args, [&](std::size_t arg) { return gates_[arg].span.high; }));
  std::vector<bool> is_inhabited(possible.size());
  int most = count_components(certain);
  for (std::size_t vertex = 0; vertex < possible.size(); ++vertex) {
    if (certain[vertex] >= 0) is_inhabited[possible[vertex]] = true;
    if (certain[vertex] < 0 && possible[vertex] >= 0) ++most;
  }
  inhabited = static_cast<int>(std::count(is_inhabited.begin(), is_inhabited.end(), true));
  for (int pieces = inhabited; pieces <= most; ++pieces) include(gate, pieces);
}

bool Circuit::may_accept(const Gate& gate) const {
  const std::vector<Automaton::State>& states = gate.node->automaton->states();
  std::vector<int> reached;
  for (int state = 0; state < std::ssize(states); ++state) {
    if (states[state].initial) reached.push_back(state);
  }
  std::vector<std::size_t> reached_after(states.size(), nothing);
  std::vector<int> next;
  for (std::size_t i = 0; i < gate.args.size(); ++i, reached.swap(next)) {
    next.clear();
    for (const int state : reached) {
      for (const auto& [symbol, target] : states[state].transitions) {
        if (gates_[gate.args[i]].has(symbol) && std::exchange(reached_after[target], i) != i) next.push_back(target);
      }
    }
  }
  return std::ranges::any_of(reached, [&](int state) { return states[state].accepting; });
}

bool Circuit::may_be(const Gate& gate, bool wanted) {
  const Node& node = *gate.node;
  const Gate& x = gates_[gate.args.empty() ? 0 : gate.args.front()];
  const Gate& y = gates_[gate.args.empty() ? 0 : gate.args.back()];
  const auto is_open = [&](std::size_t arg) { return !gates_[arg].is_fixed(); };
  const auto is_true_at = [&](int Span::*end) {
    values_.clear();
    for (const std::size_t arg : gate.args) values_.push_back(gates_[arg].span.*end);
    return satoku::evaluate(node, values_) == 1;
  };
  switch (node.op) {
    case Op::member:
      if (wanted) return std::ranges::any_of(node.data, [&](int value) { return x.has(value); });
      if (!std::ranges::binary_search(node.data, x.span.low)) return true;
      return x.any_value([&](int value) { return !std::ranges::binary_search(node.data, value); });
    case Op::equal:
      if (!wanted) return std::ranges::any_of(gate.args, is_open) || x.span.low + node.data[0] != y.span.low;
      return x.any_value([&](int value) { return y.has(value + node.data[0]); });
    case Op::less_equal:
      return wanted ? x.span.low + node.data[0] <= y.span.high : x.span.high + node.data[0] > y.span.low;
    case Op::joined: {
      const auto& [certain, possible, inhabited] = graphs_.at(node.args[0]->id);
      return are_joined(wanted ? possible : certain, node.data[0], node.data[1]) == wanted;
    }
    case Op::acyclic:
      return is_true_at(wanted ? &Span::low : &Span::high) == wanted;
    case Op::automaton:
      return wanted ? may_accept(gate) : std::ranges::any_of(gate.args, is_open) || !is_true_at(&Span::low);
    default:  // distinct
      if (!wanted) return std::ranges::any_of(gate.args, is_open) || !is_true_at(&Span::low);
      values_.clear();
      for (const std::size_t arg : gate.args) {
        if (!is_open(arg)) values_.push_back(gates_[arg].span.low);
      }
      return satoku::evaluate(node, values_) == 1;
  }
}

// Evaluates only the gates whose arguments have changed since the last call.
bool Circuit::allows(std::span<const Mask> left) {
  for (std::size_t place = 0; place < left.size(); ++place) {
    if (std::exchange(left_[place], left[place]) == left[place]) continue;
    for (const std::size_t leaf : leaves_[place]) wake(leaf);
  }
  book_.work += left.size() / 4;
  for (std::size_t word = 0; word < due_.size(); ++word) {
    for (; due_[word] != 0; due_[word] &= due_[word] - 1) {
      Gate& gate = gates_[word * mask_bits + lowest(due_[word])];
      const Span before = gate.span;
      evaluate(gate);
      book_.work += wires_of(gate);
      if (gate.span == before && gate.node->op != Op::components) continue;
      for (const std::size_t reader : gate.readers) wake(reader);
    }
  }
  if (!defines_) return std::ranges::all_of(roots_, [&](std::size_t root) { return gates_[root].span.high != 0; });
  for (const std::size_t rank : Ranks{left[0]}) {
    if (gates_[roots_[0]].has(book_.subjects[scope_[0]].values[rank])) return true;
  }
  return false;
}

bool Circuit::shave(std::span<Mask> left) {
  if (!allows(left)) return false;
  if (!defines_ && std::ranges::all_of(roots_, [&](std::size_t root) { return gates_[root].span.low != 0; }))
    return true;
  for (std::size_t place = 0; place < scope_.size() && work_ <= most_shaving_work; ++place) {
    const Mask before = left[place];
    if (is_single(before)) continue;
    const auto holds_with = [&](Mask values) {
      left[place] = values;
      return allows(left);
    };
    Mask kept = 0;
    Mask untried = before;
    for (const Mask alike : classes_[place]) {
      if ((before & alike) != 0 && ((before & ~alike) == 0 || holds_with(before & alike))) kept |= before & alike;
      untried &= ~alike;
    }
    for (const std::size_t rank : Ranks{untried}) kept |= holds_with(bit(rank)) ? bit(rank) : 0;
    left[place] = kept;
    if (kept == 0) return false;
  }
  return allows(left);
}

Mask Circuit::hash(const Ids& names) const {
  Masks hashes;
  for (const Gate& gate : gates_) {
    const Node& node = *gate.node;
    const bool commutes = node.op == Op::linear || node.op == Op::maximum || node.op == Op::conjunction ||
                          node.op == Op::distinct || (node.op == Op::equal && node.data[0] == 0) ||
                          (node.op == Op::table && is_symmetric_table(node));
    Mask sum = 0;
    for (std::size_t i = 0; i < gate.args.size(); ++i)
      sum += mixed(hashes[gate.args[i]], node.op == Op::linear ? static_cast<Mask>(node.data[i]) : commutes ? 0 : i);
    sum = mixed(sum, static_cast<Mask>(node.op) + (node.automaton ? node.automaton->hash() : 0));
    for (const int datum : std::span(node.data).last(node.op == Op::linear ? 1 : node.data.size()))
      sum = mixed(sum, static_cast<Mask>(datum));
    hashes.push_back(gate.place == nothing ? sum : mixed(names[gate.place], gate.is_opposite ? 1 : 0));
  }
  Mask sum = 0;
  for (const std::size_t root : roots_) sum += mixed(hashes[root], 0);
  return sum;
}

// One exchange and one rotation make every permutation.
bool Circuit::is_symmetric() const {
  Ids names(scope_.size());
  std::iota(names.begin(), names.end(), 0);
  const Mask own = hash(names);
  std::swap(names[0], names[1]);
  if (hash(names) != own) return false;
  std::rotate(names.begin(), names.begin() + 1, names.end());
  return hash(names) == own;
}

}  // namespace satoku::steps
