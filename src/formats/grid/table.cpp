// What a spreadsheet adds around a grid, and what it leaves out. An empty field may be a blank cell or a margin.
#include <algorithm>
#include <string>

#include "formats/grid/marks.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

constexpr auto least_side = static_cast<std::size_t>(min_grid_size);

bool has_rows_of(std::span<const GridRow> rows, std::size_t length) {
  return std::ranges::all_of(rows, [&](const GridRow& row) { return row.size() == length; });
}

GridCut part_of(const GridCut& table, const TableExtent& extent) {
  GridCut part;
  for (const GridRow& row : std::span(table).subspan(extent.top, extent.shape.rows)) {
    const auto marks = std::span(row).subspan(extent.left, extent.shape.columns);
    part.emplace_back(marks.begin(), marks.end());
  }
  return part;
}

bool are_headings(std::span<const GridMark> marks) {
  const auto spell = [&](auto heading) {
    return std::ranges::all_of(marks,
                               [&](const GridMark& mark) { return mark.text() == heading(&mark - marks.data()); });
  };
  return spell([](auto i) { return std::to_string(i + 1); }) || spell([](auto i) { return std::to_string(i); }) ||
         spell([](auto i) { return std::string(1, static_cast<char>('a' + i)); });
}

// Where `wanted` of `all` rows start, if there is only one way for them to cover the `used` ones from `first` on.
std::optional<std::size_t> only_start(std::size_t first, std::size_t used, std::size_t wanted, std::size_t all) {
  if (used > wanted || wanted > all) return std::nullopt;
  const std::size_t earliest = std::max(first + used, wanted) - wanted;
  return earliest == std::min(first, all - wanted) ? std::optional(earliest) : std::nullopt;
}

}  // namespace

TableExtent extent_of(const GridCut& table) {
  TableExtent extent{.top = table.size(), .left = std::string::npos};
  std::size_t right = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < table[row].size(); ++column) {
      if (table[row][column].is_empty()) continue;
      extent.top = std::min(extent.top, row);
      extent.left = std::min(extent.left, column);
      right = std::max(right, column + 1);
      extent.shape = {row + 1 - extent.top, right - extent.left};
    }
  }
  return right == 0 ? TableExtent() : extent;
}

std::optional<GridCut> with_full_rows(GridCut table, std::optional<GridShape> shape) {
  // Unless every row is cut short in this way, a short one has more likely lost a field in its middle.
  const auto is_trimmed = [](const GridRow& row) { return row.size() == 1 || !row.back().is_empty(); };
  if (table.size() < 2 || table.size() > max_board_size || !std::ranges::all_of(table, is_trimmed) ||
      !any_mark(table, &GridMark::is_empty) || any_mark(table, spells_blank)) {
    return std::nullopt;
  }
  std::size_t width = std::ranges::max_element(table, {}, [](const GridRow& row) { return row.size(); })->size();
  if (shape) {
    width = std::max(width, shape->columns);
  } else if (is_usual_side(table.size()) && 2 * width > table.size()) {
    width = std::max(width, table.size());
  }
  for (GridRow& row : table) row.resize(width, {row.back().line, row.back().end, row.back().end});
  return table;
}

std::optional<GridCut> without_headings(const GridCut& table) {
  if (table.size() < least_side) return std::nullopt;
  for (const std::size_t top : {1U, 0U}) {
    const auto body = std::span(table).subspan(top);
    const std::size_t side = body.size();
    const std::size_t left = body.front().size() > side ? 1 : 0;
    if (side < least_side || top + left == 0 || !has_rows_of(body, side + left)) continue;
    std::span<const GridMark> first_row = table.front();
    if (left == 1 && first_row.front().is_empty()) first_row = first_row.subspan(1);
    GridRow first_column;
    for (const GridRow& row : body) first_column.push_back(row.front());
    if (top == 1 && (first_row.size() != side || !are_headings(first_row))) continue;
    if (left == 0 || are_headings(first_column)) return part_of(table, {top, left, {side, side}});
  }
  return std::nullopt;
}

std::optional<GridCut> without_empty_fields(const GridCut& table) {
  const TableExtent extent = extent_of(table);
  if (extent.shape.rows < least_side || !has_rows_of(table, table.front().size())) return std::nullopt;
  GridCut part = part_of(table, extent);
  if (any_mark(part, &GridMark::is_empty) || !any_mark(part, spells_blank)) return std::nullopt;
  return part;
}

std::optional<GridCut> without_margins(const GridCut& table, std::optional<GridShape> shape) {
  const TableExtent used = extent_of(table);
  if (table.size() < 2 || used.shape.rows == 0 || !has_rows_of(table, table.front().size())) return std::nullopt;
  const std::size_t side = std::min(table.size(), table.front().size());
  const GridShape wanted = shape.value_or(GridShape{side, side});
  const auto top = only_start(used.top, used.shape.rows, wanted.rows, table.size());
  const auto left = only_start(used.left, used.shape.columns, wanted.columns, table.front().size());
  if (!top || !left || wanted.rows < 2) return std::nullopt;
  return part_of(table, {*top, *left, wanted});
}

}  // namespace satoku
