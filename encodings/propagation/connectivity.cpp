// Components, pairs that are joined, and graphs without cycles. What is absent if all that can be present is, stays
// absent, and what is joined by the parts that are certain, stays joined.
#include <algorithm>
#include <climits>
#include <map>

#include "encodings/model/evaluator.hpp"
#include "encodings/propagation/ways.hpp"

namespace satoku::propagation {
namespace {

class Connectivity final : public Propagator {
 public:
  struct Pair {
    int a;
    int b;
    Literal joined;
  };
  std::vector<Pair> pairs;
  std::optional<Number> count;

  Ways ways;

  Connectivity(const Node& graph, Compiler& compiler) : ways(graph, compiler), vertices_(ways.vertices()) {}

  State run(Store& store) override {
    store.spend(12 * ways.parts().size() + 4 * pairs.size());
    const auto size = static_cast<int>(vertices_.size());
    int possible = 0;
    for (int vertex = 0; vertex < size; ++vertex) {
      vertices_[vertex] = {.is_certain = store.is_true(ways.present(vertex)),
                           .is_absent = store.is_false(ways.present(vertex))};
    }
    int certain = 0;
    clock_ = 0;
    cuts_.clear();
    for (int vertex = 0; vertex < size; ++vertex) {
      if (!vertices_[vertex].is_certain || vertices_[vertex].entered != 0) continue;
      explore(store, vertex);
      ++certain;
    }
    const int last_of_certain = clock_;
    for (int vertex = 0; vertex < size; ++vertex) {
      if (!vertices_[vertex].is_absent && vertices_[vertex].entered == 0) explore(store, vertex);
      possible += vertices_[vertex].is_absent || vertices_[vertex].is_certain ? 0 : 1;
    }
    possible += label_certain(store);

    if (count) {
      count->keep_between(store, certain, possible);
      // No component is to spare, so none may be added or split.
      if (count->max(store) == certain) {
        for (int vertex = 0; vertex < size; ++vertex) {
          if (vertices_[vertex].entered > last_of_certain) store.make(!ways.present(vertex));
        }
        for (const Literal cut : cuts_) store.make(cut);
      }
    }
    for (const auto& [a, b, joined] : pairs) {
      const Vertex& one = vertices_[a];
      const Vertex& other = vertices_[b];
      if (one.is_absent || other.is_absent || one.root != other.root) store.make(!joined);
      if (one.is_certain && other.is_certain && one.label == other.label) store.make(joined);
      if (!store.is_true(joined)) continue;
      store.make(ways.present(a));
      store.make(ways.present(b));
    }
    return State::open;
  }

  bool explain(Reason& reason) const override {
    reason.spend(15 * ways.parts().size() + 4 * pairs.size());
    const Forest possible = forest([&](Literal part) { return !part.is_false(reason); }, 0);
    for (const auto& [a, b, joined] : pairs) {
      if (!joined.is_true(reason) || (possible.roots[a] == possible.roots[b] && possible.roots[a] >= 0)) continue;
      reason.blame(joined);
      if (possible.roots[a] < 0 || possible.roots[b] < 0) {
        reason.blame(!ways.present(possible.roots[a] < 0 ? a : b));
      } else {
        for (const Literal part : std::min({border(possible, a, reason), border(possible, b, reason)}, is_shorter))
          reason.blame(!part);
      }
      return true;
    }
    return explain_count(possible, reason) || explain_link(reason);
  }

 private:
  using Literals = std::vector<Literal>;
  static bool is_shorter(const Literals& a, const Literals& b) { return a.size() < b.size(); }

  // Breadth first, over the parts that pass a test.
  struct Forest {
    std::vector<int> roots;  // by vertex; -1 if it fails the test
    std::vector<int> parents;
    Literals edges;  // to the parent
  };
  template <class Test>
  Forest forest(Test passes, int first_root) const {
    const auto size = static_cast<int>(vertices_.size());
    Forest grown{std::vector(size, -1), std::vector(size, -1), Literals(size)};
    std::vector<int> queue;
    for (int step = 0; step < size; ++step) {
      const int root = (first_root + step) % size;
      if (grown.roots[root] >= 0 || !passes(ways.present(root))) continue;
      queue.assign(1, grown.roots[root] = root);
      for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const auto& [to, edge] : ways.from(queue[next])) {
          if (grown.roots[to] >= 0 || !passes(ways.present(to)) || !passes(edge)) continue;
          grown.roots[to] = root;
          grown.parents[to] = queue[next];
          grown.edges[to] = edge;
          queue.push_back(to);
        }
      }
    }
    return grown;
  }

  // The absent parts that wall a vertex in.
  Literals border(const Forest& possible, int inside, const Reason& reason) const {
    Literals absent;
    for (int vertex = 0; vertex < std::ssize(vertices_); ++vertex) {
      if (possible.roots[vertex] != possible.roots[inside]) continue;
      for (const auto& [to, edge] : ways.from(vertex)) {
        if (possible.roots[to] != possible.roots[inside])
          absent.push_back(ways.present(to).is_false(reason) ? ways.present(to) : edge);
      }
    }
    return absent;
  }

  // There is one more component than there may be. All but one of them must be walled in.
  bool explain_count(const Forest& possible, Reason& reason) const {
    if (!count) return false;
    std::map<int, int> certain;  // a vertex for each root
    for (int vertex = 0; vertex < std::ssize(vertices_); ++vertex) {
      if (!ways.present(vertex).is_true(reason)) continue;
      int& witness = certain.try_emplace(possible.roots[vertex], vertex).first->second;
      if (ways.present(vertex).slot == reason.supposed() || ways.present(vertex).is_true(Roots{reason}))
        witness = vertex;
    }
    const int most = count->max(reason);
    if (std::ssize(certain) <= most) return false;
    std::vector<Literals> borders;
    for (auto one = certain.begin(); std::ssize(borders) <= most; ++one) {
      reason.blame(ways.present(one->second));
      borders.push_back(border(possible, one->second, reason));
    }
    std::ranges::max_element(borders, is_shorter)->clear();
    for (const Literals& absent : borders) {
      for (const Literal part : absent) reason.blame(!part);
    }
    reason.blame_outside(*count, INT_MIN, most);
    return true;
  }

  // A pair that may not be joined has a path.
  bool explain_link(Reason& reason) const {
    const auto is_certain = [&](Literal part) { return part.is_true(reason); };
    const Forest certain = forest(is_certain, 0);
    for (const auto& [a, b, joined] : pairs) {
      if (!joined.is_false(reason) || certain.roots[a] < 0 || certain.roots[a] != certain.roots[b]) continue;
      const Forest from_a = forest(is_certain, a);
      for (int vertex = b; vertex != a; vertex = from_a.parents[vertex]) {
        reason.blame(ways.present(vertex));
        reason.blame(from_a.edges[vertex]);
      }
      reason.blame(ways.present(a));
      reason.blame(!joined);
      return true;
    }
    return false;
  }

  struct Vertex {
    bool is_certain = false;
    bool is_absent = false;
    bool leads_to_certain = false;
    int entered = 0;
    int low = 0;
    int root = 0;
    int label = -1;  // of what is certainly joined
    std::size_t next_way = 0;
  };

  // Depth first, noting the vertices without which a certain vertex is cut from the root (Tarjan, 1972).
  void explore(const Store& store, int root) {
    const auto enter = [&](int vertex) {
      Vertex& entered = vertices_[vertex];
      entered.entered = entered.low = ++clock_;
      entered.root = root;
      entered.leads_to_certain = entered.is_certain;
      stack_.push_back(vertex);
    };
    enter(root);
    while (!stack_.empty()) {
      const int vertex = stack_.back();
      Vertex& here = vertices_[vertex];
      if (here.next_way < ways.from(vertex).size()) {
        const auto& [to, edge] = ways.from(vertex)[here.next_way++];
        if (vertices_[to].is_absent || store.is_false(edge)) continue;
        if (vertices_[to].entered == 0) {
          enter(to);
        } else {
          here.low = std::min(here.low, vertices_[to].entered);
        }
        continue;
      }
      stack_.pop_back();
      if (stack_.empty()) return;
      Vertex& parent = vertices_[stack_.back()];
      parent.low = std::min(parent.low, here.low);
      parent.leads_to_certain = parent.leads_to_certain || here.leads_to_certain;
      if (here.leads_to_certain && here.low >= parent.entered) cuts_.push_back(ways.present(stack_.back()));
    }
  }

  // Returns the number of labels.
  int label_certain(const Store& store) {
    int labels = 0;
    for (int first = 0; first < std::ssize(vertices_); ++first) {
      if (!vertices_[first].is_certain || vertices_[first].label >= 0) continue;
      vertices_[first].label = labels;
      for (stack_.push_back(first); !stack_.empty();) {
        const int vertex = stack_.back();
        stack_.pop_back();
        for (const auto& [to, edge] : ways.from(vertex)) {
          if (!vertices_[to].is_certain || vertices_[to].label >= 0 || !store.is_true(edge)) continue;
          vertices_[to].label = labels;
          stack_.push_back(to);
        }
      }
      ++labels;
    }
    return labels;
  }

  std::vector<Vertex> vertices_;
  std::vector<int> stack_;
  std::vector<Literal> cuts_;
  int clock_ = 0;
};

class Acyclic final : public Propagator {
 public:
  Acyclic(const Node& node, Literal holds, std::vector<Literal> arcs)
      : node_(node), holds_(holds), arcs_(std::move(arcs)), present_(arcs_.size()) {}

  State run(Store& store) override {
    store.spend(60 * arcs_.size());
    std::ranges::transform(arcs_, present_.begin(), [&](Literal arc) { return store.is_true(arc) ? 1 : 0; });
    if (evaluate(node_, present_) == 0) store.make(!holds_);
    if (store.is_true(holds_)) return State::open;
    std::ranges::transform(arcs_, present_.begin(), [&](Literal arc) { return store.is_false(arc) ? 0 : 1; });
    if (evaluate(node_, present_) == 1) store.make(holds_);
    return State::open;
  }

 private:
  const Node& node_;
  Literal holds_;
  std::vector<Literal> arcs_;
  std::vector<int> present_;
};

struct Posted {
  Connectivity* propagator = nullptr;
  Store::Ticket ticket = 0;
};

// One for a graph's count and all its pairs.
Posted connectivity_of(const Node& graph, Compiler& compiler) {
  Posted& posted = compiler.shared<std::map<const Node*, Posted>>(Op::components)[&graph];
  if (posted.propagator == nullptr) {
    auto made = std::make_unique<Connectivity>(graph, compiler);
    posted.propagator = made.get();
    posted.ticket = compiler.post(std::move(made), Tier::slow, posted.propagator->ways.parts());
  }
  compiler.store().schedule(posted.ticket);
  return posted;
}

}  // namespace

void compile_components(const Node& node, Compiler& compiler) {
  const auto [propagator, ticket] = connectivity_of(node, compiler);
  compiler.watch(ticket, propagator->count.emplace(compiler.result(node)));
}

void compile_joined(const Node& node, Compiler& compiler) {
  const auto [propagator, ticket] = connectivity_of(*node.args[0], compiler);
  propagator->pairs.push_back({node.data[0], node.data[1], compiler.truth(node)});
  compiler.watch(ticket, propagator->pairs.back().joined);
}

void compile_acyclic(const Node& node, Compiler& compiler) {
  const std::vector<Literal> arcs = compiler.literals(node.args);
  const Literal holds = compiler.truth(node);
  compiler.post(std::make_unique<Acyclic>(node, holds, arcs), Tier::slow, holds, arcs);
}

}  // namespace satoku::propagation
