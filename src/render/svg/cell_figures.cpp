// Pictures in cells, around them, between them and outside the grid.
#include <algorithm>
#include <array>
#include <variant>

#include "puzzle/direction.hpp"
#include "render/svg/figures.hpp"
#include "rules/extra_houses.hpp"
#include "rules/registry.hpp"

namespace satoku::svg {
namespace {

void mark_layer(Sketch& sketch, const Subject& subject) {
  if (subject.layer.empty()) return;
  for (const Cell cell : subject.cells) sketch.corner_label(cell, subject.layer, subject.colour);
}

// On the side of the mark that faces into a cell, since the next mark may stand along the edge.
void mark_layer_at_edge(Sketch& sketch, const Subject& subject, Spot place) {
  if (subject.layer.empty()) return;
  const Spot aside = subject.cells[0].row == subject.cells[1].row ? Spot{13, -2} : Spot{0, -14};
  sketch.canvas().text(Plane::labels, place + aside, subject.layer, {.size = 11, .halo = true});
}

bool has_other_outside_rule(const Sketch& sketch, const Rule& rule) {
  return std::ranges::any_of(sketch.publication().exhibits, [&](const Exhibit& other) {
    return other.clue.rule->shape == rule.shape && other.clue.rule.get() != &rule;
  });
}

bool is_only_one_of_its_rule(const Sketch& sketch, const Clue& clue) {
  return std::ranges::count_if(sketch.publication().exhibits,
                               [&](const Exhibit& other) { return other.clue.rule == clue.rule; }) == 1;
}

}  // namespace

bool given_digit(Sketch& sketch, const Subject& subject) {
  const Cell cell = subject.cells.front();
  const auto* values = std::get_if<Domain>(&subject.clue.arguments.front());
  if (values != nullptr && values->fixed() && subject.layer.empty() && sketch.givens().insert(cell).second) {
    sketch.canvas().text(Plane::labels, centre(cell) + Spot{0, 2}, subject.numbers, {34});
  } else {
    sketch.corner_label(cell, subject.layer + "=" + subject.numbers, black);
    sketch.explain({"=", black, "The cell has this value, or one of these."});
  }
  return true;
}

bool shaded_cells(Sketch& sketch, const Subject& subject) {
  for (const Cell cell : subject.cells) sketch.canvas().shade(cell, subject.colour);
  mark_layer(sketch, subject);
  return true;
}

// Shading says "clone" only of copies that are moved without turning.
bool cloned_cells(Sketch& sketch, const Subject& subject) {
  const Cells& first = subject.clue.groups.front();
  for (const Cells& copy : subject.clue.groups) {
    const Step shift{copy.front().row - first.front().row, copy.front().column - first.front().column};
    if (!std::ranges::equal(first, copy, [&](Cell from, Cell to) { return from + shift == to; })) return false;
  }
  if (!is_only_one_of_its_rule(sketch, subject.clue)) return false;
  for (const Cells& copy : subject.clue.groups) sketch.canvas().outline(Plane::shapes, copy, 2, {subject.colour, 2});
  return shaded_cells(sketch, subject);
}

bool discs(Sketch& sketch, const Subject& subject) {
  for (const Cell cell : subject.cells) sketch.canvas().circle(Plane::shapes, centre(cell), 22, {.fill = "#00000030"});
  mark_layer(sketch, subject);
  return true;
}

bool squares(Sketch& sketch, const Subject& subject) {
  for (const Cell cell : subject.cells) {
    sketch.canvas().rectangle(Plane::shapes, Area::around(centre(cell), 44, 44), {.fill = "#00000030"});
  }
  mark_layer(sketch, subject);
  return true;
}

// Two sets of rings would look like one.
bool rings(Sketch& sketch, const Subject& subject) {
  if (!is_only_one_of_its_rule(sketch, subject.clue)) return false;
  for (const Cell cell : subject.cells) sketch.canvas().circle(Plane::shapes, centre(cell), 22, {subject.colour, 2});
  mark_layer(sketch, subject);
  return true;
}

// Each chevron points at the smaller value.
bool fortress(Sketch& sketch, const Subject& subject) {
  for (const Cell cell : subject.cells) {
    for (const Cell other : sketch.puzzle().geometry.neighbours(cell)) {
      if (std::ranges::find(subject.cells, other) != subject.cells.end()) continue;
      const Spot out = heading(centre(cell), centre(other));
      const Spot inner = centre(cell) + out * 22;
      const Spot outer = centre(cell) + out * 28;
      const bool outwards = subject.sign == ">";
      sketch.canvas().arrowhead(Plane::marks, outwards ? inner : outer, outwards ? outer : inner, 6, {black, 1.5});
    }
  }
  return shaded_cells(sketch, subject);
}

bool dashed_cage(Sketch& sketch, const Subject& subject) {
  if (std::set<Cell>(subject.cells.begin(), subject.cells.end()).size() < subject.cells.size()) return false;
  const bool psycho = subject.colour == psycho_pink || subject.clue.layer == find_layer("psycho");
  const std::array<std::string_view, 4> pinks = {psycho_pink, "#8e1b8e", "#f2665e", "#7a1038"};
  const std::array<std::string_view, 4> inks = {subject.colour, "#1565c0", "#2e7d32", "#b45309"};
  const std::string label = std::string(subject.sign) + subject.numbers + subject.layer;
  return sketch.cage(subject.cells, label, psycho ? pinks : inks, "4 4");
}

bool quadruple_circle(Sketch& sketch, const Subject& subject) {
  Cells cells = subject.cells;
  std::ranges::sort(cells);
  const Cell first = cells.front();
  if (cells != Cells{first, first + Step{0, 1}, first + Step{1, 0}, first + Step{1, 1}}) return false;
  if (!sketch.claim_vertex(first)) return false;
  const Spot vertex = centre(first) + Spot{cell_side / 2, cell_side / 2};
  sketch.canvas().circle(Plane::marks, vertex, 17, {black, 1.3, "#fff"});
  const std::string words = subject.numbers + subject.layer;
  const double size = words.size() > 7 ? 8 : 12;
  const std::vector<std::string> lines = break_lines(words, size, 26);
  Spot next = vertex - Spot{0, size * static_cast<double>(lines.size() - 1) / 2};
  for (const std::string& line : lines) {
    sketch.canvas().text(Plane::labels, next, line, {size});
    next.y += size;
  }
  return true;
}

bool kropki_dot(Sketch& sketch, const Subject& subject) {
  const std::optional<Spot> place = sketch.edge_place(subject.cells[0], subject.cells[1]);
  if (!place) return false;
  const bool white = subject.sign == "○";
  sketch.canvas().circle(Plane::marks, *place, 7.5, {black, 1.3, white ? "#fff" : black});
  if (!subject.numbers.empty()) {
    sketch.canvas().text(Plane::labels, *place, subject.numbers, {11, white ? black : "#fff"});
  }
  mark_layer_at_edge(sketch, subject, *place);
  return true;
}

bool edge_letter(Sketch& sketch, const Subject& subject) {
  const std::optional<Spot> place = sketch.edge_place(subject.cells[0], subject.cells[1]);
  if (!place) return false;
  sketch.canvas().circle(Plane::marks, *place, 9, {.fill = "#fff"});
  sketch.canvas().text(Plane::labels, *place, subject.sign, {.size = 17, .bold = true});
  mark_layer_at_edge(sketch, subject, *place);
  return true;
}

bool inequality(Sketch& sketch, const Subject& subject) {
  const std::optional<Spot> place = sketch.edge_place(subject.cells[0], subject.cells[1]);
  if (!place) return false;
  sketch.canvas().circle(Plane::marks, *place, 8, {.fill = "#fff"});
  const Spot tip = *place + heading(centre(subject.cells[0]), centre(subject.cells[1])) * 5;
  sketch.canvas().arrowhead(Plane::marks, *place, tip, 10, {black, 2});
  mark_layer_at_edge(sketch, subject, *place);
  return true;
}

bool outside_number(Sketch& sketch, const Subject& subject) {
  const Clue& clue = subject.clue;
  const Cell first = subject.cells.front();
  if (sketch.puzzle().geometry.contains(before_ray(clue))) return false;
  const std::string caption = has_other_outside_rule(sketch, *clue.rule) ? clue.rule->name : "";
  sketch.outside_label(first, clue.step, subject.numbers + subject.layer, caption, subject.colour,
                       is_diagonal(clue.step));
  return true;
}

bool windows(Sketch& sketch, const Subject& subject) {
  for (const Cells& window : rules::windoku_windows(sketch.puzzle().geometry)) {
    for (const Cell cell : window) sketch.canvas().shade(cell, subject.colour);
  }
  return true;
}

void hollow_mark(Sketch& sketch, Cell cell, const Style& look, const std::string& label) {
  const Pen pen{look.ink.code, 2};
  if (look.form == Outline::circles) {
    sketch.canvas().circle(Plane::shapes, centre(cell), 24, pen);
  } else {
    sketch.canvas().rectangle(Plane::shapes, Area::around(centre(cell), 44, 44), pen);
  }
  if (!label.empty()) sketch.corner_label(cell, label, look.ink.code);
}

}  // namespace satoku::svg
