// What several importers do to the cells of a line, a region or the board.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "puzzle/geometry.hpp"

namespace satoku {

// In the order in which they first come.
inline Cells each_once(Cells cells) {
  std::set<Cell> seen;
  std::erase_if(cells, [&](Cell cell) { return !seen.insert(cell).second; });
  return cells;
}

// The stretches of a line that each lie in one region, or outside all. Where regions overlap, the last counts.
inline std::vector<Cells> stretches(const Cells& line, const std::vector<Cells>& regions) {
  const auto region_of = [&](Cell cell) {
    return std::find_if(regions.rbegin(), regions.rend(),
                        [&](const Cells& region) { return std::ranges::count(region, cell) > 0; });
  };
  std::vector<Cells> groups;
  for (const Cell cell : line) {
    if (groups.empty() || region_of(cell) != region_of(groups.back().back())) groups.emplace_back();
    groups.back().push_back(cell);
  }
  return groups;
}

// The first cell of each region, then the second of each, and so on.
inline std::vector<Cells> by_position(const std::vector<Cells>& regions) {
  std::vector<Cells> groups;
  for (const Cells& region : regions) {
    groups.resize(std::max(groups.size(), region.size()));
    for (std::size_t i = 0; i < region.size(); ++i) groups[i].push_back(region[i]);
  }
  return groups;
}

// The other pairs of cells that share a side. Each pair is in reading order, and so is the list.
inline std::vector<Cells> edges_except(const std::set<Cells>& exempt, const Geometry& geometry) {
  std::vector<Cells> edges = geometry.edges();
  std::erase_if(edges, [&](const Cells& edge) { return exempt.contains(edge); });
  std::ranges::sort(edges);
  return edges;
}

}  // namespace satoku
