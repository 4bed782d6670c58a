#include "encodings/presolve/partition.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "encodings/model/make_node.hpp"
#include "encodings/presolve/blind_automaton.hpp"
#include "encodings/presolve/component_bounds.hpp"

namespace satoku {
namespace {

constexpr std::size_t min_regions = 3;
constexpr std::size_t max_labels = 64;
// Vertices times the size of a region. The formula grows with about its square: a 12x12 grid has 1,728.
constexpr std::size_t max_partition_size = 1'800;
constexpr std::size_t max_linked_pairs = 100'000;  // of labels

Domain names_of(const Colouring& colouring) {
  return Domain(each(colouring.colours, [](const ColourClass& colour) { return colour.labels.min(); }));
}

Graph graph_of_equals(const Colouring& colouring) {
  const Terms& labels = colouring.labels;
  const Domain names = names_of(colouring);
  return {each(labels, [&](Term label) { return member(label, names); }), each(colouring.edges, [&](const Edge& edge) {
            return Edge{edge.from, edge.to, labels[edge.from] == labels[edge.to]};
          })};
}

}  // namespace

std::optional<Partition> Partition::of(const Colouring& colouring, const Domains& domains) {
  if (colouring.colours.size() < min_regions || colouring.labels.front().domain().size() > max_labels)
    return std::nullopt;
  std::map<int, Term> counts;
  for (const ColourClass& colour : colouring.colours) {
    const Term size = count(colour.vertices);
    if (!colour.labels.fixed() || size.is_constant() || !domains[size.node()].fixed()) return std::nullopt;
    const int known = domains[size.node()].min();
    if (known < 1 || known > max_small_component || known * colouring.labels.size() > max_partition_size)
      return std::nullopt;
    counts[colour.labels.min()] = size;
  }
  return Partition(colouring, std::move(counts), domains);
}

Partition::Partition(const Colouring& colouring, std::map<int, Term> counts, const Domains& domains)
    : colouring_(colouring),
      counts_(std::move(counts)),
      names_(names_of(colouring)),
      graph_(graph_of_equals(colouring)) {
  spare_ = domains[colouring.labels.back().node()] - names_;
  for (const auto& [name, size] : counts_) sizes_[name] = domains[size.node()].min();
  for (int vertex = 0; vertex < std::ssize(colouring.labels); ++vertex)
    vertex_of_[colouring.labels[vertex].key()] = vertex;
}

// A component that is as large as its colour is all of it.
Exprs Partition::laws() const {
  Exprs laws = each(counts_, [&](const auto& entry) { return entry.second == sizes_.at(entry.first); });
  const Domain vertices = Domain::range(0, static_cast<int>(colouring_.labels.size()) - 1);
  const auto size_of = [&](int label) { return sizes_.at(names_.contains(label) ? label : names_.min()); };
  std::vector<std::vector<int>> neighbours(vertices.size());
  for (const Edge& edge : colouring_.edges) {
    neighbours[edge.from].push_back(edge.to);
    neighbours[edge.to].push_back(edge.from);
  }
  // Half the vertices of a grid can leave the counting to a neighbour, which takes a third off the time.
  const bool has_single = std::ranges::any_of(sizes_, [](const auto& entry) { return entry.second == 1; });
  std::vector<bool> delegates(vertices.size());
  for (const int vertex : vertices) {
    delegates[vertex] = !has_single && std::ranges::none_of(neighbours[vertex], [&](int n) { return delegates[n]; });
    if (delegates[vertex]) {
      const Exprs mates = each(neighbours[vertex], [&](int other) { return graph_.joined(vertex, other); });
      laws.push_back(implies(graph_.joined(vertex, vertex), any_of(mates)));
      continue;
    }
    const Term size = count(each(vertices, [&](int other) { return graph_.joined(vertex, other); }));
    laws.push_back(implies(graph_.joined(vertex, vertex), size == tabulate(colouring_.labels[vertex], size_of)));
  }
  return laws;
}

Expr Partition::same(Term a, Term b) const {
  const bool are_labels = vertex_of_.contains(a.key()) && vertex_of_.contains(b.key());
  return are_labels ? graph_.joined(vertex_of_.at(a.key()), vertex_of_.at(b.key())) : a == b && member(b, names_);
}

std::optional<Expr> Partition::restate(const Node& statement) {
  if (statement.op == Op::distinct) return restate_distinct(statement);
  if (statement.op == Op::automaton) return restate_automaton(statement);
  if (statement.op == Op::member && std::ranges::count(colouring_.colours, statement.args[0], &ColourClass::graph) > 0)
    return Domain(statement.data).contains(1);
  return std::nullopt;
}

// "No pair of a label and a value comes twice."
std::optional<Expr> Partition::restate_distinct(const Node& statement) const {
  const Node& first = *statement.args[0];
  const auto is_pair = [&](const Node* term) {
    return term->op == Op::table && term->args.size() == 2 && term->data == first.data &&
           term->domain.size() == term->data.size() && vertex_of_.contains(arg_of(Term(*term), 0).key()) &&
           term->args[0]->domain == names_ && term->args[1]->domain == first.args[1]->domain;
  };
  if (!std::ranges::all_of(statement.args, is_pair)) return std::nullopt;
  Exprs parts;
  for (auto a = statement.args.begin(); a != statement.args.end(); ++a) {
    for (auto b = statement.args.begin(); b != a; ++b) {
      const Expr differ = distinct({arg_of(Term(**a), 1), arg_of(Term(**b), 1)});
      parts.push_back(implies(same(arg_of(Term(**a), 0), arg_of(Term(**b), 0)), differ));
    }
  }
  return all_of(parts);
}

std::optional<Expr> Partition::restate_automaton(const Node& statement) {
  const Terms word = args_of(statement);
  std::vector<int> labels;
  for (int i = 0; i < std::ssize(word); ++i) {
    if (vertex_of_.contains(word[i].key())) labels.push_back(i);
  }
  // A word may open with an unknown that names a region.
  std::vector<int> with_opener = labels;
  if (!labels.empty() && labels.front() > 0) with_opener.insert(with_opener.begin(), 0);

  for (const auto& [places, chained] : {std::pair(labels, true), {labels, false}, {with_opener, false}}) {
    if (places.size() < 2) continue;
    for (const Domain& spare : {Domain(), spare_}) {
      std::vector<int> shape = places;
      shape.insert(shape.end(), {chained ? -1 : -2, static_cast<int>(spare.size())});
      const auto blind = [&, &hidden = places, is_chain = chained] {
        return blind_to_names(statement, hidden, is_chain, names_ | spare);
      };
      const std::shared_ptr<const Automaton>& machine = machines_.of(statement, shape, blind);
      if (!machine) continue;
      Terms seen = word;
      seen[places.front()] = 0;
      for (std::size_t i = 1; i < places.size(); ++i) {
        const Term a = word[places[chained ? i - 1 : 0]];
        const Term b = word[places[i]];
        const Expr same_spare = any_of(each(spare, [&](int label) { return a == label && b == label; }));
        seen[places[i]] = (same(a, b) || same_spare).term();
      }
      return accepts(machine, seen);
    }
  }
  return std::nullopt;
}

// Of a function of two labels: which of the two may name a region, and whether it may be the same one.
Exprs Partition::cases_left(const Node& pair, const Domains& domains) const {
  throw_if_stopped(pair.model->stop());
  const Term a(*pair.args[0]);
  const Term b(*pair.args[1]);
  std::set<std::array<bool, 3>> cases;
  std::set<std::array<bool, 3>> met;
  for (const int x : domains[a.node()]) {
    for (const int y : domains[b.node()]) {
      const auto which = *cases.insert({names_.contains(x), names_.contains(y), x == y && names_.contains(x)}).first;
      if (domains[pair].contains(evaluate(pair, std::array{x, y}))) met.insert(which);
    }
  }
  std::erase_if(cases, [&](const auto& which) { return met.contains(which); });
  const auto is = [](Expr statement, bool value) { return value ? statement : !statement; };
  return each(cases, [&](const auto& which) {
    return !all_of({is(member(a, names_), which[0]), is(member(b, names_), which[1]), is(same(a, b), which[2])});
  });
}

Exprs Partition::links(const Nodes& nodes, const Domains& domains) const {
  const Terms& labels = colouring_.labels;
  const auto is_label = [&](const Node* arg) { return vertex_of_.contains(Term(*arg).key()); };
  Exprs links;
  std::map<std::size_t, std::set<int>> compared;  // the vertices, by the id of a term that is no label
  for (const Node* node : nodes) {
    if (node->args.size() == 2 && std::ranges::all_of(node->args, is_label))
      std::ranges::copy(cases_left(*node, domains), std::back_inserter(links));
    if (node->op != Op::equal || node->data[0] != 0) continue;
    Term a = arg_of(Term(*node), 0);
    Term b = arg_of(Term(*node), 1);
    if (!vertex_of_.contains(b.key())) std::swap(a, b);
    if (vertex_of_.contains(a.key())) {
      const Expr together = same(a, b);
      const Expr agree = iff(a == b, together);
      links.push_back(implies(member(b, names_), agree));
      links.push_back(implies(together, a == b));
    } else if (vertex_of_.contains(b.key())) {
      compared[a.node().id].insert(vertex_of_.at(b.key()));
    }
  }
  // Labels that are added up are more than names, so the search needs the way from them to the regions too.
  const auto adds_labels = [&](const Node* node) {
    return node->op == Op::linear && std::ranges::any_of(node->args, is_label);
  };
  if (labels.size() * labels.size() <= max_linked_pairs && std::ranges::any_of(nodes, adds_labels)) {
    for (auto a = labels.begin(); a != labels.end(); ++a) {
      for (auto b = labels.begin(); b != a; ++b) {
        const Expr together = same(*a, *b);
        links.push_back(iff(*a == *b && member(*b, names_), together));
      }
    }
  }
  std::size_t pairs = 0;
  for (const auto& [id, vertices] : compared) {
    pairs += vertices.size() * vertices.size();
    if (pairs > max_linked_pairs) break;
    const Term name(labels.front().node().model->nodes()[id]);
    for (const int a : vertices) {
      for (const int b : vertices) {
        const Expr joined = graph_.joined(a, b);
        if (a != b) links.push_back(!all_of({same(name, labels[a]), joined, !same(name, labels[b])}));
        if (a < b) links.push_back(!all_of({same(name, labels[a]), same(name, labels[b]), !joined}));
      }
    }
  }
  return links;
}

}  // namespace satoku
