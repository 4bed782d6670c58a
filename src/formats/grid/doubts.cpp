// Typed grids that can be read, but may well be meant as another puzzle.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>

#include "formats/grid/typed_grid.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

// How seldom one large grid must look like several small ones before we ask. A 6x6 grid is far commoner than the rest.
constexpr double rare_for_large_grid = 0.05;
constexpr double rare_for_small_grid = 0.005;
constexpr std::size_t fewest_telling_givens = 8;  // a draft starts with a few small digits
constexpr int side_of_samurai = 21;

bool follows_plus(const GridMark& mark) {
  return mark.begin > 0 && mark.line->written(mark.begin - 1, mark.begin) == "+";
}

// They stand after every so many cells, except perhaps where a row starts.
bool are_borders(const std::set<std::size_t>& pluses, std::size_t cells, std::size_t width) {
  for (std::size_t period = 2; period < cells; ++period) {
    bool fits = true;
    for (std::size_t i = 1; fits && i < cells; ++i) {
      const bool may_lack = i % width == 0 && period < width;
      fits = i % period == 0 ? pluses.contains(i) || may_lack : !pluses.contains(i);
    }
    if (fits && (width % period == 0 || period % width == 0)) return pluses.size() > 1;
  }
  return false;
}

Cells cells_with_clues(const TypedGrid& grid) {
  Cells cells = grid.geometry.cells();
  std::erase_if(cells, [&](Cell cell) { return grid.entries[grid.geometry.index_of(cell)].candidates.empty(); });
  return cells;
}

int highest_digit(const TypedGrid& grid) {
  int highest = 0;
  for (const auto& entry : grid.entries) {
    for (const int digit : entry.candidates) highest = std::max(highest, digit);
  }
  return highest;
}

// One large grid would have given some of its higher digits.
std::optional<InputError> doubt_about_overlap(const TypedGrid& grid) {
  const int board = grid.geometry.width;
  const Cells givens = cells_with_clues(grid);
  if (givens.empty() || grid.geometry.rows.empty() || grid.geometry.digits.max() < board) return std::nullopt;
  for (const auto& [side, shift] : {std::pair(9, 3), {6, 6}, {4, 2}, {16, 4}}) {  // by which whole boxes overlap
    if (highest_digit(grid) > side || board <= side || (board - side) % shift != 0) continue;
    const int far = board - side + 1;
    Gattai guess = Gattai{side, {{1, 1}, {1, far}, {far, 1}, {far, far}}}.needed_for(givens);
    double chance = static_cast<double>(side) / board;  // that one given looks like this
    const bool is_small = board <= usual_size;
    if (is_small) {
      const bool are_opposite = guess.corners.size() == 2 && guess.corners[0].row != guess.corners[1].row &&
                                guess.corners[0].column != guess.corners[1].column;
      if (!are_opposite) continue;
      chance *= 1 - 2 * std::pow(1 - chance, 2);
    }
    const double rare = is_small ? rare_for_small_grid : rare_for_large_grid;
    const bool is_telling =
        givens.size() >= fewest_telling_givens && std::pow(chance, static_cast<double>(givens.size())) < rare;
    if (!is_telling && board != side_of_samurai) continue;
    if (guess.corners.size() < 2) guess.corners = {{1, 1}, {far, far}};
    return InputError(grid.entries.front().place,
                      fmt::format("no digit is above {0}, so this may be {0}x{0} grids that overlap", side),
                      fmt::format("name the top left cell of each of them, as in `{}`, or add `size: {}` for one grid",
                                  guess.header(), board));
  }
  return std::nullopt;
}

std::optional<InputError> doubt_about_headings(const TypedGrid& grid) {
  const int side = grid.geometry.width;
  bool is_headed = !grid.entries.front().value;
  for (int i = 1; i < side; ++i) {
    is_headed = is_headed && grid.entries[i].value == i && grid.entries[grid.geometry.index_of({i + 1, 1})].value == i;
  }
  if (!is_headed) return std::nullopt;
  return InputError(grid.entries[1].place, "the first row and column may be headings",
                    fmt::format("remove them, or add `size: {}` if they are digits", side));
}

// Beside another blank, 0 is a digit if it takes the place of the highest and no row has two.
std::optional<InputError> doubt_about_zeros(std::span<const GridMark> marks, const TypedGrid& grid) {
  const Geometry& geometry = grid.geometry;
  const auto zero = std::ranges::find(marks, "0", &GridMark::text);
  const auto is_other_blank = [](const GridMark& mark) { return spells_blank(mark) && mark.text() != "0"; };
  if (zero == marks.end() || geometry.values().contains(0) || highest_digit(grid) == geometry.digits.max() ||
      std::ranges::none_of(marks, is_other_blank))
    return std::nullopt;
  const auto width = static_cast<std::size_t>(geometry.width);
  for (std::size_t start = 0; start < marks.size(); start += width) {
    if (std::ranges::count(marks.subspan(start, width), "0", &GridMark::text) > 1) return std::nullopt;
  }
  return InputError(zero->place(), "this grid has both 0 and another kind of blank, so 0 may be meant as a digit",
                    fmt::format("use one kind of blank, or add `digits: 0..{}`", geometry.digits.size() - 1));
}

}  // namespace

std::optional<InputError> doubt_about_plus_signs(std::span<const GridMark> marks, const TypedGrid& grid) {
  std::set<std::size_t> pluses;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!follows_plus(marks[i])) continue;
    if (grid.entries[i].candidates.empty()) return std::nullopt;  // no blank is entered
    pluses.insert(i);
  }
  if (pluses.empty() || are_borders(pluses, marks.size(), static_cast<std::size_t>(grid.geometry.width)))
    return std::nullopt;
  const GridMark& first = marks[*pluses.begin()];
  return InputError(first.place(), "a + marks this digit as entered by a player, and not as given",
                    "write . in the place of each such digit and its +, or remove the + to make it a given");
}

std::optional<InputError> doubt_about_square(std::span<const GridMark> marks, const TypedGrid& grid) {
  if (auto doubt = doubt_about_overlap(grid)) return doubt;
  if (auto doubt = doubt_about_headings(grid)) return doubt;
  return doubt_about_zeros(marks, grid);
}

}  // namespace satoku
