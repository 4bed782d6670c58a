// The libraries of pencil puzzles, each against its rules stated again on a small board whose digits are given.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "lattice.hpp"
#include "solving.hpp"

namespace satoku::examples {
namespace {

struct Hybrid {
  std::string library;
  Lattice lattice;
  Filling grid;
  Fillings drawings;  // all that obey the library, before any clue
  std::function<Filling(const Ints&)> entries = [](const Ints& shading) { return shading; };

  void expect(const std::string& clues, const Condition& holds) const {
    std::string text = fmt::format("size: {}x{}\ndigits: 1..4\nhouses: none\ninclude {}\n{}\n", lattice.height,
                                   lattice.width, library, clues);
    for (int cell = 0; cell < lattice.size(); ++cell)
      text += fmt::format("given r{}c{}={}\n", cell / lattice.width + 1, cell % lattice.width + 1, at(grid, cell));
    Fillings expected = only(drawings, holds);
    EXPECT_FALSE(expected.empty()) << clues;
    std::ranges::transform(expected, expected.begin(), entries);
    expect_solutions(text, combined({grid}, expected));
  }
};

constexpr Lattice three_by_three{3, 3};
constexpr Lattice three_by_four{3, 4};
constexpr Lattice four_by_four{4, 4};
Filling nine_digits() { return {2, 1, 3, 4, 3, 2, 1, 2, 3}; }
Filling twelve_digits() { return {2, 1, 3, 4, 3, 4, 1, 2, 1, 2, 4, 3}; }

bool always(const Ints& /*drawing*/) { return true; }
int size_of(const Ints& cells) { return static_cast<int>(cells.size()); }
int tally(const Ints& values, int value) { return static_cast<int>(std::ranges::count(values, value)); }

Ints picked(const Ints& values, Ints cells) {
  for (int& cell : cells) cell = at(values, cell);
  return cells;
}

bool is_one_group(const Lattice& lattice, const Ints& shading, int colour) {
  const auto first = std::ranges::find(shading, colour);
  return first != shading.end() &&
         size_of(lattice.alike(shading, static_cast<int>(first - shading.begin()))) == tally(shading, colour);
}

Ints cells_where(const Lattice& lattice, const std::function<bool(int)>& holds) {
  Ints cells;
  for (int cell = 0; cell < lattice.size(); ++cell) {
    if (holds(cell)) cells.push_back(cell);
  }
  return cells;
}

bool in_every_cell(const Lattice& lattice, const std::function<bool(int)>& holds) {
  return size_of(cells_where(lattice, holds)) == lattice.size();
}

TEST(Hybrids, Snake) {
  const Lattice board = three_by_four;
  const auto degree = [&](const Ints& s, int cell) {
    return size_of(cells_where(board, [&](int c) { return board.beside(c, cell) && at(s, c) == 1; }));
  };
  const auto is_snake = [&](const Ints& s) {
    return is_one_group(board, s, 1) &&
           in_every_cell(board, [&](int c) { return at(s, c) == 0 || degree(s, c) < 3; }) &&
           !in_every_cell(board, [&](int c) { return at(s, c) == 0 || degree(s, c) != 1; });
  };
  const Hybrid snake{"snake", board, twelve_digits(), only(board.shadings(), is_snake)};
  snake.expect("", always);
  snake.expect("snake-end r1c2\nsnake-count 2 r2c1 right", [&](const Ints& s) {
    return s[1] == 1 && degree(s, 1) == 1 && tally(picked(s, {4, 5, 6, 7}), 1) == 2;
  });
  snake.expect("require snake_touches_diagonally", [](const Ints& s) {
    return std::ranges::any_of(Ints{0, 1, 2, 4, 5, 6}, [&](int c) {
      const Ints square = picked(s, {c, c + 1, c + 4, c + 5});
      return square == Ints{1, 0, 0, 1} || square == Ints{0, 1, 1, 0};
    });
  });
}

TEST(Hybrids, Maze) {
  const Lattice board = three_by_three;
  const Hybrid maze{"maze", board, nine_digits(),
                    only(board.walks(true), [](const Ints& w) { return w[0] == 1 && w.back() == 8; }),
                    [&](const Ints& w) { return board.path_links(w, true); }};
  const std::string ends = "maze-start r1c2\nmaze-finish r3c3\n";
  const auto cuts = [](const Ints& w, int c) { return joins(w, c, c + 4) || joins(w, c + 1, c + 3); };
  maze.expect(ends, always);
  maze.expect(ends + "maze-wall r1c2 r2c2",
              [&](const Ints& w) { return !joins(w, 1, 4) && !cuts(w, 0) && !cuts(w, 1); });
  maze.expect(ends + "maze-wall r3c2 r3c1", [&](const Ints& w) { return !joins(w, 6, 7) && !cuts(w, 3); });
  maze.expect(ends + "maze-post r2c2 r2c3 r3c2 r3c3", [&](const Ints& w) { return !cuts(w, 4); });
  maze.expect(ends + "no-diagonal-steps",
              [&](const Ints& w) { return !cuts(w, 0) && !cuts(w, 1) && !cuts(w, 3) && !cuts(w, 4); });
}

TEST(Hybrids, Masyu) {
  const Lattice board = four_by_four;
  const Hybrid masyu{"masyu", board, Filling(area, 1), board.loops(),
                     [&](const Ints& l) { return board.loop_links(l); }};
  const auto pearl = [&](int cell, bool black) {
    return [=](const Ints& l) {
      return is_pearl(
          board, [&](int a, int b) { return joins(l, a, b); }, cell, black);
    };
  };
  masyu.expect("white-pearl r1c2", pearl(1, false));
  masyu.expect("white-pearl r3c2", pearl(9, false));
  masyu.expect("black-pearl r1c1", pearl(0, true));
  masyu.expect("black-pearl r2c3", pearl(6, true));
}

TEST(Hybrids, Slitherlink) {
  const Lattice corners = four_by_four;
  const Hybrid fence{"slitherlink", three_by_three, nine_digits(), corners.loops(),
                     [&](const Ints& l) { return corners.loop_links(l); }};
  const auto sides = [](const Ints& l, int c) {
    return joins(l, c, c + 1) + joins(l, c, c + 4) + joins(l, c + 1, c + 5) + joins(l, c + 4, c + 5);
  };
  fence.expect("fence-sides 0 r3c1", [&](const Ints& l) { return sides(l, 8) == 0; });
  fence.expect("fence-sides r1c1 r2c2", [&](const Ints& l) { return sides(l, 0) == 2 && sides(l, 5) == 3; });
}

TEST(Hybrids, Cave) {
  const Lattice board = three_by_four;
  const auto is_cave = [&](const Ints& s) {
    const auto gets_out = [&](int cell) {
      return at(s, cell) == 0 || std::ranges::any_of(board.alike(s, cell), [](int c) { return c != 5 && c != 6; });
    };
    return is_one_group(board, s, 0) && in_every_cell(board, gets_out);
  };
  const auto seen = [&](const Ints& s, int cell) {
    const Ints row = board.group_of(cell, [&](int a, int b) { return a / 4 == b / 4 && at(s, b) == 0; });
    const Ints column = board.group_of(cell, [&](int a, int b) { return a % 4 == b % 4 && at(s, b) == 0; });
    return at(s, cell) == 1 ? 0 : size_of(row) + size_of(column) - 1;
  };
  const Hybrid cave{"cave", board, twelve_digits(), only(board.shadings(), is_cave)};
  cave.expect("", always);
  cave.expect("cave-sight 5 r2c3", [&](const Ints& s) { return seen(s, 6) == 5; });
  cave.expect("cave-sight r1c1 r2c2", [&](const Ints& s) { return seen(s, 0) == 2 && seen(s, 5) == 4; });
}

TEST(Hybrids, Nurikabe) {
  const Lattice board = three_by_three;
  const auto is_sea = [&](const Ints& s) {
    const auto is_pool = [&](int c) { return tally(picked(s, {c, c + 1, c + 3, c + 4}), 1) == 4; };
    return (tally(s, 1) == 0 || is_one_group(board, s, 1)) && std::ranges::none_of(Ints{0, 1, 3, 4}, is_pool);
  };
  const auto island = [&](const Ints& s, int cell) { return at(s, cell) == 1 ? 0 : size_of(board.alike(s, cell)); };
  const Hybrid nurikabe{"nurikabe", board, nine_digits(), only(board.shadings(), is_sea)};
  nurikabe.expect("", always);
  nurikabe.expect("island 4 r2c2", [&](const Ints& s) { return island(s, 4) == 4; });
  nurikabe.expect("island r1c1 r3c1", [&](const Ints& s) { return island(s, 0) == 2 && island(s, 6) == 1; });
  nurikabe.expect("one-per-island r1c1 r3c3", [&](const Ints& s) {
    return s[0] + s[8] == 0 && board.alike(s, 0) != board.alike(s, 8) && island(s, 0) + island(s, 8) == tally(s, 0);
  });
}

TEST(Hybrids, Fillomino) {
  const Lattice board = three_by_three;
  const auto is_fillomino = [&](const Ints& labels) {
    Ints sizes = labels;
    for (int& size : sizes) size = tally(labels, size);
    return in_every_cell(board, [&](int c) { return size_of(board.alike(sizes, c)) == at(sizes, c); });
  };
  const Hybrid fillomino{"fillomino", board, nine_digits(), only(board.partitions(), is_fillomino),
                         [&](const Ints& labels) { return board.region_links(labels); }};
  fillomino.expect("", always);
  fillomino.expect("region-size 5 r2c2", [](const Ints& r) { return tally(r, r[4]) == 5; });
  fillomino.expect("region-size r1c1 r3c3", [](const Ints& r) { return tally(r, r[0]) == 2 && tally(r, r[8]) == 3; });
}

TEST(Hybrids, StarBattle) {
  const Lattice board = three_by_four;
  const auto around = [&](const Ints& s, int cell) {
    return size_of(cells_where(board, [&](int c) { return board.touch(c, cell) && at(s, c) == 1; }));
  };
  const auto apart = [&](const Ints& s) {
    return in_every_cell(board, [&](int c) { return at(s, c) == 0 || around(s, c) == 0; });
  };
  const Hybrid stars{"star-battle", board, twelve_digits(), only(board.shadings(), apart)};
  stars.expect("", always);
  stars.expect("stars-around 3 r2c2", [&](const Ints& s) { return around(s, 5) == 3; });
  stars.expect("stars-around r1c2 r3c2", [&](const Ints& s) { return around(s, 1) == 1 && around(s, 9) == 2; });

  // Of the 14 ways to place five stars apart, one in each row and column, those with one in each of these boxes.
  Fillings expected;
  for (const Ints& columns : orderings({0, 1, 2, 3, 4})) {
    const auto close = [](int a, int b) { return a - b == 1 || b - a == 1; };
    const std::string boxes = "AAABBAABBBCCDDDCCCDDEEEEE";
    Filling shading(25);
    std::set<char> starred;
    for (int row = 0; row < 5; ++row) {
      const int cell = row * 5 + at(columns, row);
      shading[cell] = 1;
      starred.insert(boxes[cell]);
    }
    if (starred.size() == 5 && std::ranges::adjacent_find(columns, close) == columns.end()) expected.push_back(shading);
  }
  EXPECT_FALSE(expected.empty());
  expect_solutions(
      "size: 5\ndigits: 1..5\nhouses: none\nboxes: AAABBAABBBCCDDDCCCDDEEEEE\ninclude star-battle\nstars 1\n"
      "grid: 1231245345121233454512345",
      combined({{1, 2, 3, 1, 2, 4, 5, 3, 4, 5, 1, 2, 1, 2, 3, 3, 4, 5, 4, 5, 1, 2, 3, 4, 5}}, expected));
}

TEST(Hybrids, Galaxies) {
  const Lattice board = three_by_three;
  const Hybrid galaxies{"galaxies", board, nine_digits(), board.partitions(),
                        [&](const Ints& labels) { return board.region_links(labels); }};
  // The dot is halfway between two cells.
  const auto spins = [&](const Ints& r, int a, int b) {
    return at(r, a) == at(r, b) && std::ranges::all_of(board.alike(r, a), [&](int c) {
             const int row = a / 3 + b / 3 - c / 3;
             const int column = a % 3 + b % 3 - c % 3;
             return std::min(row, column) >= 0 && std::max(row, column) < 3 && at(r, row * 3 + column) == at(r, a);
           });
  };
  galaxies.expect("galaxy-cell r2c2", [&](const Ints& r) { return spins(r, 4, 4); });
  galaxies.expect("galaxy-edge r2c2 r1c2", [&](const Ints& r) { return spins(r, 1, 4); });
  galaxies.expect("galaxy-corner r2c2 r2c3 r3c2 r3c3", [&](const Ints& r) { return spins(r, 4, 8) && r[4] == r[5]; });
  galaxies.expect("one-per-galaxy r1c1 r2c2 r3c2", [](const Ints& r) {
    return std::set(r.begin(), r.end()).size() == 3 && std::set{r[0], r[4], r[7]}.size() == 3;
  });
}

TEST(Hybrids, HiddenCages) {
  const Lattice board{2, 3};
  const Filling grid{1, 2, 3, 3, 4, 1};
  std::set<Ints> layouts;  // -1 is no cage
  for (const Ints& both : combined(board.partitions(), board.shadings())) {
    Ints labels(both.begin(), both.begin() + 6);
    for (int c = 0; c < 6; ++c) {
      if (at(both, 6 + c) == 0) std::ranges::replace(labels, c, -1);
    }
    if ((labels[0] < 0 || labels[0] != labels[5]) && (labels[2] < 0 || labels[2] != labels[3])) layouts.insert(labels);
  }
  const auto entries = [&](const Ints& r) {
    return board.links([&](int a, int b) { return a == b || (a < b && board.beside(a, b)); },
                       [&](int a, int b) { return at(r, a) >= 0 && at(r, a) == at(r, b); });
  };
  const auto cage = [&](const Ints& r, int cell) { return at(r, cell) < 0 ? Ints{} : board.alike(r, cell); };
  const auto total = [&](const Ints& r, int cell) {
    int sum = 0;
    for (const int c : cage(r, cell)) sum += at(grid, c);
    return sum;
  };
  const Hybrid cages{"hidden-cages", board, grid, {layouts.begin(), layouts.end()}, entries};
  cages.expect("", always);
  cages.expect("cage-total 8 r2c2", [&](const Ints& r) { return total(r, 4) == 8; });
  cages.expect("cage-head 6 r1c2", [&](const Ints& r) { return total(r, 1) == 6 && r[1] == 1; });
  cages.expect("cage-head 8 r1c3", [&](const Ints& r) { return total(r, 2) == 8 && r[2] == 2; });
  cages.expect("cage-size 1 r2c2\ncage-size r1c3",
               [&](const Ints& r) { return cage(r, 4).size() == 1 && cage(r, 2).size() == 3; });
  cages.expect("one-per-cage r1c1 r2c2", [](const Ints& r) {
    return r[0] >= 0 && r[4] > 0 && std::ranges::all_of(r, [&](int label) { return label <= 0 || label == r[4]; });
  });
}

// Four 2x2 squares on five rows of five, with the first square fixed to keep the fillings few.
TEST(Hybrids, Deconstruction) {
  Fillings found{Filling(50)};
  for (int placed = 0; placed < 4; ++placed) {
    Fillings fuller;
    for (const Filling& before : found) {
      for (int corner = 18; corner >= 0 && at(before, 25 + corner) == 0; --corner) {
        const Ints cells{corner, corner + 1, corner + 5, corner + 6};
        if (corner % 5 == 4 || tally(picked(before, cells), 0) < 4 || (placed == 0 && corner != 0)) continue;
        for (const Ints& digits : placed == 0 ? Fillings{{1, 2, 3, 4}} : orderings({1, 2, 3, 4})) {
          Filling next = before;
          bool clashes = false;
          for (std::size_t i = 0; i < 4; ++i) {
            for (int k = 0; k < 5; ++k)
              clashes |= at(before, cells[i] / 5 * 5 + k) == digits[i] || at(before, cells[i] % 5 + 5 * k) == digits[i];
            next[static_cast<std::size_t>(cells[i])] = digits[i];
          }
          next[25 + static_cast<std::size_t>(corner)] = 1;
          if (!clashes) fuller.push_back(next);
        }
      }
    }
    found = std::move(fuller);
  }
  EXPECT_GT(found.size(), 12U);
  expect_solutions(
      "size: 5\ndigits: 1..4\nboxes: none\nempty: allowed\ninclude deconstruction\n"
      "given r1c1=1 r1c2=2 r2c1=3 r2c2=4 r4c4=1",
      only(found, [](const Filling& f) { return f[18] == 1; }));
}

}  // namespace
}  // namespace satoku::examples
