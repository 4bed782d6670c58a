#include "generate/kinds.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "encodings/limits.hpp"
#include "generate/stages.hpp"
#include "language/arguments.hpp"

namespace satoku {

std::vector<ClueKind> kinds_named(const std::vector<std::string>& names, std::optional<Lengths> lengths,
                                  const Puzzle& puzzle) {
  std::vector<ClueKind> kinds;
  for (const std::string& text : names) {
    const std::vector<Clue> named = read_rules_argument(text, puzzle);
    if (named.empty()) throw InputError("--rules names no rule", "name the kinds of clue, as in --rules cage,thermo");
    for (const Clue& clue : named) {
      const auto is_same = [&](const ClueKind& kind) { return kind.rule == clue.rule && kind.layer == clue.layer; };
      if (std::ranges::none_of(kinds, is_same)) kinds.push_back({clue.rule, clue.layer, lengths});
    }
  }
  return kinds;
}

// Once so many draws in a row find nothing new, hardly a place is left.
Offers random_blanks(const std::vector<ClueKind>& kinds, const Geometry& geometry, std::size_t most,
                     const std::function<bool(const Clue&)>& suits, Dice& dice, const Job& job) {
  constexpr int patience = 3'000;
  std::set<std::tuple<std::size_t, std::vector<Cells>, int, int>> seen;
  Offers blanks;
  for (int misses = 0; !kinds.empty() && blanks.size() < most && misses++ < patience;) {
    throw_if_stopped(job.stop());
    const std::size_t kind = dice() % kinds.size();
    Clue blank = place(kinds[kind], geometry, dice);
    if (blank.groups.empty() || !seen.emplace(kind, blank.groups, blank.step.rows, blank.step.columns).second ||
        !suits(blank))
      continue;
    blanks.push_back({std::move(blank)});
    misses = 0;
  }
  return blanks;
}

Offers any_fillings(const Puzzle& puzzle, const Offer& blank, std::span<const Assignment> grids, Dice& dice,
                    const Job& job) try {
  return fillings(puzzle, blank, grids, dice, job);
} catch (const InputError&) {
  return {};
}

}  // namespace satoku
