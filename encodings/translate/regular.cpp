#include "encodings/translate/regular.hpp"

#include <map>

#include "encodings/model/diagram.hpp"
#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

// Where a state can go. Symbols with the same targets share a clause.
void encode_moves(Clauses& cnf, Lit state, const Diagram::Moves& moves, Integer& symbol, const Lits& next) {
  std::map<int, Lits> targets_on;
  Lits successors;
  for (const auto [value, target] : moves) {
    targets_on[value].push_back(next[target]);
    successors.push_back(next[target]);
  }
  std::map<Lits, std::vector<int>> values_to;
  std::vector<int> values;
  for (const auto& [value, targets] : targets_on) {
    values_to[targets].push_back(value);
    values.push_back(value);
  }

  cnf.implies(state, symbol.in(Domain(values)));
  cnf.implies_any({state}, successors);
  if (values_to.size() == 1) return;
  for (const auto& [targets, label] : values_to) cnf.implies_any({state, symbol.in(Domain(label))}, targets);
}

// Implied: each state was entered from somewhere, and each symbol is read by some move.
void encode_supports(Clauses& cnf, Lit guard, const std::vector<Diagram::Moves>& layer, const Lits& states,
                     Integer& symbol, const Lits& next) {
  std::vector<Lits> predecessors(next.size());
  std::vector<std::vector<int>> entered_on(next.size());
  std::map<int, Lits> readers;
  std::map<int, Lits> arrivals;
  for (std::size_t state = 0; state < layer.size(); ++state) {
    for (const auto [value, target] : layer[state]) {
      predecessors[target].push_back(states[state]);
      entered_on[target].push_back(value);
      readers[value].push_back(states[state]);
      arrivals[value].push_back(next[target]);
    }
  }
  for (std::size_t target = 0; target < next.size(); ++target) {
    cnf.implies_any({next[target]}, predecessors[target]);
    cnf.implies(next[target], symbol.in(Domain(entered_on[target])));
  }
  for (const int value : symbol.domain()) {
    cnf.implies_any({guard, symbol.is(value)}, readers[value]);
    cnf.implies_any({guard, symbol.is(value)}, arrivals[value]);
  }
}

// Every start is reached, so is the target of each move that the word makes from a reached state, and the end is not.
void encode_no_accepting_run(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word) {
  const Diagram diagram = unroll(automaton, each(word, [](const IntegerPtr& x) { return x->domain(); }), cnf.stop());
  Lits reached(diagram.layers.front().size(), guard);
  for (std::size_t i = 0; i < word.size(); ++i) {
    Lits next = cnf.fresh(diagram.layers[i + 1].size());
    for (std::size_t state = 0; state < reached.size(); ++state) {
      std::map<int, std::vector<int>> values_to;
      for (const auto [value, target] : diagram.layers[i][state]) values_to[target].push_back(value);
      for (const auto& [target, values] : values_to) {
        cnf.add({~reached[state], ~word[i]->in(Domain(values)), next[target]});
      }
    }
    reached = std::move(next);
  }
  for (const Lit accepted : reached) cnf.add({~accepted});
}

}  // namespace

void encode_accepts(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word) {
  const Diagram diagram = unroll(automaton, each(word, [](const IntegerPtr& x) { return x->domain(); }), cnf.stop());
  // Every path passes through a layer's only state.
  const auto states_of = [&](std::size_t layer) {
    const std::size_t size = diagram.layers[layer].size();
    return size == 1 ? Lits{guard} : cnf.fresh(size);
  };

  Lits states = states_of(0);
  cnf.implies_any({guard}, states);
  if (diagram.accepts_nothing()) return;
  for (std::size_t i = 0; i < word.size(); ++i) {
    Lits next = states_of(i + 1);
    for (std::size_t state = 0; state < states.size(); ++state) {
      encode_moves(cnf, states[state], diagram.layers[i][state], *word[i], next);
    }
    encode_supports(cnf, guard, diagram.layers[i], states, *word[i], next);
    states = std::move(next);
  }
}

void encode_rejects(Clauses& cnf, Lit guard, const Automaton& automaton, const Integers& word) {
  const auto opposite = complement(automaton, union_of(word), word.size(), cnf.stop());
  if (opposite) return encode_accepts(cnf, guard, *opposite, word);
  encode_no_accepting_run(cnf, guard, automaton, word);
}

}  // namespace satoku
