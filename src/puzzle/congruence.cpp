#include "puzzle/congruence.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace satoku {
namespace {

using Bitmap = std::vector<Exprs>;  // by rows, which may be short

Expr bit_at(const Bitmap& bitmap, std::size_t row, std::size_t column) {
  return row < bitmap.size() && column < bitmap[row].size() ? bitmap[row][column] : Expr(false);
}

std::size_t width_of(const Bitmap& bitmap) {
  std::size_t width = 0;
  for (const Exprs& row : bitmap) width = std::max(width, row.size());
  return width;
}

Bitmap bitmap_of(const Network& set) {
  Bitmap bitmap;
  for (std::size_t i = 0; i < set.cells().size(); ++i) {
    const Cell cell = set.cells()[i];
    bitmap.resize(static_cast<std::size_t>(cell.row - set.cells().front().row) + 1);
    bitmap.back().resize(static_cast<std::size_t>(cell.column), false);
    bitmap.back().back() = set.visits()[i];
  }
  return bitmap;
}

Bitmap transposed(const Bitmap& bitmap) {
  Bitmap turned(width_of(bitmap));
  for (std::size_t column = 0; column < turned.size(); ++column) {
    for (std::size_t row = 0; row < bitmap.size(); ++row) turned[column].push_back(bit_at(bitmap, row, column));
  }
  return turned;
}

// Without the empty rows at the top, and then transposed: doing it twice reaches the corner.
Bitmap raised_and_transposed(Bitmap bitmap, bool upside_down) {
  if (upside_down) std::ranges::reverse(bitmap);
  const Term top = first_true(each(bitmap, [](const Exprs& row) { return any_of(row); }));
  return each(transposed(bitmap), [&](const Exprs& column) {
    Terms below = each(column, [](Expr bit) { return bit.term(); });
    return each(column, [&](Expr /*bit*/) {
      const Expr raised(element(top, below));
      below.erase(below.begin());
      return raised;
    });
  });
}

Expr same_bits(const Bitmap& a, const Bitmap& b) {
  Exprs parts;
  for (std::size_t row = 0; row < std::max(a.size(), b.size()); ++row) {
    for (std::size_t column = 0; column < std::max(width_of(a), width_of(b)); ++column)
      parts.push_back(iff(bit_at(a, row, column), bit_at(b, row, column)));
  }
  return all_of(parts);
}

}  // namespace

Expr congruent(const Network& a, const Network& b) {
  const Bitmap fixed = raised_and_transposed(raised_and_transposed(bitmap_of(a), false), false);
  Exprs ways;
  for (const bool rows_flipped : {false, true}) {
    const Bitmap half = raised_and_transposed(bitmap_of(b), rows_flipped);
    for (const bool columns_flipped : {false, true}) {
      const Bitmap image = raised_and_transposed(half, columns_flipped);
      ways.insert(ways.end(), {same_bits(fixed, image), same_bits(fixed, transposed(image))});
    }
  }
  const Expr fits = any_of(ways);
  const Term size_of_b = count(b.visits());
  return fits && count(a.visits()) == size_of_b;  // the sizes are implied, and rule out much at once
}

}  // namespace satoku
