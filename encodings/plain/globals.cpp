#include "encodings/plain/globals.hpp"

#include <algorithm>

#include "encodings/model/diagram.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku::plain {
namespace {

constexpr std::size_t max_pairwise_takers = 32;

// For each value, "x takes it" of every x that can.
std::map<int, Lits> takers_by_value(const Numbers& xs) {
  std::map<int, Lits> takers;
  for (const NumberPtr& x : xs) {
    for (const int value : x->values()) takers[value].push_back(x->is(value));
  }
  return takers;
}

}  // namespace

void require_at_most_one(Circuit& circuit, const Lits& lits) {
  if (lits.size() > max_pairwise_takers) return circuit.add({~circuit.several(lits)});
  for (std::size_t i = 0; i < lits.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) circuit.add({~lits[i], ~lits[j]});
  }
}

Lit has_repeat(Circuit& circuit, const Numbers& xs) {
  return circuit.any(each(takers_by_value(xs), [&](const auto& entry) { return circuit.several(entry.second); }));
}

void require_distinct(Circuit& circuit, const Numbers& xs) {
  const std::map<int, Lits> by_value = takers_by_value(xs);
  for (const auto& [value, takers] : by_value) {
    if (by_value.size() == xs.size()) circuit.add(takers);
    require_at_most_one(circuit, takers);
  }
}

NumberPtr item_at(Circuit& circuit, const Domain& results, const NumberPtr& index, const Numbers& items) {
  const bool by_value =
      std::ranges::all_of(items, [](const NumberPtr& item) { return item->view() == Number::View::one_hot; });
  return (by_value ? one_hot : ordered)(circuit, results, [&circuit, index, items, by_value](int value) {
    const Lits outcomes = each(items, [&](const NumberPtr& x) { return by_value ? x->is(value) : x->at_least(value); });
    return circuit.choose(index->cases(), outcomes);
  });
}

// Follows the walk step by step. Point 0 stands for its end: it has come home, or has left the points.
NumberPtr steps_home(Circuit& circuit, const Numbers& images, int start) {
  const Domain points = Domain::range(1, static_cast<int>(images.size()));
  const Domain places = points | Domain{0};
  Numbers successors{constant(circuit, 0)};
  for (const NumberPtr& image : images) {
    successors.push_back(
        one_hot(circuit, places, [image, points](int to) { return to == 0 ? ~image->in(points) : image->is(to); }));
  }
  NumberPtr position = std::exchange(successors[start], successors.front());

  Lits home_after{never};
  for (std::size_t steps = 1; steps <= images.size(); ++steps) {
    home_after.push_back(position->is(start));
    position = item_at(circuit, places, position, successors);
  }
  home_after.front() = ~circuit.any(home_after);
  return one_hot(circuit, places, [home_after](int steps) { return home_after[steps]; });
}

// From the last symbol to the first: does this state accept the rest of the word?
Lit is_accepted(Circuit& circuit, const Automaton& automaton, const Numbers& word, const std::stop_token& stop) {
  const Diagram diagram = unroll(automaton, each(word, [](const NumberPtr& x) { return x->values(); }), stop);
  Lits accepts_rest(diagram.layers.back().size(), always);
  for (std::size_t i = word.size(); i-- > 0;) {
    const Domain& symbols = word[i]->values();
    const Lits cases = word[i]->cases();
    accepts_rest = each(diagram.layers[i], [&](const Diagram::Moves& moves) {
      std::vector<Lits> targets(symbols.size());
      for (const auto [symbol, target] : moves) targets[symbols.rank(symbol)].push_back(accepts_rest[target]);
      return circuit.choose(cases, each(targets, [&](const Lits& some) { return circuit.any(some); }));
    });
  }
  return circuit.any(accepts_rest);
}

NumberPtr first_holding(Circuit& circuit, const Lits& conditions, const std::vector<int>& results) {
  std::map<int, Lit> is;
  Lit none_so_far = always;
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    is[results[i]] = circuit.all({none_so_far, conditions[i]});
    none_so_far = circuit.all({none_so_far, ~conditions[i]});
  }
  is[results.back()] = none_so_far;
  return one_hot(circuit, Domain(results), [is](int result) { return is.at(result); });
}

}  // namespace satoku::plain
