// Reads a filled grid: typed, copied from our own output, or in JSON.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <span>

#include "formats/read.hpp"
#include "formats/solution_json.hpp"
#include "language/charset.hpp"
#include "language/scanner.hpp"
#include "language/typed_grid.hpp"
#include "language/wrapping.hpp"

namespace satoku {
namespace {

bool starts_with_symbol(const Line& line, std::string_view symbol) { return Scanner(line).symbol(symbol); }

// Our own output has a title, a verdict and a code around the grid, and may go on with a second grid. So a frame is
// trusted if there is one, and otherwise the first lines that look like a grid.
std::span<const Line> lines_of_first_grid(std::span<const Line> lines, bool has_holes) {
  const auto is_frame = [](const Line& line) { return starts_with_symbol(line, "+-"); };
  const auto is_row = [](const Line& line) { return starts_with_symbol(line, "|"); };
  const auto top = std::ranges::find_if(lines, is_frame);
  if (top != lines.end() && std::none_of(lines.begin(), top, is_row)) {
    // A row of holes is a blank line.
    auto end = std::find_if(top, lines.end(), [&](const Line& line) {
      return !is_frame(line) && !is_row(line) && !(has_holes && line.is_blank());
    });
    while ((end - 1)->is_blank()) --end;
    if (end - top > 1 && is_frame(*(end - 1))) return {top, end};
  }
  const auto first =
      std::ranges::find_if(lines, [](const Line& line) { return !line.is_blank() && may_be_grid_line(line); });
  return leading_grid_lines({first, lines.end()});
}

TypedGrid read_first_grid(Lines lines, const Puzzle& puzzle) {
  for (Line& line : lines) {
    Scanner scanner(line);
    if (scanner.keyword("grid") && scanner.symbol(":")) line = line.from(scanner.mark());
  }
  const auto block = lines_of_first_grid(lines, !puzzle.geometry.is_rectangle());
  if (block.empty()) throw InputError("there is no grid here", "give every digit, row by row, or a solution as JSON");
  return read_typed_grid(block, puzzle.geometry);
}

Assignment read_filled_grid(const Lines& lines, const Puzzle& puzzle) {
  const TypedGrid grid = read_first_grid(lines, puzzle);
  if (!puzzle.unknowns.empty()) {
    throw InputError(fmt::format("a grid alone does not give the value of {}", puzzle.unknowns.front().name),
                     "give the solution as `--json` prints it");
  }
  Assignment assignment;
  for (const Cell cell : puzzle.geometry.cells()) {
    const auto& [value, place, candidates] = grid.entries[assignment.size()];
    if (!value && !(puzzle.geometry.may_be_empty && candidates.empty()))
      throw InputError(place, fmt::format("{} is blank", to_string(cell)), "fill in every cell");
    assignment.push_back(value.value_or(empty_value));
  }
  return assignment;
}

}  // namespace

std::vector<std::pair<Cell, int>> read_placed_digits(std::string_view bytes, const std::string& file_name,
                                                     const Puzzle& puzzle) try {
  const TypedGrid grid = read_first_grid(split_lines(without_fence(decode_text(bytes, file_name)), file_name), puzzle);
  std::vector<std::pair<Cell, int>> placed;
  for (const Cell cell : puzzle.geometry.cells()) {
    if (const auto digit = grid.entries[puzzle.geometry.index_of(cell)].value) placed.emplace_back(cell, *digit);
  }
  return placed;
} catch (const InputError& error) {
  throw error.at({file_name});
}

Assignment read_solution(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle) {
  const std::u32string text = without_fence(decode_text(bytes, file_name));
  const std::size_t start = text.find_first_not_of(U" \t\r\n");
  try {
    if (start != std::u32string::npos && text[start] == U'{') return read_solution_json(to_utf8(text), puzzle);
    return read_filled_grid(split_lines(text, file_name), puzzle);
  } catch (const InputError& error) {
    throw error.at({file_name});
  }
}

}  // namespace satoku
