// Dots and signs between two cells, and their negative constraints. Which dot exempts an edge from which ban depends
// on the entry that it belongs to, so bans are spelt out edge by edge.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "formats/sudokumaker/entry.hpp"

namespace satoku::sudokumaker {
namespace {

constexpr int difference_type = 200;
constexpr int ratio_type = 201;

struct EdgeClue {
  Cells cells;  // two, in reading order
  int value;
};

using EdgeSet = std::set<Cells>;

// Each row numbers its vertical edges, from the left border on, and then the edges below it.
Cells cells_beside(const JsonReader& index, const Entry& entry) {
  const Geometry& geometry = entry.geometry();
  const int width = entry.canvas().width;
  const int edge = index.integer(0, 2 * width * entry.canvas().height - 1);
  const int row = edge / (2 * width) + 1;
  const int k = edge % (2 * width);
  Cells cells = k < width ? Cells{{row, k}, {row, k + 1}} : Cells{{row, k - width + 1}, {row + 1, k - width + 1}};
  if (!geometry.contains(cells[0]) || !geometry.contains(cells[1])) index.fail("this edge is on the grid's border");
  return cells;
}

// A blank dot has its usual value, and a blank sign says nothing.
std::vector<EdgeClue> edge_clues(const JsonReader& json, const Entry& entry) {
  const int type = json.at("type").integer();
  std::vector<EdgeClue> clues;
  for (const JsonReader& clue : json["clues"].items()) {
    const Cells cells = cells_beside(clue.at("edge"), entry);
    if (const auto value = clue.find("value")) {
      clues.push_back({cells, value->integer(type == ratio_type ? 1 : 0, largest_value)});
    } else if (type == difference_type || type == ratio_type) {
      clues.push_back({cells, type == ratio_type ? 2 : 1});
    }
  }
  return clues;
}

// The edges, among all entries of a type, whose dot `lifts` a ban. It is told the dot's entry and value.
EdgeSet lifted_by(const Entry& entry, int type, const std::function<bool(const JsonReader&, int)>& lifts) {
  EdgeSet edges;
  for (const JsonReader& other : entry.import->active) {
    if (other.at("type").integer() != type) continue;
    for (const EdgeClue& dot : edge_clues(other, entry)) {
      if (lifts(other, dot.value)) edges.insert(dot.cells);
    }
  }
  return edges;
}

EdgeSet exempt_from_differences(const Entry& entry, const Domain& banned) {
  const Domain& digits = entry.geometry().digits;
  EdgeSet edges = lifted_by(entry, difference_type,
                            [&](const JsonReader&, int difference) { return difference == 1 && banned.contains(1); });
  edges.merge(lifted_by(entry, ratio_type, [&](const JsonReader& other, int ratio) {
    return other["overrideNegativeDifferences"].boolean(true) && std::ranges::any_of(digits, [&](int low) {
             return digits.contains(low * ratio) && banned.contains(low * ratio - low);
           });
  }));
  return edges;
}

Domain banned_values(const Entry& entry) {
  return Domain(
      each(entry.json["negative"].items(), [](const JsonReader& value) { return value.integer(0, largest_value); }));
}

// No edge that lacks a clue of this entry, and is not exempt, may `show` a banned value.
void ban(const Entry& entry, const Domain& banned, EdgeSet exempt, bool (*shows)(int a, int b, int value)) {
  if (banned.empty() || entry.import->skips_bans) return;
  for (const EdgeClue& clue : edge_clues(entry.json, entry)) exempt.insert(clue.cells);
  const auto allows = [&](int a, int b) {
    return std::ranges::none_of(banned, [&](int value) { return shows(a, b, value); });
  };
  Entry negative = entry;
  negative.name += " (negative constraint)";
  for (const Cells& edge : edges_except(exempt, entry.geometry())) entry.add(negative.relation("pairs", allows, edge));
}

bool shows_difference(int a, int b, int difference) { return std::abs(a - b) == difference; }
bool shows_ratio(int a, int b, int ratio) { return a * ratio == b || b * ratio == a; }
bool shows_sum(int a, int b, int total) { return a + b == total; }

void read_nonconsecutive(const Entry& entry) {
  const EdgeSet exempt = exempt_from_differences(entry, {1});
  if (exempt.empty()) {
    entry.add(entry.make().on_grid("anti-consecutive"));
  } else {
    ban(entry, {1}, exempt, shows_difference);
  }
}

void read_differences(const Entry& entry) {
  entry.json.pass_over({"overrideNegativeRatios"});  // read by the bans that it lifts, if there are any
  for (const auto& [cells, difference] : edge_clues(entry.json, entry)) {
    if (difference == 0) {
      entry.add("palindrome", {}, cells);
    } else {
      entry.add("white-dot", {difference == 1 ? Argument() : Argument(difference)}, cells);
    }
  }
  const Domain banned = banned_values(entry);
  ban(entry, banned, exempt_from_differences(entry, banned), shows_difference);
}

void read_ratios(const Entry& entry) {
  entry.json.pass_over({"overrideNegativeDifferences"});
  for (const auto& [cells, ratio] : edge_clues(entry.json, entry)) {
    if (ratio == 1) {
      entry.add("palindrome", {}, cells);
    } else {
      entry.add("black-dot", {ratio == 2 ? Argument() : Argument(ratio)}, cells);
    }
  }
  const auto overrides = [](const JsonReader& other, int) { return other["overrideNegativeRatios"].boolean(true); };
  ban(entry, banned_values(entry), lifted_by(entry, difference_type, overrides), shows_ratio);
}

void read_edge_sums(const Entry& entry) {
  for (const auto& [cells, total] : edge_clues(entry.json, entry)) {
    if (total == 5 || total == 10) {
      entry.add(total == 5 ? "v" : "x", {}, cells);
    } else {
      entry.add("sum", {total}, cells);
    }
  }
  ban(entry, banned_values(entry), {}, shows_sum);
}

}  // namespace

EntryTypes edge_types() {
  return {
      {15, "nonconsecutive", read_nonconsecutive},
      {difference_type, "difference dot", read_differences},
      {ratio_type, "ratio dot", read_ratios},
      {202, "XV", read_edge_sums},
  };
}

}  // namespace satoku::sudokumaker
