#include "encodings/model/diagram.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

constexpr std::size_t spare_subset_work = 500'000;  // moves looked at

std::vector<int> initial_states(const Automaton& automaton) {
  std::vector<int> initial;
  for (int state = 0; state < std::ssize(automaton.states()); ++state) {
    if (automaton.states()[state].initial) initial.push_back(state);
  }
  return initial;
}

// The states that each prefix of the word can reach.
std::vector<std::vector<int>> reachable_states(const Automaton& automaton, const std::vector<Domain>& word,
                                               const std::stop_token& stop) {
  std::vector<std::vector<int>> reached{initial_states(automaton)};
  std::vector<std::size_t> last_seen(automaton.states().size(), 0);
  std::size_t total = 0;
  for (const Domain& symbols : word) {
    throw_if_stopped(stop);
    std::vector<int> next;
    for (const int state : reached.back()) {
      for (const auto [symbol, target] : automaton.states()[state].transitions) {
        if (last_seen[target] == reached.size() || !symbols.contains(symbol)) continue;
        last_seen[target] = reached.size();
        next.push_back(target);
      }
    }
    total += next.size();
    if (total > max_clauses) throw TooLarge("an automaton is too large for the number of cells that it reads");
    reached.push_back(std::move(next));
  }
  return reached;
}

}  // namespace

// Backwards from the end, so that two states merge when their futures are alike.
Diagram unroll(const Automaton& automaton, const std::vector<Domain>& word, const std::stop_token& stop) {
  constexpr int dead = Automaton::dead;
  const auto& states = automaton.states();
  const std::vector<std::vector<int>> reached = reachable_states(automaton, word, stop);
  Diagram diagram;
  diagram.layers.resize(word.size() + 1);

  std::vector<int> merged(states.size(), dead);  // each state's number in the layer after this one
  for (const int state : reached.back()) {
    if (!states[state].accepting) continue;
    merged[state] = 0;
    diagram.layers.back().resize(1);
  }
  std::vector<int> merged_here(states.size(), dead);
  for (std::size_t layer = word.size(); layer-- > 0;) {
    std::map<Diagram::Moves, int> numbers;
    for (const int state : reached[layer]) {
      throw_if_stopped(stop);
      Diagram::Moves moves;
      for (const auto [symbol, target] : states[state].transitions) {
        if (word[layer].contains(symbol) && merged[target] != dead) moves.push_back({symbol, merged[target]});
      }
      std::ranges::sort(moves);
      moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
      merged_here[state] = dead;
      if (moves.empty()) continue;
      const auto [entry, is_new] = numbers.try_emplace(moves, static_cast<int>(numbers.size()));
      if (is_new) diagram.layers[layer].push_back(std::move(moves));
      merged_here[state] = entry->second;
    }
    std::swap(merged, merged_here);
  }
  return diagram;
}

std::shared_ptr<const Automaton> complement(const Automaton& automaton, const Domain& alphabet, std::size_t length,
                                            const std::stop_token& stop) {
  const auto& states = automaton.states();
  std::uint64_t most_work = spare_subset_work;
  for (const Automaton::State& state : states)
    most_work += 2 * std::uint64_t{state.transitions.size()} * alphabet.size();
  std::uint64_t work = 0;
  const auto step = [&](const Automaton::Memory& subset, int symbol) -> std::optional<Automaton::Memory> {
    throw_if_stopped(stop);
    if (work > most_work) return std::nullopt;
    std::vector<int> targets;
    for (const int state : subset) {
      work += states[state].transitions.size();
      for (const Automaton::Transition& transition : states[state].transitions) {
        if (transition.symbol == symbol) targets.push_back(transition.target);
      }
    }
    return Domain(targets).values();
  };
  const auto rejects = [&](const Automaton::Memory& subset) {
    return std::ranges::none_of(subset, [&](int state) { return states[state].accepting; });
  };
  auto deterministic = Automaton::explore(initial_states(automaton), alphabet, length, step, rejects);
  return work > most_work ? nullptr : std::move(deterministic);
}

}  // namespace satoku
