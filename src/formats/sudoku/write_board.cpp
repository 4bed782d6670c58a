// Spells the parts of a board, for a new file or for a change to one. No text ends in a line break.
#include <fmt/format.h>

#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/write.hpp"

namespace satoku {

std::string write_rows(const Geometry& geometry, int largest, const std::function<std::optional<int>(Cell)>& entry) {
  const std::size_t pitch = std::to_string(largest).size() + 1;
  std::string text;
  for (int row = 1; row <= geometry.height; ++row) {
    std::string line;
    for (const Cell cell : geometry.row(row)) {
      const auto number = entry(cell);
      line += fmt::format("{:>{}}", number ? std::to_string(*number) : ".",
                          static_cast<std::size_t>(cell.column) * pitch - 1 - line.size());
    }
    if (!line.empty()) text += (text.empty() ? "" : "\n") + line;
  }
  return text;
}

std::string write_layout(const Geometry& geometry) {
  return write_rows(geometry, static_cast<int>(geometry.boxes.size()), [&](Cell cell) {
    const auto where = geometry.locate(cell);
    return where ? std::optional(where->box) : std::nullopt;
  });
}

std::string write_runs(const Cells& cells) {
  std::string text;
  for (auto first = cells.begin(); first != cells.end();) {
    auto last = std::adjacent_find(first, cells.end(), [](Cell a, Cell b) { return a + Step{0, 1} != b; });
    if (last == cells.end()) --last;
    const bool is_run = last - first > 1;
    text += (text.empty() ? "" : " ") + to_string(*first) + (is_run ? '-' + to_string(*last) : "");
    first = (is_run ? last : first) + 1;
  }
  return text;
}

std::vector<std::pair<std::string, std::string>> size_headers(const Geometry& geometry) {
  const std::vector<Rectangle> grids = geometry.grids();
  const Rectangle& grid = grids.front();
  const std::string size =
      grid.height() == grid.width() ? std::to_string(grid.height()) : fmt::format("{}x{}", grid.height(), grid.width());
  if (grids.size() == 1 && grid.first == Cell{}) return {{"size", size}};
  const auto corners = each(grids, [](const Rectangle& one) { return to_string(one.first); });
  return {{"size", size}, {"grids", fmt::to_string(fmt::join(corners, " "))}};
}

}  // namespace satoku
