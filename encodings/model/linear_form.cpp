#include "encodings/model/linear_form.hpp"

#include <algorithm>
#include <cstdlib>

#include "encodings/limits.hpp"
#include "encodings/model/make_node.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

LinearForm LinearForm::of(const Terms& terms, const std::vector<int>& weights, int offset) {
  std::vector<Summand> flat;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const std::int64_t weight = weights.at(i);
    if (terms[i].is_constant()) {
      offset = checked_value(offset + weight * terms[i].constant());
    } else if (const Node& node = terms[i].node(); node.op == Op::linear) {
      for (std::size_t j = 0; j < node.args.size(); ++j) {
        flat.push_back({Term(*node.args[j]), checked_value(weight * node.data[j])});
      }
      offset = checked_value(offset + weight * node.data.back());
    } else {
      flat.push_back({terms[i], checked_value(weight)});
    }
  }
  std::ranges::sort(flat, {}, [](const Summand& summand) { return summand.term.key(); });

  LinearForm form{.offset = offset};
  for (const Summand& summand : flat) {
    if (!form.summands.empty() && same_term(form.summands.back().term, summand.term)) {
      form.summands.back().weight = checked_value(form.summands.back().weight + summand.weight);
    } else {
      form.summands.push_back(summand);
    }
  }
  std::erase_if(form.summands, [](const Summand& summand) { return summand.weight == 0; });
  return form;
}

LinearForm LinearForm::plus(Term term, int weight) const {
  Terms terms{term};
  std::vector<int> weights{weight};
  for (const Summand& summand : summands) {
    terms.push_back(summand.term);
    weights.push_back(summand.weight);
  }
  return of(terms, weights, offset);
}

Term LinearForm::term() const {
  Domain values{offset};
  for (const auto& [term, weight] : summands) {
    throw_if_stopped(term.node().model->stop());
    values = values.plus(term.node().domain.affine(weight, 0));
  }
  return term(std::move(values));
}

Term LinearForm::term(Domain values) const {
  if (summands.size() == 1 && summands[0].weight == 1 && offset == 0) return summands[0].term;
  Node node{.op = Op::linear, .domain = std::move(values)};
  Terms args;
  for (const auto& [term, weight] : summands) {
    args.push_back(term);
    node.data.push_back(weight);
  }
  node.data.push_back(offset);
  return make_term(std::move(node), args);
}

std::pair<Term, Term> LinearForm::sides() const {
  LinearForm added;
  LinearForm taken;
  for (const auto& [term, weight] : summands) (weight > 0 ? added : taken).summands.push_back({term, std::abs(weight)});
  return {added.term(), taken.term()};
}

}  // namespace satoku
