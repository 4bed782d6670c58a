// Pictures that run from cell to cell.
#include <algorithm>
#include <cstdlib>

#include "render/svg/figures.hpp"

namespace satoku::svg {
namespace {

constexpr double bulb_radius = 22;

// The same clue stands on the digits too, so one line will do for both.
bool repeats_digit_clue(const Sketch& sketch, const Subject& subject) {
  const Clue& clue = subject.clue;
  return !subject.layer.empty() && std::ranges::any_of(sketch.publication().exhibits, [&](const Exhibit& exhibit) {
    const Clue& other = exhibit.clue;
    return !other.layer && other.rule == clue.rule && other.groups == clue.groups && other.arguments == clue.arguments;
  });
}

// On the middle step, away from the shapes at the ends, and beside any dot.
void label_line(Sketch& sketch, const Cells& cells, const std::vector<Spot>& course, const std::string& label,
                std::string_view colour) {
  if (label.empty()) return;
  const std::size_t step = labelled_step(cells);
  Spot place = (course[step - 1] + course[step]) * 0.5;
  if (course[step].x == centre(cells[step]).x) place = sketch.edge_place(cells[step - 1], cells[step]).value_or(place);
  sketch.canvas().rectangle(Plane::marks, Area::around(place, text_width(label, 12) + 6, 15), {colour, 1.5, "#fff"});
  sketch.canvas().text(Plane::labels, place, label, {12});
}

// Draws the line with its numbers and its layer, and gives its course.
std::optional<std::vector<Spot>> trace(Sketch& sketch, const Subject& subject, const Cells& cells, double width,
                                       bool branches) {
  if (!is_unbroken(cells)) return std::nullopt;
  if (repeats_digit_clue(sketch, subject)) {
    std::vector<Spot> middles(cells.size());
    std::ranges::transform(cells, middles.begin(), centre);
    label_line(sketch, cells, middles, "+" + subject.layer, subject.colour);
    sketch.explain({"+" + subject.layer, black, "on the digits, and also on " + subject.clue.layer->name});
    return middles;
  }
  auto course = sketch.lane(cells, subject.colour, branches && subject.layer.empty());
  if (!course) return std::nullopt;
  sketch.canvas().line(Plane::lines, *course, {subject.colour, width});
  label_line(sketch, cells, *course, subject.numbers + subject.layer, subject.colour);
  return course;
}

bool shaft(Sketch& sketch, const Subject& subject, const Cells& cells) {
  const auto course = trace(sketch, subject, cells, 2.5, true);
  if (course) sketch.canvas().arrowhead(Plane::lines, course->end()[-2], course->back(), 11, {subject.colour, 2.5});
  return course.has_value();
}

}  // namespace

bool plain_line(Sketch& sketch, const Subject& subject) {
  return trace(sketch, subject, subject.cells, 8, false).has_value();
}

bool closed_line(Sketch& sketch, const Subject& subject) {
  Cells loop = subject.cells;
  loop.push_back(loop.front());
  return trace(sketch, subject, loop, 8, false).has_value();
}

bool thermometer(Sketch& sketch, const Subject& subject) {
  const auto course = trace(sketch, subject, subject.cells, 14, true);
  if (course) sketch.canvas().circle(Plane::lines, course->front(), bulb_radius, {.fill = subject.colour});
  return course.has_value();
}

bool circled_line(Sketch& sketch, const Subject& subject) {
  if (!trace(sketch, subject, subject.cells, 4, true)) return false;
  for (const Cell end : {subject.cells.front(), subject.cells.back()}) {
    sketch.canvas().circle(Plane::shapes, centre(end), bulb_radius + 1, {.fill = "#fff"});
    sketch.canvas().circle(Plane::grid, centre(end), bulb_radius + 1, {subject.colour, 3});  // above any diamond
  }
  return true;
}

bool diamond_line(Sketch& sketch, const Subject& subject) {
  if (!trace(sketch, subject, subject.cells, 4, true)) return false;
  for (const Cell end : {subject.cells.front(), subject.cells.back()}) {
    std::vector<Spot> corners = {{0, -27}, {27, 0}, {0, 27}, {-27, 0}, {0, -27}};
    for (Spot& corner : corners) corner = corner + centre(end);
    sketch.canvas().line(Plane::shapes, corners, {.fill = "#fff"});
    sketch.canvas().line(Plane::grid, corners, {subject.colour, 3});
  }
  return true;
}

bool sum_arrow(Sketch& sketch, const Subject& subject) {
  if (!shaft(sketch, subject, subject.cells)) return false;
  sketch.canvas().circle(Plane::shapes, centre(subject.cells.front()), bulb_radius + 2, {subject.colour, 2.5, "#fff"});
  return true;
}

// A pill is read left to right or downwards, and each arrow starts beside it.
bool pill_arrows(Sketch& sketch, const Subject& subject) {
  const Cells& pill = subject.clue.groups.front();
  if (!std::ranges::is_sorted(pill) || (pill.size() > 1 && !is_unbroken(pill))) return false;
  std::vector<Cells> arrows(subject.clue.groups.begin() + 1, subject.clue.groups.end());
  for (Cells& arrow : arrows) {
    const Cell start = arrow.front();
    const auto distance = [&](Cell cell) {
      return std::abs(cell.row - start.row) + std::abs(cell.column - start.column);
    };
    arrow.insert(arrow.begin(), std::ranges::min(pill, {}, distance));
    if (!is_unbroken(arrow)) return false;
  }
  std::vector<Spot> spine = {centre(pill.front())};
  for (const Cell cell : pill) spine.push_back(centre(cell));
  sketch.canvas().line(Plane::shapes, spine, {subject.colour, 50});
  sketch.canvas().line(Plane::shapes, spine, {"#fff", 45});
  return std::ranges::all_of(arrows, [&](const Cells& arrow) { return shaft(sketch, subject, arrow); });
}

bool main_diagonal(Sketch& sketch, const Subject& subject) {
  const double side = sketch.puzzle().geometry.width * cell_side;
  const double left = subject.sign == "╲" ? 0 : side;
  sketch.canvas().line(Plane::lines, {{0, left}, {side, side - left}}, {subject.colour, 2});
  return true;
}

bool labelled_line(Sketch& sketch, const Cells& cells, Ink ink, const std::string& label) {
  const auto course = sketch.lane(cells, ink.tint, false);
  if (!course) return false;
  sketch.canvas().line(Plane::lines, *course, {ink.tint, 8});
  label_line(sketch, cells, *course, label, ink.code);
  return true;
}

}  // namespace satoku::svg
