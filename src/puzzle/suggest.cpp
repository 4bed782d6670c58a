// The nearest name by edit distance, where swapping two neighbouring letters is one edit.
#include "puzzle/suggest.hpp"

#include <algorithm>
#include <cstddef>

namespace satoku {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] =
          std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t longest_slip = 100;
  if (word.size() > longest_slip) return std::nullopt;

  // A third of the letters may be wrong. Failing that, one may be the start of the other: "thermometer", "psycho".
  const std::size_t tolerance = std::max<std::size_t>(1, (word.size() + 1) / 3);
  std::optional<std::string> nearest;
  std::size_t least = tolerance + 2;
  for (const std::string& name : names) {
    std::size_t distance = edit_distance(word, name);
    if (distance > tolerance) {
      if (word.size() < 3 || !(name.starts_with(word) || word.starts_with(name))) continue;
      distance = tolerance + 1;
    }
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

std::string suggest(std::string_view word, const std::vector<std::string>& names, const std::string& otherwise) {
  const auto nearest = nearest_name(word, names);
  return nearest ? "did you mean '" + *nearest + "'?" : otherwise;
}

}  // namespace satoku
