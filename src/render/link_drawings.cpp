// Drawings for the clues that f-puzzles data has no key for.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "puzzle/total.hpp"
#include "render/link_data.hpp"

namespace satoku::playable {
namespace {

constexpr Ink psycho_ink{"pink", "#E0409A"};

// Patterns and machines are too long for a corner.
std::string corner_label(const Clue& clue) {
  std::vector<std::string> words;
  for (std::size_t i = 0; i < clue.arguments.size() && i < clue.rule->parameters.size(); ++i) {
    const Argument& argument = clue.arguments[i];
    if (const auto* number = std::get_if<int>(&argument)) words.push_back(std::to_string(*number));
    if (const auto* total = std::get_if<Domain>(&argument)) words.push_back(spell_total(*total));
    if (const auto* list = std::get_if<std::vector<int>>(&argument))
      words.push_back(fmt::to_string(fmt::join(*list, ",")));
    const auto* text = std::get_if<std::string>(&argument);
    if (text != nullptr && clue.rule->parameters[i].kind == Parameter::Kind::numeral) words.push_back(*text);
  }
  return fmt::to_string(fmt::join(words, " "));
}

bool is_drawn_as_line(const Clue& clue, const Cells& cells) {
  static const std::set<std::string> numbered_lines{"whisper", "lockout", "modular", "sum-line", "sum-loop"};
  const auto apart = [](Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column)) != 1;
  };
  return clue.rule->shape != Shape::set && cells.size() > 1 &&
         std::ranges::adjacent_find(cells, apart) == cells.end() &&
         (corner_label(clue).empty() || numbered_lines.contains(clue.rule->name));
}

std::string_view arrow_glyph(Step step) {
  constexpr std::array<std::array<std::string_view, 3>, 3> glyphs{{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}};
  const int row = step.rows + 1;
  const int column = step.columns + 1;
  return glyphs.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column));
}

// Clues that stand in one place share a text, so that neither hides the other.
void write_outside(Data& data, const Clue& clue, Ink ink) {
  const Data drawing = text_drawing({before_ray(clue)}, corner_label(clue).append(arrow_glyph(clue.step)), ink);
  for (Data& text : data["text"]) {
    if (text["cells"] != drawing["cells"] || text.contains("fromConstraint")) continue;
    text["value"] = text["value"].get<std::string>() + " " + drawing["value"].get<std::string>();
    text["size"] = 0.3;
    return;
  }
  data["text"].push_back(drawing);
}

}  // namespace

std::string cell_name(Cell cell) { return fmt::format("R{}C{}", cell.row, cell.column); }

Data cell_names(const Cells& cells) { return each(cells, cell_name); }

Data line_drawing(const Cells& cells, Ink ink) {
  return {{"lines", Data::array({cell_names(cells)})}, {"outlineC", ink.code}, {"width", 0.25}};
}

Data cage_drawing(const Cells& cells, const std::string& label, Ink ink) {
  const std::set<Cell> distinct(cells.begin(), cells.end());
  Data cage{{"cells", cell_names({distinct.begin(), distinct.end()})}, {"outlineC", ink.code}, {"fontC", ink.code}};
  if (!label.empty()) cage["value"] = label;
  return cage;
}

Data text_drawing(const Cells& cells, const std::string& label, Ink ink) {
  return {{"cells", cell_names(cells)}, {"value", label}, {"fontC", ink.code}, {"size", 0.5}};
}

bool on_grid(const Clue& clue) {
  return std::ranges::all_of(clue.groups, [](const Cells& group) {
    return std::ranges::all_of(group, [](Cell cell) { return cell.sheet == 0; });
  });
}

bool share_a_side(const Cells& cells) {
  return cells.size() == 2 && std::abs(cells[0].row - cells[1].row) + std::abs(cells[0].column - cells[1].column) == 1;
}

Cell before_ray(const Clue& clue) { return clue.groups.front().front() + Step{-clue.step.rows, -clue.step.columns}; }

Entry add_drawn(Data& data, const Geometry& geometry, const Clue& clue, Ink ink) {
  if (clue.groups.empty() || std::ranges::any_of(clue.groups, &Cells::empty) || !on_grid(clue)) return {};
  const std::string& rule = clue.rule->name;
  const Cells& cells = clue.groups.front();
  if (rule == "psycho-look-and-say") ink = psycho_ink;
  if (rule == "cycle-shaded" && !clue.layer) {
    for (const Cell cell : cells) {
      data["rectangle"].push_back({{"cells", cell_names({cell})},
                                   {"baseC", "#00000030"},
                                   {"outlineC", "#00000000"},
                                   {"width", 1},
                                   {"height", 1}});
    }
    return {true, "shaded cells"};
  }
  if (rule == "greater-than" && share_a_side(cells)) {
    const bool forward = cells[0] < cells[1];
    const bool level = cells[0].row == cells[1].row;
    data["text"].push_back(text_drawing(cells, level ? (forward ? ">" : "<") : (forward ? "∨" : "∧"), ink));
    return {true, fmt::format("{} signs", ink.name)};
  }
  if (clue.step != Step{} && !geometry.contains(before_ray(clue))) {
    write_outside(data, clue, ink);
    return {true, fmt::format("{} clues outside the grid", ink.name)};
  }
  const bool as_lines = std::ranges::all_of(clue.groups, [&](const Cells& one) { return is_drawn_as_line(clue, one); });
  for (const Cells& group : clue.groups) {
    data[as_lines ? "line" : "cage"].push_back(as_lines ? line_drawing(group, ink)
                                                        : cage_drawing(group, corner_label(clue), ink));
  }
  return {true, fmt::format("{} {}", ink.name, as_lines ? "lines" : "cages")};
}

}  // namespace satoku::playable
