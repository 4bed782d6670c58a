// What the lack of a mark says. Our own rule is used where it means the same; otherwise each edge gets a clue.
#include <algorithm>
#include <set>

#include "formats/cell_lists.hpp"
#include "formats/fpuzzles/keys.hpp"
#include "formats/site_fog.hpp"

namespace satoku::fpuzzles {
namespace {

std::set<int> values_of_dots(const Puzzle& puzzle, std::string_view rule, int usual) {
  std::set<int> values;
  for (const Clue& clue : puzzle.clues) {
    if (clue.rule->name != rule) continue;
    const int* value = std::get_if<int>(&clue.arguments.front());
    values.insert(value != nullptr ? *value : usual);
  }
  return values.empty() ? std::set{usual} : values;
}

// A dot of either colour exempts its edge from both bans.
void ban_on_undotted_edges(Import& import, const std::set<int>& differences, const std::set<int>& ratios) {
  std::set<Cells> dotted;
  for (const Clue& clue : import.puzzle.clues) {
    if (clue.rule->name != "white-dot" && clue.rule->name != "black-dot") continue;
    dotted.insert({std::ranges::min(clue.groups.front()), std::ranges::max(clue.groups.front())});
  }
  if (differences == std::set{1} && ratios == std::set{2})
    return import.add(import.maker().on_grid("all-kropki-given"));
  if (differences == std::set{1} && ratios.empty() && dotted.empty()) {
    return import.add(import.maker().on_grid("anti-consecutive"));
  }
  const std::string allowed = import.pairs_where([&](int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    return !differences.contains(high - low) && (high % low != 0 || !ratios.contains(high / low));
  });
  for (const Cells& edge : edges_except(dotted, import.puzzle.geometry)) import.add("pairs", {allowed}, edge);
}

}  // namespace

void read_negative_constraints(Import& import, const JsonReader& root) {
  std::set<int> differences;
  std::set<int> ratios;
  if (root["nonconsecutive"].boolean()) differences.insert(1);
  for (const JsonReader& item : root["negative"].items()) {
    const std::string name = item.string();
    if (name == "xv") {
      import.add(import.maker().on_grid("all-xv-given"));
    } else if (name == "ratio") {
      ratios = values_of_dots(import.puzzle, "black-dot", 2);
    } else if (name == "difference") {
      differences.merge(values_of_dots(import.puzzle, "white-dot", 1));
    } else if (name == "foglight") {
      light_cells({}, import.canvas, import.puzzle);
    } else {
      import.refuse(item, "negative " + name);
    }
  }
  if (!differences.empty() || !ratios.empty()) ban_on_undotted_edges(import, differences, ratios);
}

}  // namespace satoku::fpuzzles
