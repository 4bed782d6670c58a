// Shapes are sets of bits, and grids are stacked row by row.
#include "fillings.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iterator>
#include <set>
#include <utility>

namespace satoku::examples {
namespace {

using Shape = unsigned;

bool covers(Shape shape, int cell) { return (shape >> cell & 1U) != 0; }

struct Frame {
  int height;
  int width;

  Shape whole() const { return (1U << height * width) - 1; }

  Shape beside(Shape shape) const {
    const Shape first_column = whole() / ((1U << width) - 1);
    return ((shape & ~first_column) >> 1 | (shape << 1 & ~first_column) | shape >> width | shape << width) & whole();
  }

  bool in_one_piece(Shape shape) const {
    Shape reached = shape & (~shape + 1);
    while (const Shape fresh = beside(reached) & shape & ~reached) reached |= fresh;
    return reached == shape;
  }

  bool has_square(Shape shape) const {
    const Shape square = 3U | 3U << width;
    for (int cell = 0; cell < (height - 1) * width; ++cell) {
      if (cell % width < width - 1 && (shape >> cell & square) == square) return true;
    }
    return false;
  }

  Fillings shadings(const std::function<bool(Shape)>& wanted) const {
    Fillings found;
    for (Shape shape = 0; shape <= whole(); ++shape) {
      if (!wanted(shape)) continue;
      found.emplace_back();
      for (int cell = 0; cell < height * width; ++cell) found.back().push_back(covers(shape, cell) ? 1 : 0);
    }
    return found;
  }
};

// A bit for each digit of the rows in its column and, if there are boxes, in its box.
using Claims = unsigned long long;

Claims claims_of(const Ints& row, int number, bool boxes) {
  Claims claims = 0;
  for (int i = 0; std::cmp_less(i, row.size()); ++i) {
    claims |= Claims{1} << (at(row, i) * side + i % side);
    if (boxes) claims |= Claims{1} << (32 + at(row, i) * side + box_number(number * side + i % side));
  }
  return claims;
}

// A row has one digit for each cell, and may go on with a second.
Fillings stacked(const Fillings& rows, bool boxes) {
  std::vector<std::pair<Filling, Claims>> stacks{{Filling(rows.front().size() * side), 0}};
  for (int number = 0; number < side; ++number) {
    std::vector<std::pair<Filling, Claims>> taller;
    for (const Ints& row : rows) {
      const Claims claims = claims_of(row, number, boxes);
      for (const auto& [filling, taken] : stacks) {
        if ((taken & claims) != 0) continue;
        Filling& next = taller.emplace_back(filling, taken | claims).first;
        for (std::size_t i = 0; i < row.size(); ++i) {
          next[i / side * area + static_cast<std::size_t>(number) * side + i % side] = row[i];
        }
      }
    }
    stacks = std::move(taller);
  }
  Fillings found;
  for (auto& stack : stacks) found.push_back(std::move(stack.first));
  return found;
}

Fillings rows_from(int lowest) { return orderings({lowest, lowest + 1, lowest + 2, lowest + 3}); }

void tile(Shape left, int label, Filling& labels, const std::vector<Shape>& pieces, Fillings& found) {
  if (left == 0) found.push_back(labels);
  for (const Shape piece : pieces) {
    if ((piece & ~left) != 0 || !covers(piece, std::countr_zero(left))) continue;
    for (int cell = 0; cell < area; ++cell) {
      if (covers(piece, cell)) labels[static_cast<std::size_t>(cell)] = label;
    }
    tile(left & ~piece, label + 1, labels, pieces, found);
  }
}

Fillings tilings(const std::function<bool(Shape)>& wanted) {
  constexpr Frame frame{side, side};
  static const std::vector<Shape> polyominoes = [&] {
    std::vector<Shape> shapes;
    for (Shape shape = 1; shape <= frame.whole(); ++shape) {
      if (frame.in_one_piece(shape)) shapes.push_back(shape);
    }
    return shapes;
  }();
  std::vector<Shape> pieces;
  std::ranges::copy_if(polyominoes, std::back_inserter(pieces), wanted);
  Fillings found;
  Filling labels(area);
  tile(frame.whole(), 1, labels, pieces, found);
  return found;
}

}  // namespace

int steps_between(int a, int b, int width) { return std::abs(a / width - b / width) + std::abs(a % width - b % width); }

Ints cells_from(int cell, int down, int right) {
  Ints cells;
  for (int r = cell / side, c = cell % side; std::min(r, c) >= 0 && std::max(r, c) < side; r += down, c += right) {
    cells.push_back(r * side + c);
  }
  return cells;
}

Fillings only(Fillings fillings, const Condition& wanted) {
  std::erase_if(fillings, [&](const Filling& filling) { return !wanted(filling); });
  return fillings;
}

Fillings combined(const Fillings& grids, const Fillings& unknowns) {
  Fillings found;
  for (const Filling& grid : grids) {
    for (const Filling& rest : unknowns) {
      Filling& both = found.emplace_back(grid);
      both.insert(both.end(), rest.begin(), rest.end());
    }
  }
  return found;
}

Fillings orderings(Ints ascending) {
  Fillings found{ascending};
  while (std::next_permutation(ascending.begin(), ascending.end())) found.push_back(ascending);
  return found;
}

Fillings latin_squares(int lowest) { return stacked(rows_from(lowest), false); }

Fillings sudokus(int lowest) { return stacked(rows_from(lowest), true); }

// The places that are one to a house are those of the 1s in some sudoku.
Fillings sudokus_with_special_cells() {
  std::set<Filling> places;
  for (Filling grid : sudokus()) {
    for (int& digit : grid) digit = digit == 1 ? 1 : 0;
    places.insert(grid);
  }
  return only(combined(sudokus(), {places.begin(), places.end()}), [](const Filling& filling) {
    std::set<int> digits;
    for (int cell = 0; cell < area; ++cell) {
      if (at(filling, area + cell) == 1) digits.insert(at(filling, cell));
    }
    return digits.size() == side;
  });
}

// Twenty digits without a repeat leave five to each column and box, so those need no count of their own.
Fillings schrodinger_sudokus() {
  Fillings rows;
  for (const Ints& digits : orderings({0, 1, 2, 3, 4})) {
    for (std::size_t twofold = 0; twofold < side; ++twofold) {
      if (digits[twofold] > digits.back()) continue;
      Ints row(digits.begin(), digits.end() - 1);
      row.insert(row.end(), digits.begin(), digits.end() - 1);
      row[side + twofold] = digits.back();
      rows.push_back(row);
    }
  }
  return stacked(rows, true);
}

Fillings tetromino_tilings() {
  return tilings([](Shape piece) { return std::popcount(piece) == side; });
}

Fillings tilings_with_sum(const Filling& grid, int sum) {
  return tilings([&](Shape piece) {
    int left = sum;
    for (; piece != 0 && left > 0; piece &= piece - 1) left -= at(grid, std::countr_zero(piece));
    return piece == 0 && left == 0;
  });
}

Fillings yin_yang_shadings(int height, int width) {
  const Frame frame{height, width};
  const auto fine = [&](Shape colour) { return !frame.has_square(colour) && frame.in_one_piece(colour); };
  return frame.shadings([&](Shape shaded) { return fine(shaded) && fine(frame.whole() & ~shaded); });
}

Fillings loop_shadings(int height, int width) {
  const Frame frame{height, width};
  return frame.shadings([&](Shape loop) {
    for (int cell = 0; cell < height * width; ++cell) {
      if (covers(loop, cell) && std::popcount(frame.beside(1U << cell) & loop) != 2) return false;
    }
    return loop != 0 && frame.in_one_piece(loop);
  });
}

}  // namespace satoku::examples
