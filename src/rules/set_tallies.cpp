#include "rules/set_tallies.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"

namespace satoku::rules {

Expr set_tallies(const Terms& values, const std::function<std::vector<int>(int)>& weights,
                 const std::vector<int>& goal) {
  const Domain offered = values_among(values);
  // The memory is the tallies and then the number of values read. The first tally never falls.
  const auto step = [&](Automaton::Memory memory, int present) -> std::optional<Automaton::Memory> {
    const auto read = static_cast<std::size_t>(memory.back()++);
    if (read >= offered.size()) return std::nullopt;
    const std::vector<int> added = weights(offered[read]);
    for (std::size_t i = 0; i < goal.size(); ++i) memory[i] += present * added[i];
    if (memory.front() > goal.front()) return std::nullopt;
    return memory;
  };
  const auto at_goal = [&](const Automaton::Memory& memory) {
    return std::equal(goal.begin(), goal.end(), memory.begin());
  };
  return accepts(Automaton::explore(Automaton::Memory(goal.size() + 1), {0, 1}, offered.size(), step, at_goal),
                 each(offered, [&](int value) { return contains(values, value).term(); }));
}

}  // namespace satoku::rules
