// Two passes. The first sorts the lines into header, grid and statements; the second reads the statements in order,
// once the geometry is known.
#include "language/reader.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "language/blocks.hpp"
#include "language/header.hpp"
#include "language/sizes.hpp"
#include "language/typed_grid.hpp"
#include "language/unknowns.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

struct Outline {
  Header header;
  Lines grid;
  Lines layout;
  std::vector<Scanner> statements;
};

// Letters can be digits, but a short word on its own is a misspelt rule.
bool starts_bare_grid(std::span<const Line> lines) {
  const auto block = leading_grid_lines(lines);
  if (std::ranges::all_of(block, &Line::is_blank)) return false;
  const Line& first = *std::ranges::find_if_not(block, &Line::is_blank);
  if (!Scanner(first).name()) return true;
  return std::ranges::count(block, false, &Line::is_blank) > 1 ||
         static_cast<int>(first.before_comment().size()) >= min_grid_size * min_grid_size;
}

Outline outline_of(std::span<const Line> lines) {
  Outline outline;
  const auto take_grid_lines = [&] {
    const auto block = leading_grid_lines(lines);
    outline.grid.insert(outline.grid.end(), block.begin(), block.end());
    lines = lines.subspan(block.size());
  };
  while (!lines.empty()) {
    const Line& line = lines.front();
    // A line of tabs may be the empty first row of a grid from a spreadsheet.
    const bool skippable = line.is_blank() && line.before_comment().find("\t\t\t") == std::string_view::npos;
    if (!skippable && outline.grid.empty() && starts_bare_grid(lines)) {
      take_grid_lines();
      continue;
    }
    lines = lines.subspan(1);
    if (line.is_blank()) continue;
    Scanner scanner(line);
    const auto key = read_header_key(scanner);
    if (!key) {
      outline.statements.push_back(scanner);
      continue;
    }
    outline.header.add(*key, scanner);
    if (*key == "boxes" && starts_layout(scanner)) {
      outline.layout.push_back(line.from(scanner.mark()));
      for (; scanner.at_end() && !lines.empty() && may_be_layout_line(lines.front()); lines = lines.subspan(1)) {
        outline.layout.push_back(lines.front());
      }
    }
    if (*key == "grid") {
      if (!outline.grid.empty())
        throw InputError(scanner.place_from(0), "the puzzle already has a grid", "keep one of them");
      outline.grid.push_back(line.from(scanner.mark()));
      take_grid_lines();
    }
  }
  return outline;
}

void add_givens(const TypedGrid& grid, Puzzle& puzzle) {
  const auto given = find_rule("given");
  const Cells cells = grid.geometry.cells();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto& [value, place] = grid.entries[i];
    if (!value) continue;
    Clue clue{.rule = given, .arguments = {Domain{*value}}, .groups = {{cells[i]}}, .place = place};
    clue.text = write_clue(puzzle, clue);
    puzzle.clues.push_back(std::move(clue));
  }
}

// Declarations come first wherever they stand, so that any clue can name any unknown. One inside a block is an error.
void read_statements(std::span<Scanner> lines, Puzzle& puzzle) {
  for (const Scanner& line : lines) {
    if (is_declaration(line)) read_declaration(line, puzzle);
  }
  while (!lines.empty()) {
    if (is_declaration(lines.front())) {
      lines = lines.subspan(1);
      continue;
    }
    for (Clue& clue : read_statement(lines, puzzle)) puzzle.clues.push_back(std::move(clue));
  }
}

}  // namespace

Puzzle read_sudoku(std::span<const Line> lines) {
  Outline outline = outline_of(lines);
  Puzzle puzzle{.layers = all_layers()};
  GridPlan plan = outline.header.plan();
  plan.layout = std::move(outline.layout);
  const auto geometry = plan.geometry();
  if (outline.grid.empty()) {
    puzzle.geometry = geometry ? *geometry : plan.geometry(puzzle.geometry.height, puzzle.geometry.width);
  } else {
    const TypedGrid grid = read_typed_grid(outline.grid, geometry, [&](int side) { return plan.geometry(side, side); });
    puzzle.geometry = grid.geometry;
    add_givens(grid, puzzle);
  }
  outline.header.describe(puzzle);

  read_statements(outline.statements, puzzle);
  std::ranges::stable_sort(puzzle.clues, {}, [](const Clue& clue) { return clue.place.line; });
  return puzzle;
}

}  // namespace satoku
