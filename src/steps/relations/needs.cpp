// From the roots down, each gate narrows its arguments to what it needs of them (HC4: Benhamou and others, 1999).
#include <algorithm>
#include <climits>

#include "encodings/model/expressions.hpp"
#include "steps/relations/circuit.hpp"

namespace satoku::steps {
namespace {

// The vertices and edges that every way between the terminals goes through (Hopcroft and Tarjan, 1973).
struct Cuts {
  std::vector<Ids> beside;  // an edge is a point too, between its two ends
  std::vector<bool> is_terminal = std::vector<bool>(beside.size());
  Ids entered = Ids(beside.size(), nothing);
  std::size_t clock = 0;
  Ids found;

  // The earliest point that its subtree touches, and whether that has a terminal.
  std::pair<std::size_t, bool> visit(std::size_t point) {
    std::size_t earliest = entered[point] = clock++;
    bool has_terminal = is_terminal[point];
    for (const std::size_t next : beside[point]) {
      const auto [touches, leads_to_terminal] =
          entered[next] == nothing ? visit(next) : std::pair(entered[next], false);
      if (leads_to_terminal && touches >= entered[point]) found.push_back(point);
      earliest = std::min(earliest, touches);
      has_terminal = has_terminal || leads_to_terminal;
    }
    return {earliest, has_terminal};
  }
};

}  // namespace

template <class Keep>
void Circuit::need(std::size_t at, Keep keep) {
  constexpr std::size_t most_values_to_sift = 4096;
  Gate& gate = gates_[at];
  if (gate.node->domain.size() > most_values_to_sift) return;
  Span kept{INT_MAX, INT_MIN, 0};
  gate.for_each_value([&](int value) {
    ++book_.work;
    if (!keep(value)) return;
    kept = {std::min(kept.low, value), value,
            gate.is_narrow ? kept.bits | bit(static_cast<std::size_t>(value - gate.base)) : 0};
  });
  is_unmet_ = is_unmet_ || kept.low > kept.high;
  if (is_unmet_ || kept == gate.span) return;
  narrowed_.emplace_back(at, std::exchange(gate.span, kept));
  wake(at);
}

void Circuit::need_truth(std::size_t at, bool truth) {
  need(at, [&](int value) { return (value != 0) == truth; });
}

void Circuit::need_of_statement(const Gate& gate, bool truth) {
  const Node& node = *gate.node;
  const std::size_t first = gate.args.front();
  const std::size_t last = gate.args.back();
  const Gate& x = gates_[first];
  const Gate& y = gates_[last];
  const auto is_doubtful = [&](std::size_t arg) { return gates_[arg].span.low == 0; };
  if (node.op == Op::negation) {
    need_truth(first, !truth);
  } else if (node.op == Op::conjunction && truth) {
    for (const std::size_t arg : gate.args) need_truth(arg, true);
  } else if (node.op == Op::conjunction && std::ranges::count_if(gate.args, is_doubtful) == 1) {
    need_truth(*std::ranges::find_if(gate.args, is_doubtful), false);
  } else if (node.op == Op::member) {
    need(first, [&](int value) { return std::ranges::binary_search(node.data, value) == truth; });
  } else if (node.op == Op::equal) {
    const auto allows_beside = [&](const Gate& other, int value) {
      return truth ? other.has(value) : !other.is_fixed() || other.span.low != value;
    };
    need(first, [&](int value) { return allows_beside(y, value + node.data[0]); });
    need(last, [&](int value) { return allows_beside(x, value - node.data[0]); });
  } else if (node.op == Op::less_equal) {
    need(first, [&](int value) { return (value + node.data[0] <= (truth ? y.span.high : y.span.low)) == truth; });
    need(last, [&](int value) { return ((truth ? x.span.low : x.span.high) + node.data[0] <= value) == truth; });
  } else if (node.op == Op::joined && truth) {
    need_connection(x, each(node.data, [](int end) { return static_cast<std::size_t>(end); }), false);
  } else if (node.op == Op::joined) {
    need_apart(x, node.data[0], node.data[1]);
  } else if (node.op == Op::acyclic && truth) {
    need_no_cycle(gate);
  } else if (node.op == Op::distinct && truth) {
    for (const std::size_t taken : gate.args) {
      for (std::size_t i = 0; i < gate.args.size() && gates_[taken].is_fixed(); ++i)
        need(gate.args[i], [&](int value) { return gate.args[i] == taken || value != gates_[taken].span.low; });
    }
  }
}

void Circuit::need_of_sum(const Gate& gate) {
  const std::vector<int>& weights = gate.node->data;
  const auto end_of = [&](std::size_t i, bool is_least) {
    const Span& span = gates_[gate.args[i]].span;
    return weights[i] * ((weights[i] > 0) == is_least ? span.low : span.high);
  };
  int room = gate.span.high - weights.back();
  int surplus = weights.back() - gate.span.low;
  for (std::size_t i = 0; i < gate.args.size(); ++i) {
    room -= end_of(i, true);
    surplus += end_of(i, false);
  }
  for (std::size_t i = 0; i < gate.args.size(); ++i) {
    const int least = end_of(i, true);
    const int most = end_of(i, false);
    if (most - least <= std::min(room, surplus)) continue;
    need(gate.args[i],
         [&](int value) { return weights[i] * value - least <= room && most - weights[i] * value <= surplus; });
  }
}

void Circuit::need_of_number(const Gate& gate) {
  const Node& node = *gate.node;
  const Gate& x = gates_[gate.args.front()];
  const auto fits = [&](int value) { return gate.has(value); };
  if (node.op == Op::linear) {
    need_of_sum(gate);
  } else if (node.op == Op::maximum) {
    for (const std::size_t arg : gate.args) need(arg, [&](int value) { return value <= gate.span.high; });
  } else if (node.op == Op::table && gate.args.size() == 1) {
    need(gate.args[0], [&](int value) { return fits(node.data[node.args[0]->domain.rank(value)]); });
  } else if (node.op == Op::table) {
    const auto pair_fits = [&](int a, int b) {
      return fits(node.data[node.args[0]->domain.rank(a) * node.args[1]->domain.size() + node.args[1]->domain.rank(b)]);
    };
    need(gate.args[0], [&](int a) { return gates_[gate.args[1]].any_value([&](int b) { return pair_fits(a, b); }); });
    need(gate.args[1], [&](int b) { return x.any_value([&](int a) { return pair_fits(a, b); }); });
  } else if (node.op == Op::element) {
    const auto item_at = [&](int index) { return gate.args[static_cast<std::size_t>(index - node.data[0]) + 1]; };
    need(gate.args[0], [&](int index) {
      return indexed_arg(node, index) == nullptr ? fits(0) : gates_[item_at(index)].any_value(fits);
    });
    if (x.is_fixed() && indexed_arg(node, x.span.low) != nullptr) need(item_at(x.span.low), fits);
  } else if (node.op == Op::first_true) {
    for (std::size_t i = 0; i < gate.args.size() && (!fits(node.data[i]) || gate.is_fixed()); ++i) {
      need_truth(gate.args[i], fits(node.data[i]));
      if (fits(node.data[i])) break;
    }
  } else if (node.op == Op::components && graph(gate).inhabited == gate.span.high) {
    Ids terminals;
    for (std::size_t vertex = 0; vertex < graph(gate).certain.size(); ++vertex) {
      if (graph(gate).certain[vertex] >= 0) terminals.push_back(vertex);
    }
    need_connection(gate, terminals, true);
  }
}

// The terminals that can be joined must be.
void Circuit::need_connection(const Gate& graph, const Ids& terminals, bool has_no_others) {
  const std::vector<int>& ends = graph.node->data;
  const std::size_t vertices = vertex_count(*graph.node);
  const auto is_possible = [&](std::size_t point) { return gates_[graph.args[point]].span.high != 0; };
  Cuts cuts{std::vector<Ids>(graph.args.size())};
  book_.work += 16 * graph.args.size();
  for (std::size_t edge = vertices; edge < graph.args.size(); ++edge) {
    const Ids both{static_cast<std::size_t>(ends[2 * (edge - vertices)]),
                   static_cast<std::size_t>(ends[2 * (edge - vertices) + 1])};
    if (!is_possible(edge) || !std::ranges::all_of(both, is_possible)) continue;
    cuts.beside[edge] = both;
    for (const std::size_t end : both) cuts.beside[end].push_back(edge);
  }
  for (const std::size_t terminal : terminals) cuts.is_terminal[terminal] = true;
  for (const std::size_t terminal : terminals) {
    need_truth(graph.args[terminal], true);
    if (cuts.entered[terminal] == nothing) cuts.visit(terminal);
  }
  for (const std::size_t point : cuts.found) need_truth(graph.args[point], true);
  for (std::size_t vertex = 0; vertex < vertices && has_no_others; ++vertex) {
    if (cuts.entered[vertex] == nothing) need_truth(graph.args[vertex], false);
  }
}

void Circuit::need_apart(const Gate& graph, int a, int b) {
  const ComponentLabels& certain = this->graph(graph).certain;
  const std::vector<int>& ends = graph.node->data;
  if (certain[a] < 0 || certain[b] < 0) return;
  book_.work += ends.size() / 2;
  for (std::size_t edge = 0; 2 * edge < ends.size(); ++edge) {
    if (std::minmax(certain[ends[2 * edge]], certain[ends[2 * edge + 1]]) == std::minmax(certain[a], certain[b]))
      need_truth(graph.args[certain.size() + edge], false);
  }
}

// It follows one certain arc from each vertex, which is all that a path has.
void Circuit::need_no_cycle(const Gate& gate) {
  const std::vector<int>& ends = gate.node->data;
  std::vector<int> next(static_cast<std::size_t>(ends.back()), -1);
  for (std::size_t arc = 0; arc < gate.args.size(); ++arc) {
    if (gates_[gate.args[arc]].span.low != 0) next[ends[2 * arc]] = ends[2 * arc + 1];
  }
  for (std::size_t arc = 0; arc < gate.args.size(); ++arc) {
    int at = gates_[gate.args[arc]].is_fixed() ? -1 : ends[2 * arc + 1];
    for (int steps = 0; at >= 0 && at != ends[2 * arc] && steps < ends.back(); ++steps) at = next[at];
    if (at == ends[2 * arc]) need_truth(gate.args[arc], false);
  }
}

bool Circuit::pass_needs_down(std::span<Mask> left) {
  for (bool more = true; std::exchange(more, false);) {
    if (!allows(left)) return false;
    const auto candidate_is = [&](std::size_t place, int value) {
      return (left[place] & book_.subjects[scope_[place]].mask_of(value)) != 0;
    };
    for (const std::size_t root : roots_)
      need(root, [&](int value) { return defines_ ? candidate_is(0, value) : value != 0; });
    for (const std::size_t rank : Ranks{defines_ ? left[0] : 0}) {
      if (!gates_[roots_[0]].has(book_.subjects[scope_[0]].values[rank])) left[0] &= ~bit(rank);
    }
    for (std::size_t word = due_.size(); word-- > 0;) {
      while (due_[word] != 0) {
        const std::size_t last = highest(due_[word]);
        due_[word] &= ~bit(last);
        const Gate& gate = gates_[word * mask_bits + last];
        book_.work += gate.args.size();
        if (gate.place != nothing) {
          const Subject& subject = book_.subjects[scope_[gate.place]];
          Mask kept = 0;
          gate.for_each_value([&](int value) { kept |= subject.mask_of(gate.is_opposite ? 1 - value : value); });
          more = more || (left[gate.place] & ~kept) != 0;
          is_unmet_ = (left[gate.place] &= kept) == 0 || is_unmet_;
        } else if (gate.node->is_statement()) {
          need_of_statement(gate, gate.span.low != 0);
        } else if (!gate.args.empty()) {
          need_of_number(gate);
        }
      }
    }
    for (; !narrowed_.empty(); narrowed_.pop_back()) gates_[narrowed_.back().first].span = narrowed_.back().second;
    if (std::exchange(is_unmet_, false)) return false;
  }
  return true;
}

}  // namespace satoku::steps
