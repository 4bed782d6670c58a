#include "encodings/model/automaton.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "encodings/hash.hpp"
#include "encodings/limits.hpp"

namespace satoku {

Automaton::Automaton(std::vector<State> states) : hash_(hash_seed), states_(std::move(states)) {
  for (State& state : states_) {
    auto& transitions = state.transitions;
    std::ranges::sort(transitions);
    transitions.erase(std::unique(transitions.begin(), transitions.end()), transitions.end());
    hash_into(hash_, state.accepting);
    for (const auto [symbol, target] : transitions) {
      hash_into(hash_, symbol);
      hash_into(hash_, target);
    }
  }
}

std::shared_ptr<const Automaton> Automaton::explore(const Memory& initial, const Domain& alphabet, std::size_t length,
                                                    const std::function<std::optional<Memory>(Memory, int)>& step,
                                                    const std::function<bool(const Memory&)>& accept) {
  std::vector<State> states;
  std::vector<const Memory*> memories;
  std::unordered_map<Memory, int, SequenceHash> numbers;
  const auto number_of = [&](const Memory& memory) {
    const auto [entry, is_new] = numbers.try_emplace(memory, static_cast<int>(states.size()));
    if (is_new) {
      if (states.size() >= max_automaton_states) {
        throw TooLarge("an automaton has more than " + std::to_string(max_automaton_states) + " states");
      }
      states.push_back({.initial = states.empty(), .accepting = accept(memory)});
      memories.push_back(&entry->first);
    }
    return entry->second;
  };

  // Breadth first, so a state is expanded at the shortest word that reaches it.
  number_of(initial);
  std::size_t source = 0;
  for (std::size_t depth = 0; depth < length; ++depth) {
    for (const std::size_t frontier_end = states.size(); source < frontier_end; ++source) {
      if (source * alphabet.size() > max_automaton_moves) {
        throw TooLarge("an automaton has more than " + std::to_string(max_automaton_moves) + " moves");
      }
      for (const int symbol : alphabet) {
        const std::optional<Memory> next = step(*memories[source], symbol);
        if (!next) continue;
        const int target = number_of(*next);
        states[source].transitions.push_back({symbol, target});
      }
    }
  }
  return std::make_shared<const Automaton>(std::move(states));
}

std::optional<int> Automaton::sole_start() const {
  const auto forks = [](const State& state) {
    return std::ranges::adjacent_find(state.transitions, {}, &Transition::symbol) != state.transitions.end();
  };
  if (std::ranges::count_if(states_, &State::initial) != 1 || std::ranges::any_of(states_, forks)) return std::nullopt;
  return static_cast<int>(std::ranges::find_if(states_, &State::initial) - states_.begin());
}

int Automaton::next(int state, int symbol) const {
  if (state == dead) return dead;
  const std::vector<Transition>& moves = states_[state].transitions;
  const auto move = std::ranges::lower_bound(moves, symbol, {}, &Transition::symbol);
  return move != moves.end() && move->symbol == symbol ? move->target : dead;
}

bool Automaton::accepts(std::span<const int> word) const {
  std::vector<int> current;
  for (int state = 0; state < std::ssize(states_); ++state) {
    if (states_[state].initial) current.push_back(state);
  }
  std::vector<int> next;
  for (const int symbol : word) {
    next.clear();
    for (const int state : current) {
      for (const Transition& transition : states_[state].transitions) {
        if (transition.symbol == symbol) next.push_back(transition.target);
      }
    }
    std::ranges::sort(next);
    current.assign(next.begin(), std::unique(next.begin(), next.end()));
  }
  return std::ranges::any_of(current, [&](int state) { return states_[state].accepting; });
}

}  // namespace satoku
