// Drawings for the clues that f-puzzles data has no key for.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>

#include "encodings/model/expressions.hpp"
#include "render/link_data.hpp"

namespace satoku::playable {
namespace {

constexpr Ink psycho_ink{"pink", "#E0409A"};

constexpr std::string_view no_colour = "#00000000";

Data shape_drawing(Cell cell, std::string_view fill, std::string_view outline, double size) {
  return {{"cells", cell_names({cell})}, {"baseC", fill}, {"outlineC", outline}, {"width", size}, {"height", size}};
}

// Clues that stand in one place share a text, so that neither hides the other.
void write_outside(Data& data, const Exhibit& exhibit, Ink ink) {
  constexpr std::size_t longest_at_full_size = 2;
  Data drawing =
      text_drawing({before_ray(exhibit.clue)}, exhibit.label + std::string(arrow_glyph(exhibit.clue.step)), ink);
  if (exhibit.label.size() > longest_at_full_size) drawing["size"] = 0.3;
  for (Data& text : data["text"]) {
    if (text["cells"] != drawing["cells"] || text.contains("fromConstraint")) continue;
    text["value"] = text["value"].get<std::string>() + " " + drawing["value"].get<std::string>();
    text["size"] = 0.3;
    return;
  }
  data["text"].push_back(drawing);
}

void draw_line(Data& data, const Style& look, const Exhibit& exhibit, const Cells& cells) {
  data["line"].push_back(line_drawing(cells, {look.ink.name, look.ink.tint}));
  const bool has_bulb = look.customary && exhibit.clue.rule->name.ends_with("thermo");
  if (has_bulb) data["circle"].push_back(shape_drawing(cells.front(), look.ink.tint, no_colour, 0.7));
  const std::string label = has_bulb ? exhibit.label : line_label(look, exhibit, cells);
  if (label.empty()) return;
  Data text = text_drawing({cells[labelled_step(cells) - 1], cells[labelled_step(cells)]}, label, look.ink);
  text["size"] = 0.3;
  data["text"].push_back(text);
}

// Only a cage can put a label in a corner.
void draw_mark(Data& data, const Style& look, const Exhibit& exhibit, Cell cell) {
  data[look.form == Outline::circles ? "circle" : "rectangle"].push_back(
      shape_drawing(cell, no_colour, look.ink.code, 0.75));
  if (exhibit.label.empty()) return;
  Data corner = cage_drawing({cell}, exhibit.label, look.ink);
  corner["outlineC"] = no_colour;
  data["cage"].push_back(corner);
}

// The built-in rules whose usual figure the format can draw, though it has no key for them.
std::string add_customary(Data& data, const Style& look, const Exhibit& exhibit) {
  const Clue& clue = exhibit.clue;
  const Cells& cells = exhibit.figures.front();
  if (clue.rule->name == "psycho-look-and-say") {
    data["cage"].push_back(cage_drawing(cells, exhibit.label, psycho_ink));
    return "pink cages";
  }
  if (clue.rule->name == "cycle-shaded" && !clue.layer) {
    for (const Cell cell : cells) data["rectangle"].push_back(shape_drawing(cell, "#00000030", no_colour, 1));
    return "shaded cells";
  }
  if (clue.rule->name != "greater-than" || !share_a_side(cells)) return "";
  const bool forward = cells[0] < cells[1];
  const bool level = cells[0].row == cells[1].row;
  data["text"].push_back(text_drawing(cells, level ? (forward ? ">" : "<") : (forward ? "∨" : "∧"), look.ink));
  return fmt::format("{} signs", look.ink.name);
}

std::string_view plural_of(Outline form) {
  if (form == Outline::outside) return "clues outside the grid";
  if (form == Outline::line) return "lines";
  if (form == Outline::cage) return "cages";
  return form == Outline::circles ? "circles" : "squares";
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

bool share_a_side(const Cells& cells) {
  return cells.size() == 2 && std::abs(cells[0].row - cells[1].row) + std::abs(cells[0].column - cells[1].column) == 1;
}

std::string add_drawn(Data& data, const Style& look, const Exhibit& exhibit) {
  if (look.form == Outline::text) return "";
  if (look.customary) {
    if (std::string figure = add_customary(data, look, exhibit); !figure.empty()) return figure;
  }
  for (const Cells& cells : exhibit.figures) {
    if (look.form == Outline::outside) {
      write_outside(data, exhibit, look.ink);
    } else if (look.form == Outline::line) {
      draw_line(data, look, exhibit, cells);
    } else if (look.form == Outline::cage) {
      data["cage"].push_back(cage_drawing(cells, exhibit.label, look.ink));
    } else {
      for (const Cell cell : cells) draw_mark(data, look, exhibit, cell);
    }
  }
  return fmt::format("{} {}{}{}", look.ink.name, plural_of(look.form), look.sign.empty() ? "" : " with ", look.sign);
}

}  // namespace satoku::playable
