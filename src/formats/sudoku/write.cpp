// The layout of a tidy file: comments, headers, the grid, declarations and clues, with a blank line between them.
#include "formats/sudoku/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/fog_headers.hpp"
#include "formats/sudoku/open_headers.hpp"
#include "language/write.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

std::string on_one_line(std::string_view key, const std::string& prose) {
  const auto lines = prose_lines(prose);
  return lines.empty() ? "" : fmt::format("{}: {}\n", key, fmt::join(lines, " "));
}

std::string spelt_notes(const Puzzle& puzzle) {
  std::string text;
  for (const Warning& warning : puzzle.open.warnings) text += on_one_line("# warning", warning.message());
  return text;
}

std::string spelt_prose(const Puzzle& puzzle) {
  std::string text = on_one_line("title", puzzle.shown.title) + on_one_line("author", puzzle.shown.author);
  for (const std::string& line : prose_lines(puzzle.shown.rules))
    text += line.empty() ? "rules:\n" : "rules: " + line + '\n';
  return text;
}

// A number or a dot for each cell, and spaces for a hole, in columns of one width.
std::string spelt_rows(const Geometry& geometry, int largest, const std::function<std::optional<int>(Cell)>& entry) {
  const std::size_t pitch = std::to_string(largest).size() + 1;
  std::string text;
  for (int row = 1; row <= geometry.height; ++row) {
    std::string line;
    for (const Cell cell : geometry.row(row)) {
      const auto number = entry(cell);
      line += fmt::format("{:>{}}", number ? std::to_string(*number) : ".",
                          static_cast<std::size_t>(cell.column) * pitch - 1 - line.size());
    }
    if (!line.empty()) text += line + '\n';
  }
  return text;
}

// Each grid has the boxes of this one, but for its holes.
bool has_boxes_of(const Geometry& geometry, const std::vector<Cells>& boxes) {
  Geometry tiled = geometry;
  tiled.boxes = Geometry::in_each_grid(geometry.grids(), boxes);
  tiled.add_holes({});
  return tiled.boxes == geometry.boxes;
}

std::string spelt_boxes(const Geometry& geometry) {
  for (const Cells& box : geometry.boxes) {
    if (box.size() <= geometry.digits.size() || geometry.may_be_empty) continue;
    throw InputError(fmt::format("the region of {} has {} cells, but there are only {} digits, so it cannot be written",
                                 to_string(box.front()), box.size(), geometry.digits.size()),
                     "mend the regions in the setting tool");
  }
  const Rectangle grid = geometry.grids().front();
  const bool has_default = !geometry.rows.empty() && grid.height() == grid.width();
  if (has_default && has_boxes_of(geometry, Geometry::standard(grid.height()).boxes)) return "";
  if (geometry.boxes.empty()) return "boxes: none\n";
  for (int rows = 1; rows <= grid.height(); ++rows) {
    for (int columns = 1; columns <= grid.width(); ++columns) {
      if (grid.height() % rows == 0 && grid.width() % columns == 0 &&
          has_boxes_of(geometry, Geometry::boxes_of(grid.height(), grid.width(), rows, columns)))
        return fmt::format("boxes: {}x{}\n", rows, columns);
    }
  }
  return "boxes:\n" + spelt_rows(geometry, static_cast<int>(geometry.boxes.size()), [&](Cell cell) {
           const auto where = geometry.locate(cell);
           return where ? std::optional(where->box) : std::nullopt;
         });
}

// In reading order, with three or more in a row as a run.
std::string spelt_holes(const Cells& holes) {
  std::string text;
  for (auto first = holes.begin(); first != holes.end();) {
    auto last = std::adjacent_find(first, holes.end(), [](Cell a, Cell b) { return a + Step{0, 1} != b; });
    if (last == holes.end()) --last;
    const bool is_run = last - first > 1;
    text += ' ' + to_string(*first) + (is_run ? '-' + to_string(*last) : "");
    first = (is_run ? last : first) + 1;
  }
  return holes.empty() ? "" : "holes:" + text + '\n';
}

std::string spelt_geometry(const Geometry& geometry) {
  const std::vector<Rectangle> grids = geometry.grids();
  const int height = grids.front().height();
  const int width = grids.front().width();
  std::string text = height == width ? fmt::format("size: {}\n", height) : fmt::format("size: {}x{}\n", height, width);
  if (grids.size() > 1 || grids.front().first != Cell{})
    text += fmt::format("grids: {}\n",
                        fmt::join(each(grids, [](const Rectangle& grid) { return to_string(grid.first); }), " "));
  text += spelt_holes(geometry.holes());
  if (geometry.digits != Domain::range(1, std::max(height, width)))
    text += fmt::format("digits: {}..{}\n", geometry.digits.min(), geometry.digits.max());
  if (geometry.may_be_empty) text += "empty: allowed\n";
  return text + (geometry.rows.empty() ? "houses: none\n" : "") + spelt_boxes(geometry);
}

std::string spelt_code(const Puzzle& puzzle) {
  const auto names = each(puzzle.shown.solution_code, [&](const Cells& line) {
    const Cell first = line.front();
    const bool is_row = line == puzzle.geometry.row(first.row);
    return is_row ? fmt::format("row {}", first.row) : fmt::format("column {}", first.column);
  });
  return names.empty() ? "" : fmt::format("solution-code: {}\n", fmt::join(names, ", "));
}

// False if a typed grid cannot hold the clue.
bool enter_given(const Clue& clue, const Geometry& geometry, std::map<Cell, int>& givens) {
  if (!clue.rule->assigns || clue.layer) return false;
  const Cell cell = clue.groups.front().front();
  const auto& values = std::get<Domain>(clue.arguments.front());
  return cell.sheet == 0 && values.fixed() && geometry.digits.contains(values.min()) &&
         givens.emplace(cell, values.min()).second;
}

std::string spelt_drawn_form(const Unknown& unknown) {
  std::string text = unknown.form == Unknown::Form::path   ? "path"
                     : unknown.form == Unknown::Form::loop ? "loop"
                                                           : "region";
  if (unknown.several) text = (unknown.partial ? "some " : "") + text + "s";
  if (unknown.from) text += " from " + to_string(*unknown.from);
  if (unknown.to) text += " to " + to_string(*unknown.to);
  if (unknown.moves != Unknown::Moves::orthogonal)
    text += unknown.moves == Unknown::Moves::kings ? " by kings" : " by borders";
  return text;
}

std::string spelt_statements(const Puzzle& puzzle) {
  std::string declarations;
  for (const Declaration& one : puzzle.shown.declarations)
    declarations += one.kind == Declaration::Kind::draw ? "" : one.text + '\n';
  for (const Unknown& unknown : puzzle.unknowns) {
    if (unknown.origin != Origin::library) declarations += write_unknown(unknown) + '\n';
  }
  for (const Declaration& one : puzzle.shown.declarations)
    declarations += one.kind == Declaration::Kind::draw ? one.text + '\n' : "";
  std::map<Cell, int> givens;
  std::string clues;
  for (const Clue& clue : puzzle.clues) {
    if (clue.origin != Origin::library && !enter_given(clue, puzzle.geometry, givens))
      clues += write_clue(puzzle, clue) + '\n';
  }
  const auto given_at = [&](Cell cell) { return givens.contains(cell) ? std::optional(givens[cell]) : std::nullopt; };

  std::string text = spelt_code(puzzle) + spelt_geometry(puzzle.geometry);
  if (puzzle.shown.fog) text += write_fog_headers(*puzzle.shown.fog);
  if (!givens.empty()) text += "\ngrid:\n" + spelt_rows(puzzle.geometry, puzzle.geometry.digits.max(), given_at);
  if (!declarations.empty()) text += '\n' + declarations;
  if (!clues.empty()) text += '\n' + clues;
  return text;
}

}  // namespace

std::string write_unknown(const Unknown& unknown) {
  const char* const keyword = unknown.helper ? "helper" : "unknown";
  if (unknown.is_drawn()) return fmt::format("{} {} is {}", keyword, unknown.name, spelt_drawn_form(unknown));
  std::string shape = unknown.form == Unknown::Form::per_cell ? "[cell]" : unknown.edges.empty() ? "" : "[edge]";
  if (unknown.form == Unknown::Form::array) {
    shape = unknown.height == 1 ? fmt::format("[{}]", unknown.width)
                                : fmt::format("[{},{}]", unknown.height, unknown.width);
  }
  return fmt::format("{} {}{} in {}", keyword, unknown.name, shape, spell_total(unknown.domain));
}

std::string write_puzzle(const Puzzle& puzzle, const std::string& more) {
  const std::string drawings = write_drawing_headers(puzzle);
  return spelt_notes(puzzle) + spelt_prose(puzzle) + write_open_headers(puzzle) + spelt_statements(puzzle) + more +
         (drawings.empty() ? "" : '\n' + drawings);
}

bool same_statements(const Puzzle& a, const Puzzle& b) {
  // A file cannot spell digits with gaps, or boxes that overlap.
  return a.geometry.digits == b.geometry.digits && a.geometry.cells() == b.geometry.cells() &&
         a.geometry.boxes == b.geometry.boxes && a.open.parts.size() == b.open.parts.size() &&
         spelt_statements(a) == spelt_statements(b);
}

}  // namespace satoku
