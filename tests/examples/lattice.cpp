#include "lattice.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>

namespace satoku::examples {
namespace {

void extend(const Lattice& lattice, bool kings, Ints& walk, Fillings& found) {
  if (walk.size() > 1) found.push_back(walk);
  const int last = walk.back();
  for (int next = 0; next < lattice.size(); ++next) {
    if (!(kings ? lattice.touch(last, next) : lattice.beside(last, next))) continue;
    if (std::ranges::find(walk, next) != walk.end()) continue;
    const int across = next % lattice.width - last % lattice.width;
    if (!lattice.beside(last, next) && joins(walk, last + across, next - across)) continue;
    walk.push_back(next);
    extend(lattice, kings, walk, found);
    walk.pop_back();
  }
}

}  // namespace

bool steps(const Ints& walk, int from, int to) {
  return std::ranges::adjacent_find(walk, [&](int a, int b) { return a == from && b == to; }) != walk.end();
}

bool is_pearl(const Lattice& lattice, const Relation& linked, int cell, bool black) {
  const auto ends = [&](int middle) {
    Ints found;
    for (int other = 0; other < lattice.size(); ++other) {
      if (lattice.beside(middle, other) && linked(middle, other)) found.push_back(other);
    }
    return found;
  };
  const auto straight = [&](int middle) { return ends(middle).at(0) + ends(middle).at(1) == 2 * middle; };
  const Ints around = ends(cell);
  return !around.empty() && straight(cell) != black && std::ranges::all_of(around, straight) == black;
}

bool Lattice::touch(int a, int b) const {
  return std::max(std::abs(a / width - b / width), std::abs(a % width - b % width)) == 1;
}

Ints Lattice::group_of(int cell, const Relation& joined) const {
  Ints group{cell};
  for (std::size_t i = 0; i < group.size(); ++i) {
    for (const int next : {group[i] - width, group[i] - 1, group[i] + 1, group[i] + width}) {
      if (next < 0 || next >= size() || !beside(group[i], next)) continue;
      if (std::ranges::find(group, next) == group.end() && joined(group[i], next)) group.push_back(next);
    }
  }
  std::ranges::sort(group);
  return group;
}

Ints Lattice::alike(const Ints& labels, int cell) const {
  return group_of(cell, [&](int a, int b) { return at(labels, a) == at(labels, b); });
}

Fillings Lattice::shadings() const {
  Fillings found{{}};
  for (int cell = 0; cell < size(); ++cell) found = combined(found, {{0}, {1}});
  return found;
}

Fillings Lattice::walks(bool kings) const {
  Fillings found;
  for (int cell = 0; cell < size(); ++cell) {
    Ints walk{cell};
    extend(*this, kings, walk, found);
  }
  return found;
}

Fillings Lattice::loops() const {
  Fillings found = only(walks(), [&](const Ints& walk) {
    return beside(walk.back(), walk[0]) && walk[0] == std::ranges::min(walk) && walk[1] < walk.back();
  });
  for (Ints& loop : found) loop.push_back(loop[0]);
  return found;
}

// Each cell in turn may join the region above it, the one to its left, or both.
Fillings Lattice::partitions() const {
  std::set<Ints> found{{}};
  for (int cell = 0; cell < size(); ++cell) {
    std::set<Ints> longer;
    for (const Ints& earlier : found) {
      for (const int choice : {0, 1, 2, 3}) {
        const int above = choice / 2 == 1 && cell >= width ? at(earlier, cell - width) : cell;
        const int left = choice % 2 == 1 && cell % width > 0 ? at(earlier, cell - 1) : cell;
        Ints labels = earlier;
        labels.push_back(std::min(above, left));
        std::ranges::replace(labels, std::max(above, left), std::min(above, left));
        longer.insert(labels);
      }
    }
    found = longer;
  }
  return {found.begin(), found.end()};
}

Filling Lattice::links(const Relation& possible, const Relation& present) const {
  Filling entries;
  for (int a = 0; a < size(); ++a) {
    for (int b = 0; b < size(); ++b) {
      if (possible(a, b)) entries.push_back(present(a, b) ? 1 : 0);
    }
  }
  return entries;
}

Filling Lattice::path_links(const Ints& walk, bool kings) const {
  return links([&](int a, int b) { return kings ? touch(a, b) : beside(a, b); },
               [&](int a, int b) { return steps(walk, a, b); });
}

Filling Lattice::loop_links(const Ints& loop) const {
  return links([&](int a, int b) { return a < b && beside(a, b); }, [&](int a, int b) { return joins(loop, a, b); });
}

Filling Lattice::region_links(const Ints& labels) const {
  return links([&](int a, int b) { return a < b && beside(a, b); },
               [&](int a, int b) { return at(labels, a) == at(labels, b); });
}

}  // namespace satoku::examples
