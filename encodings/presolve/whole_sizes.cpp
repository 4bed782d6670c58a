#include "encodings/presolve/whole_sizes.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "encodings/model/graphs.hpp"
#include "encodings/model/linear_form.hpp"
#include "encodings/model/make_node.hpp"
#include "encodings/model/model.hpp"

namespace satoku {
namespace {

// The weight that more than half of `among` terms have in the form; 0 if there is none.
int common_weight(const LinearForm& form, const Terms& terms, int among) {
  std::map<int, int> votes;
  for (const Term term : terms) {
    const auto key = [](const LinearForm::Summand& summand) { return summand.term.key(); };
    const auto found = std::ranges::lower_bound(form.summands, term.key(), {}, key);
    if (found != form.summands.end() && same_term(found->term, term) && 2 * ++votes[found->weight] > among)
      return found->weight;
  }
  return 0;
}

class Gatherer {
 public:
  // It keeps the domain, since a table is laid out by those of its arguments.
  Term in(Term term) {
    if (term.is_constant() || term.node().op == Op::components) return term;
    const Node& node = term.node();
    if (node.id >= done_.size()) done_.resize(node.model->nodes().size());
    if (const std::optional<Term> known = done_[node.id]) return *known;
    const Term made = rebuilt(node);
    return done_[node.id].emplace(made.domain() == node.domain ? made : term);
  }

 private:
  Term rebuilt(const Node& node) {
    if (node.op == Op::linear) {
      if (const auto form = gathered(LinearForm::of({Term(node)}, {1}))) return form->term(node.domain);
    } else if (node.op == Op::equal || node.op == Op::less_equal) {
      // Both sides at once, since they have lost the pairs that they had in common.
      if (const auto form = gathered(LinearForm::of(args_of(node), {1, -1}, node.data[0]))) {
        const auto [left, right] = form->sides();
        return make_statement({.op = node.op, .data = {form->offset}}, {left, right}).term();
      }
    }
    const Terms before = args_of(node);
    const Terms after = each(before, [&](Term arg) { return in(arg); });
    return std::ranges::equal(before, after, same_term) ? Term(node) : make_term(node, after);
  }

  // A size is taken out wherever most of its pairs have one weight. Nothing if none is.
  std::optional<LinearForm> gathered(LinearForm form) {
    std::map<std::pair<std::size_t, int>, Terms> pairs;  // by the graph's id and a vertex
    for (const auto& [term, weight] : form.summands) {
      if (!has_op(term, Op::joined)) continue;
      for (const int vertex : term.node().data) pairs[{term.node().args[0]->id, vertex}].push_back(term);
    }
    std::vector<LinearForm::Summand> sizes;
    for (const auto& [key, its_pairs] : pairs) {
      if (its_pairs.size() < 2) continue;
      const Node& components = *its_pairs.front().node().args[0];
      const Graph& graph = graphs_.try_emplace(&components, components).first->second;
      const int weight = common_weight(form, its_pairs, graph.open_pairs(key.second));
      if (weight == 0) continue;
      sizes.push_back({graph.open_size(key.second), weight});
      form = form.plus(sizes.back().term, -weight);
    }
    if (sizes.empty()) return std::nullopt;
    for (LinearForm::Summand& summand : form.summands) summand.term = in(summand.term);
    form.summands.insert(form.summands.end(), sizes.begin(), sizes.end());
    return form;
  }

  std::vector<std::optional<Term>> done_;  // by id
  std::map<const Node*, Graph> graphs_;
};

}  // namespace

Exprs with_whole_sizes(const Exprs& statements) {
  Gatherer gatherer;
  return each(statements, [&](Expr statement) { return Expr(gatherer.in(statement.term())); });
}

}  // namespace satoku
