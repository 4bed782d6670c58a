#include "formats/sudoku/outline.hpp"

#include <algorithm>
#include <span>

#include "formats/grid/typed_grid.hpp"
#include "language/sizes.hpp"

namespace satoku {
namespace {

// The first word of a line, unless it is one letter.
std::string own_word(const Line& line) {
  const std::string word = Scanner(line).name().value_or("");
  return word.size() > 1 ? word : "";
}

// The name of a setter's rule may look like a row of letters.
std::span<const Line> grid_lines_before_clues(std::span<const Line> lines, const OwnNames& names) {
  const auto is_own_clue = [&](const Line& line) {
    Scanner scanner(line);
    const std::string word = scanner.name().value_or("");
    return names.contains(word) && (word.size() > 1 || scanner.cell());
  };
  if (!lines.empty() && is_own_clue(lines.front())) return {};
  const auto block = leading_grid_lines(lines);
  return {block.begin(), std::ranges::find_if(block, is_own_clue)};
}

// Letters can be digits, but a short word on its own is a misspelt rule.
bool starts_bare_grid(std::span<const Line> lines, const OwnNames& names) {
  const auto block = grid_lines_before_clues(lines, names);
  if (std::ranges::all_of(block, &Line::is_blank)) return false;
  const Line& first = *std::ranges::find_if_not(block, &Line::is_blank);
  if (!Scanner(first).name()) return true;
  return std::ranges::count(block, false, &Line::is_blank) > 1 ||
         static_cast<int>(first.before_comment().size()) >= min_grid_size * min_grid_size;
}

// The first of the lines after a grid, if they are no statements and lead to more rows.
std::optional<Place> words_before_more_rows(std::span<const Line> lines, const OwnNames& names) {
  for (const Line& line : lines) {
    if (line.is_blank()) continue;
    if (starts_statement(line) || names.contains(own_word(line))) break;
    if (may_be_grid_line(line)) return lines.front().place(0, lines.front().before_comment().size());
  }
  return std::nullopt;
}

void add_grid_lines(std::span<const Line> lines, const OwnNames& names, Outline& outline) {
  const auto rows = grid_lines_before_clues(lines, names);
  outline.grid.insert(outline.grid.end(), rows.begin(), rows.end());
  outline.grid_break = words_before_more_rows(lines.subspan(rows.size()), names);
}

// `lines` are those from the node on.
void add_node(const Document::Node& node, std::span<const Line> lines, const OwnNames& names, Outline& outline) {
  const Line& line = lines.front();
  // A line of tabs may be the empty first row of a grid from a spreadsheet.
  const bool skippable = line.is_blank() && line.before_comment().find("\t\t\t") == std::string_view::npos;
  if (!skippable && outline.grid.empty() && starts_bare_grid(lines, names))
    return add_grid_lines(lines, names, outline);
  if (line.is_blank()) return;
  Scanner value(line);
  const auto key = read_header_key(value, names.contains(own_word(line)));
  if (!key) return outline.statements.push_back(node.statement);
  outline.header.add(*key, value);
  if (*key == "boxes" && starts_layout(value)) {
    outline.layout.push_back(line.from(value.mark()));
    for (const Line& row : lines.subspan(1)) {
      if (!value.at_end() || !may_be_layout_line(row) || names.contains(own_word(row))) break;
      outline.layout.push_back(row);
    }
  } else if (*key == "grid") {
    if (!outline.grid.empty())
      throw InputError(value.place_from(0), "the puzzle already has a grid", "keep one of them");
    outline.grid.push_back(line.from(value.mark()));
    add_grid_lines(lines.subspan(1), names, outline);
  }
}

}  // namespace

Outline outline_of(const Document& document, const OwnNames& names, Faults& faults) {
  Outline outline;
  for (const Document::Node& node : document.nodes()) {
    const auto has_it = [&](const Lines& rows) { return !rows.empty() && rows.back().number() >= node.first_line(); };
    if (!has_it(outline.grid) && !has_it(outline.layout))
      faults.attempt([&] { add_node(node, document.lines_from(node), names, outline); });
  }
  return outline;
}

}  // namespace satoku
