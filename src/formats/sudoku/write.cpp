// The layout of a tidy file: comments, headers, the grid, declarations and clues, with a blank line between them.
#include "formats/sudoku/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/header.hpp"
#include "language/write.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

std::string on_one_line(std::string_view key, const std::string& prose) {
  const auto lines = prose_lines(prose);
  return lines.empty() ? "" : fmt::format("{}: {}\n", key, fmt::join(lines, " "));
}

// What the reader warned of, and what the setter says.
std::string spelt_prose(const Puzzle& puzzle) {
  std::string text;
  for (const Warning& warning : puzzle.open.warnings) text += on_one_line("# warning", warning.message());
  text += on_one_line("title", puzzle.shown.title) + on_one_line("author", puzzle.shown.author);
  for (const std::string& line : prose_lines(puzzle.shown.rules))
    text += line.empty() ? "rules:\n" : "rules: " + line + '\n';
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
  return "boxes:\n" + write_layout(geometry) + '\n';
}

std::string spelt_geometry(const Geometry& geometry) {
  const int height = geometry.grids().front().height();
  const int width = geometry.grids().front().width();
  std::string text;
  for (const auto& [key, value] : size_headers(geometry)) text += fmt::format("{}: {}\n", key, value);
  if (const Cells holes = geometry.holes(); !holes.empty()) text += "holes: " + write_runs(holes) + '\n';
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

std::string spelt_remark(const std::string& remark) {
  std::string text = "\n";
  for (const std::string& line : prose_lines(remark)) text += "# " + line + '\n';
  return text;
}

// Takes those that are about a rule out of the list.
template <class Item, class Spell>
std::string take_about(const std::string& rule, std::string Item::*subject, std::vector<Item>& items, Spell spell) {
  std::string text;
  for (const Item& item : items) text += item.*subject == rule ? spell(item) : "";
  std::erase_if(items, [&](const Item& item) { return item.*subject == rule; });
  return text;
}

// Under a clue's remark stands all else that is about its rule, so that a setter finds it in one place.
std::string spelt_statements(const Puzzle& puzzle, std::vector<OpenPart>& open) {
  const auto line_of = [](const Declaration& one) { return one.text + '\n'; };
  std::vector<Declaration> declarations = puzzle.shown.declarations;
  std::map<Cell, int> givens;
  std::string clues;
  for (const Clue& clue : puzzle.clues) {
    if (clue.origin == Origin::library || enter_given(clue, puzzle.geometry, givens)) continue;
    if (!clue.remark.empty()) {
      clues += spelt_remark(clue.remark) + take_about(clue.rule->name, &OpenPart::rule, open, write_open_header) +
               take_about(clue.rule->name, &Declaration::name, declarations, line_of);
    }
    clues += write_clue(puzzle, clue) + '\n';
  }
  std::string head;
  std::string looks;
  for (const Declaration& one : declarations) (one.kind == Declaration::Kind::draw ? looks : head) += line_of(one);
  for (const Unknown& unknown : puzzle.unknowns)
    head += unknown.origin == Origin::library ? "" : write_unknown(unknown) + '\n';

  const auto given_at = [&](Cell cell) { return givens.contains(cell) ? std::optional(givens[cell]) : std::nullopt; };
  std::string text = spelt_code(puzzle) + spelt_geometry(puzzle.geometry);
  if (puzzle.shown.fog) text += write_fog_headers(*puzzle.shown.fog);
  if (!givens.empty()) text += "\ngrid:\n" + write_rows(puzzle.geometry, puzzle.geometry.digits.max(), given_at) + '\n';
  for (const std::string& part : {head + looks, clues})
    text += part.empty() || part.front() == '\n' ? part : '\n' + part;
  return text;
}

// Whatever the order of its declarations.
std::string bare_statements(Puzzle puzzle) {
  for (Clue& clue : puzzle.clues) clue.remark.clear();
  std::ranges::sort(puzzle.shown.declarations, {}, &Declaration::text);
  return spelt_statements(puzzle, puzzle.open.parts);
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

std::string write_puzzle(const Puzzle& puzzle) {
  std::vector<OpenPart> open = puzzle.open.parts;
  std::string statements = spelt_statements(puzzle, open);
  for (const std::string& remark : puzzle.open.recognition.remarks) statements += spelt_remark(remark);
  std::string text = spelt_prose(puzzle);
  for (const OpenPart& part : open) text += write_open_header(part);
  const std::string drawings = write_drawing_headers(puzzle);
  return text + write_solution_header(puzzle) + statements + (drawings.empty() ? "" : '\n' + drawings);
}

bool same_statements(const Puzzle& a, const Puzzle& b) {
  // A file cannot spell digits with gaps, or boxes that overlap.
  return a.geometry.digits == b.geometry.digits && a.geometry.cells() == b.geometry.cells() &&
         a.geometry.boxes == b.geometry.boxes && a.open.parts.size() == b.open.parts.size() &&
         bare_statements(a) == bare_statements(b);
}

}  // namespace satoku
