#include "encodings/presolve/blind_automaton.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/model.hpp"

namespace satoku {

std::shared_ptr<const Automaton> blind_to_names(const Node& node, const std::vector<int>& places, bool chained,
                                                const Domain& names) {
  constexpr std::size_t max_moves = 1'000'000;
  using Subset = std::map<int, int>;  // the state, for each label that there may be to compare with
  const Automaton& machine = *node.automaton;
  if (!machine.sole_start()) return nullptr;

  std::vector<Automaton::State> states{{.initial = true}};
  std::map<Subset, int> layer{{{{0, *machine.sole_start()}}, 0}};
  std::uint64_t moves = 0;
  for (int place = 0; place < std::ssize(node.args); ++place) {
    throw_if_stopped(node.model->stop());
    const Domain& values = node.args[place]->domain;
    const bool is_label = std::ranges::binary_search(places, place);
    const bool is_first = place == places.front();
    std::map<Subset, int> next;
    for (const auto& [subset, source] : layer) {
      moves += std::uint64_t{subset.size()} * values.size();
      if (moves > max_moves) return nullptr;
      std::map<int, Subset> targets;
      for (const auto& [label, state] : subset) {
        for (const int value : values) {
          const int is_same = !is_first && value == label && names.contains(value) ? 1 : 0;
          const int target = machine.next(state, value);
          const int kept = is_label && (chained || is_first) ? value : label;
          // Two states here, and the machine remembers more of the labels than how they compare.
          if (targets[is_label ? is_same : value].try_emplace(kept, target).first->second != target) return nullptr;
        }
      }
      for (auto& [symbol, target] : targets) {
        if (std::ranges::all_of(target, [](auto entry) { return entry.second == Automaton::dead; })) continue;
        const auto [entry, is_new] = next.try_emplace(std::move(target), static_cast<int>(states.size()));
        if (is_new) states.emplace_back();
        states[source].transitions.push_back({symbol, entry->second});
      }
    }
    layer = std::move(next);
  }

  for (const auto& [subset, state] : layer) {
    const auto accepting = std::ranges::count_if(subset, [&](auto end) { return machine.is_accepting(end.second); });
    if (accepting != 0 && accepting != std::ssize(subset)) return nullptr;
    states[state].accepting = accepting != 0;
  }
  return std::make_shared<const Automaton>(std::move(states));
}

}  // namespace satoku
