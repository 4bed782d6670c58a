// Reads a grid of digits: typed, copied from our own output, or in JSON.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <span>

#include "formats/grid/typed_grid.hpp"
#include "formats/grid/wrapping.hpp"
#include "formats/read.hpp"
#include "formats/solution_json.hpp"
#include "language/charset.hpp"
#include "language/scanner.hpp"
#include "puzzle/check.hpp"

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

// Where cells may stay empty, a blank is an empty cell, and only a question mark is still to be filled.
bool stays_empty(const TypedGrid::Entry& blank, const Geometry& geometry) {
  return geometry.may_be_empty && blank.candidates.empty() && !blank.is_query;
}

Assignment read_typed_digits(const Lines& lines, const Puzzle& puzzle, bool may_be_partial) {
  const TypedGrid grid = read_first_grid(lines, puzzle);
  if (!puzzle.unknowns.empty() && !may_be_partial) {
    throw InputError(fmt::format("a grid alone does not give the value of {}", puzzle.unknowns.front().name),
                     "give the solution as `--json` prints it");
  }
  Assignment assignment;
  for (const Cell cell : puzzle.geometry.cells()) {
    const TypedGrid::Entry& entry = grid.entries[assignment.size()];
    assignment.push_back(entry.value ? *entry.value : stays_empty(entry, puzzle.geometry) ? empty_value : unfilled);
    if (assignment.back() == unfilled && !may_be_partial)
      throw InputError(entry.place, fmt::format("{} is blank", to_string(cell)), "fill in every cell");
  }
  return assignment;
}

Assignment read_values(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle,
                       bool may_be_partial) {
  const std::u32string text = without_fence(decode_text(bytes, file_name));
  const std::size_t start = text.find_first_not_of(U" \t\r\n");
  try {
    if (start != std::u32string::npos && text[start] == U'{')
      return read_solution_json(to_utf8(text), puzzle, may_be_partial);
    return read_typed_digits(split_lines(text, file_name), puzzle, may_be_partial);
  } catch (const InputError& error) {
    throw error.at({file_name});
  }
}

}  // namespace

std::vector<std::pair<Cell, Domain>> read_pencil_marks(std::string_view bytes, const std::string& file_name,
                                                       const Puzzle& puzzle) try {
  const TypedGrid grid = read_first_grid(split_lines(without_fence(decode_text(bytes, file_name)), file_name), puzzle);
  std::vector<std::pair<Cell, Domain>> marks;
  for (const Cell cell : puzzle.geometry.cells()) {
    const std::vector<int>& candidates = grid.entries[puzzle.geometry.index_of(cell)].candidates;
    if (!candidates.empty()) marks.emplace_back(cell, Domain(candidates));
  }
  return marks;
} catch (const InputError& error) {
  throw error.at({file_name});
}

Assignment read_solution(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle) {
  return read_values(bytes, file_name, puzzle, false);
}

Assignment read_partial_solution(std::string_view bytes, const std::string& file_name, const Puzzle& puzzle) {
  Assignment values = read_values(bytes, file_name, puzzle, true);
  values.resize(puzzle.entries().size(), unfilled);
  return values;
}

}  // namespace satoku
