#include "steps/lemmas/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace satoku::steps {

Comparison added_up(const Addends& addends) {
  Comparison whole;
  for (const Addend& addend : addends) {
    const Comparison part = addend.sum.times(addend.times);
    for (const auto& [subject, weight] : part.weights) {
      if ((whole.weights[subject] += weight) == 0) whole.weights.erase(subject);
    }
    whole.total += part.total;
    if (part.sign != Comparison::Sign::equal) whole.sign = part.sign;
  }
  return whole;
}

std::string addition_text(const Addends& addends, const Rulebook& book) {
  const bool has_one_source = std::ranges::count(addends, addends[0].source, &Addend::source) == std::ssize(addends);
  std::array<Words, 2> names;
  std::array<int, 2> totals{};
  bool are_plain = true;
  for (const auto& [sum, source, times] : addends) {
    const bool is_plain = sum.sign == Comparison::Sign::equal &&
                          std::ranges::all_of(sum.weights, [](const auto& entry) { return entry.second == 1; });
    const bool has_siblings = source < book.conjuncts.size() && book.conjuncts[source].size() > 1;
    std::string name = book.sources[source].words;
    if (has_one_source) {
      name = sum.text(book.subjects);
    } else if ((!is_plain || has_siblings) && book.sources[source].kind != Source::Kind::equation) {
      name += " (" + sum.text(book.subjects) + ')';
    }
    names.at(times > 0 ? 0 : 1)
        .push_back(std::abs(times) == 1 ? name : fmt::format("{} times {}", std::abs(times), name));
    totals.at(times > 0 ? 0 : 1) += std::abs(times) * sum.total;
    are_plain = are_plain && is_plain;
  }
  const std::string from = has_one_source ? fmt::format("from {}, ", book.sources[addends[0].source].words) : "";
  if (names[0].empty() || names[1].empty()) return from + "add up " + series(names[names[0].empty() ? 1 : 0]);
  if (!are_plain || has_one_source) return fmt::format("{}take {}, less {}", from, series(names[0]), series(names[1]));
  return fmt::format("{} make{} {}, while {} make{} {}", series(names[0]), names[0].size() > 1 ? "" : "s", totals[0],
                     series(names[1]), names[1].size() > 1 ? "" : "s", totals[1]);
}

}  // namespace satoku::steps
