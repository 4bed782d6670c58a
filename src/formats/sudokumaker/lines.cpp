// Constraints on lines. A closed line repeats its first cell, and a line of one cell may say nothing.
#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "formats/sudokumaker/entry.hpp"

namespace satoku::sudokumaker {
namespace {

void add_each_line(const Entry& entry, std::string_view rule, const std::vector<Argument>& arguments,
                   std::string_view key = "lines") {
  for (const Cells& line : entry.lines(key)) {
    if (line.size() > 1) entry.add(rule, arguments, line);
  }
}

bool share_a_cell(const Cells& a, const Cells& b) { return std::ranges::find_first_of(a, b) != a.end(); }

// Joins the lists that share a cell, directly or through others. Each cell comes once, in the order first met.
std::vector<Cells> merged(const std::vector<Cells>& lists) {
  std::vector<Cells> groups;
  for (const Cells& list : lists) {
    const auto meets_list = [&](const Cells& group) { return share_a_cell(group, list); };
    Cells joined;
    for (const Cells& group : groups) {
      if (meets_list(group)) joined.insert(joined.end(), group.begin(), group.end());
    }
    joined.insert(joined.end(), list.begin(), list.end());
    std::erase_if(groups, meets_list);
    groups.push_back(each_once(joined));
  }
  return groups;
}

// The stretches into which region borders cut the lines. Stretches that meet are one.
std::vector<Cells> visits_to_regions(const Geometry& geometry, const std::vector<Cells>& lines) {
  std::vector<Cells> all;
  for (const Cells& line : lines) std::ranges::move(stretches(line, geometry.boxes), std::back_inserter(all));
  return merged(all);
}

std::vector<Cells> pooled_by_region(const Geometry& geometry, const Cells& cells) {
  std::map<int, Cells> pools;
  for (const Cell cell : cells) pools[geometry.locate(cell).value_or(Geometry::BoxPosition()).box].push_back(cell);
  return each(pools, [](const auto& pool) { return pool.second; });
}

void read_plain_lines(const Entry& entry) { add_each_line(entry, entry.rule, {}); }

void read_thermometers(const Entry& entry) {
  add_each_line(entry, entry.json["slow"].boolean() ? "slow-thermo" : "thermo", {}, "thermometers");
}

void read_renbans(const Entry& entry) {
  for (const Cells& cells : merged(entry.lines())) entry.add("renban", {}, cells);
}

void read_whispers(const Entry& entry) {
  const auto stated = entry.json.find("minDifference");
  const int difference = stated ? stated->integer(0, largest_value) : 5;
  if (difference > 0) add_each_line(entry, "whisper", {difference});
}

void read_lockouts(const Entry& entry) {
  add_each_line(entry, "lockout", {std::max(1, static_cast<int>(entry.geometry().digits.size()) / 2)});
}

void read_region_sums(const Entry& entry) {
  const Geometry& geometry = entry.geometry();
  const std::vector<Cells> lines = entry.lines();
  if (geometry.boxes.empty() && !lines.empty()) {
    entry.unsupported("without regions");
    return;
  }
  const bool pooled = entry.json["singleRegionTotals"].boolean();
  for (const Cells& cells : merged(lines)) {
    std::vector<Cells> branches = lines;
    std::erase_if(branches, [&](const Cells& line) { return !share_a_cell(line, cells); });
    const std::vector<Cells> visits = visits_to_regions(geometry, branches);
    const std::vector<Cells> parts = pooled ? pooled_by_region(geometry, cells) : visits;
    if (branches == std::vector<Cells>{cells} && parts.size() == visits.size()) {
      entry.add("region-sum", {}, cells);
    } else if (parts.size() > 1) {
      entry.add(entry.make(cells).on_groups("equal-sums", {}, parts));
    }
  }
}

// One case for each step that the digits leave room for.
void read_sequences(const Entry& entry) {
  const Domain& digits = entry.geometry().digits;
  for (const Cells& line : entry.lines()) {
    if (line.size() < 3) continue;
    const int widest = (digits.max() - digits.min()) / (static_cast<int>(line.size()) - 1);
    Clues cases;
    for (int step = -widest; step <= widest; ++step) {
      const auto steps = [step](int a, int b) { return b - a == step; };
      cases.push_back(entry.relation("pairs", steps, line));
    }
    entry.add(entry.make(line).of_parts("any-of", cases));
  }
}

// With k groups, any k cells in succession use different ones. A digit of no group cannot be on the line.
void read_group_lines(const Entry& entry) {
  const std::vector<Domain> groups = entry.digit_groups();
  Domain grouped;
  for (const Domain& group : groups) {
    if (group.empty() || group.intersects(grouped)) {
      entry.unsupported("with groups of digits that are empty or overlap");
      return;
    }
    grouped = grouped | group;
  }
  if (groups.empty()) entry.json.at("groups").fail("this line has no groups of digits");
  const auto apart = [&](int a, int b) {
    return grouped.includes({a, b}) && std::ranges::none_of(groups, [&](const Domain& group) {
             return group.includes({a, b});
           });
  };
  const std::vector<Domain> thirds{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
  const std::vector<Domain> residues{{1, 4, 7}, {2, 5, 8}, {3, 6, 9}};
  const bool one_to_nine = entry.geometry().digits == Domain::range(1, 9);
  for (const Cells& line : entry.lines()) {
    const auto window = std::min(std::ssize(groups), std::ssize(line));
    if (one_to_nine && std::ranges::is_permutation(groups, thirds)) {
      entry.add("entropic", {}, line);
    } else if (one_to_nine && std::ranges::is_permutation(groups, residues)) {
      entry.add("modular", {}, line);
    } else if (window == 1) {
      for (const Cell cell : line) entry.add("given", {grouped}, {cell});
    } else {
      for (auto first = line.begin(); line.end() - first >= window; ++first) {
        entry.add(entry.relation("all-pairs", apart, {first, first + window}));
      }
    }
  }
}

// An arrow starts inside its bulb, whose digits read in the grid's order.
void read_arrows(const Entry& entry) {
  for (const JsonReader& item : entry.json.at("bulbsWithArrows").items()) {
    const Cells bulb = entry.cell_set(item.at("bulbCells"));
    if (bulb.empty()) item.fail("this bulb has no cells");
    for (const JsonReader& arrow : item["arrows"].items()) {
      Cells shaft = entry.cells(arrow);
      if (shaft.size() < 2) continue;
      shaft.erase(shaft.begin());
      Cells cells = bulb;
      cells.insert(cells.end(), shaft.begin(), shaft.end());
      if (bulb.size() == 1) {
        entry.add("arrow", {}, cells);
      } else {
        entry.add(entry.make(cells).on_groups("pill-arrow", {}, {bulb, shaft}));
      }
    }
  }
}

void read_double_arrows(const Entry& entry) {
  for (const Cells& line : entry.lines()) {
    if (line.size() == 2) entry.add("sum", {0}, line);  // nothing lies between the ends
    if (line.size() > 2) entry.add("double-arrow", {}, line);
  }
}

}  // namespace

EntryTypes line_types() {
  return {
      {300, "thermometer", read_thermometers},
      {400, "renban", read_renbans},
      {401, "whisper", read_whispers},
      {402, "palindrome", read_plain_lines, "palindrome"},
      {403, "between line", read_plain_lines, "between"},
      {404, "region sum line", read_region_sums},
      {405, "sequence", read_sequences},
      {406, "entropy line", read_group_lines},
      {407, "lockout line", read_lockouts},
      {408, "arrow", read_arrows},
      {409, "double arrow", read_double_arrows},
  };
}

}  // namespace satoku::sudokumaker
