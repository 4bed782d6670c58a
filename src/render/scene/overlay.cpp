#include "render/scene/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "encodings/model/expressions.hpp"
#include "language/write.hpp"
#include "render/scene/drawings.hpp"

namespace satoku::scene {
namespace {

constexpr const char* used_yellow = "#e0b400";
constexpr const char* layer_orange = "#b34d00";
constexpr const char* pointer_pink = "#e0308c";
constexpr const char* sure_green = "#1b7f3b";

void write_in(Sketch& sketch, Cell cell, int digit, double shift = 0, double size = 0.5,
              const char* colour = pencil_blue) {
  if (sketch.puzzle().geometry.may_be_empty && digit == empty_value) return;
  sketch.add(Plane::labels, Text{centre(cell) + Point{shift, 0.045}, std::to_string(digit), size, colour});
}

void draw_solutions(Sketch& sketch, const SolutionView& first, const SolutionView& second) {
  for (const Cell cell : sketch.puzzle().geometry.cells()) {
    if (sketch.has_given(cell)) continue;
    const int digit = entry_at(first.grid, cell);
    const int other = entry_at(second.grid, cell);
    if (digit == other) {
      write_in(sketch, cell, digit);
      continue;
    }
    const double size = fmt::formatted_size("{}{}", digit, other) > 2 ? 0.27 : 0.4;
    sketch.shade(cell, highlight);
    write_in(sketch, cell, digit, -0.2, size);
    write_in(sketch, cell, other, 0.2, size, alarm_red);
    sketch.explain({"■", highlight, "Two solutions differ here: the first is on the left, the second on the right."});
  }
  draw_unknowns(sketch, first, second);
}

void draw_candidates(Sketch& sketch, const CandidateRows& candidates,
                     const std::vector<std::pair<Cell, int>>& removed) {
  const Geometry& geometry = sketch.puzzle().geometry;
  const auto across = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(geometry.values().size()))));
  const double pitch = 0.61 / across;             // leaves the top of the cell to corner clues
  const double width = across > 3 ? 0.84 : 0.61;  // numbers of two digits must stand apart
  for (const Cell cell : geometry.cells()) {
    if (sketch.has_given(cell)) continue;
    const std::vector<Candidate>& possible = entry_at(candidates, cell).possible;
    const std::vector<int>& undecided = entry_at(candidates, cell).undecided;
    if (possible.size() == 1 && undecided.empty()) {
      write_in(sketch, cell, possible[0].value);
      continue;
    }
    const auto place_of = [&](int value) {
      const auto rank = static_cast<int>(geometry.values().rank(value));
      const Point slot = centre({rank / across + 1, rank % across + 1});
      return centre(cell) + Point{width * (slot.x / across - 0.5), slot.y * pitch - 0.235};
    };
    for (const int value : undecided) {
      sketch.add(Plane::labels, Text{place_of(value), fmt::format("{}?", value), pitch * 0.7, "#777777", false, true});
      sketch.explain({"5?", "#777777", "The search was stopped before this digit was found or ruled out."});
    }
    for (const Candidate& candidate : possible) {
      const Point at = place_of(candidate.value);
      if (candidate.makes_unique()) {
        sketch.disc(Plane::marks, at, pitch * 1.08, {sure_green, 0.014, "#d3f2d9"});
        sketch.explain({"○", sure_green, "As a given, this digit would make the puzzle unique."});
      }
      const bool goes = std::ranges::count(removed, std::pair(cell, candidate.value)) > 0;
      sketch.add(Plane::labels, Text{at, std::to_string(candidate.value), pitch * (across > 3 ? 0.75 : 0.92),
                                     goes ? alarm_red : pencil_blue, false, true});
      const Point half{pitch / 2.4, -pitch / 2.4};
      if (goes) sketch.add(Plane::labels, Polyline{{at - half, at + half}, {alarm_red, 0.018}});
    }
  }
}

void draw_conflict(Sketch& sketch, const std::vector<std::size_t>& conflict) {
  std::set<Cell> cells;
  std::vector<std::string> quotes;
  for (const std::size_t index : conflict) {
    const Clue& clue = sketch.puzzle().clues[index];
    for (const Cell cell : board_cells(clue)) cells.insert(cell);
    quotes.push_back(clue.rule->kind == Rule::Kind::requirement ? clue.text : quote(sketch.puzzle(), clue));
  }
  for (const Cell cell : cells) sketch.shade(cell, alarm_red);
  sketch.explain({"■", alarm_red, fmt::format("These clues cannot all hold: {}.", fmt::join(quotes, "; "))});
}

void draw_spare(Sketch& sketch, const std::vector<std::size_t>& spare) {
  for (const std::size_t index : spare) {
    const Clue& clue = sketch.puzzle().clues[index];
    if (clue.rule->assigns) sketch.border(Plane::overlay, board_cells(clue), 0.06, {used_yellow, 0.04});
  }
  sketch.explain({"□", used_yellow, "Spare givens are framed, and clues that are not spare are faint."});
}

void draw_layer(Sketch& sketch, const NamedValues& layer) {
  for (const Cell cell : sketch.puzzle().geometry.cells()) {
    const int value = entry_at(layer.rows, cell);
    if (value != no_cell)
      sketch.add(Plane::labels,
                 Text{centre(cell) + Point{0.32, 0.33}, std::to_string(value), 0.24, layer_orange, false, true});
  }
  sketch.explain({"12", layer_orange, fmt::format("The numbers at the bottom right are the layer {}.", layer.name)});
}

void draw_hop(Sketch& sketch, Cell from, Cell to, const std::string& colour) {
  sketch.disc(Plane::overlay, centre(from), 0.66, {colour, 0.04});
  if (from == to) return;
  const Point ahead = heading(centre(from), centre(to)) * 0.18;
  const Point left = Point{ahead.y, -ahead.x} * 1.6;
  const auto points =
      arc(centre(from) + left + ahead, centre(to) + left - ahead, 0.08 + 0.024 * kings_moves(from, to), 16);
  sketch.add(Plane::overlay, Polyline{points, {colour, 0.03}});
  sketch.arrowhead(Plane::overlay, points.end()[-2], points.back(), 0.125, {colour, 0.03});
}

void draw_known(Sketch& sketch, const StepMarks& step) {
  constexpr const char* slate = "#4a5a6a";
  for (const auto& [cell, text] : step.numbers)
    sketch.add(Plane::labels, Text{centre(cell) + Point{0.3, -0.35}, text, 0.19, layer_orange, false, true});
  for (const Cell cell : step.shaded) sketch.shade(cell, slate);
  for (const Cell cell : step.unshaded)
    sketch.disc(Plane::marks, centre(cell) + Point{-0.38, 0.38}, 0.1, {slate, 0.015});
  for (const Cells* pairs : {&step.links, &step.walls, &step.gaps, &step.arrows}) {
    for (std::size_t i = 0; i + 1 < pairs->size(); i += 2) {
      const Point from = centre((*pairs)[i]);
      const Point to = centre((*pairs)[i + 1]);
      const Point middle = (from + to) * 0.5;
      const Point across = Point{to.y - from.y, from.x - to.x} * 0.5;
      if (pairs == &step.links) sketch.add(Plane::lines, Polyline{{from, to}, {"#e69a4d", 0.12}});
      if (pairs == &step.walls)
        sketch.add(Plane::overlay, Polyline{{middle - across, middle + across}, {layer_orange, 0.07}});
      if (pairs == &step.gaps) sketch.add(Plane::overlay, Text{middle, "×", 0.16, layer_orange});
      if (pairs == &step.arrows) draw_hop(sketch, (*pairs)[i], (*pairs)[i + 1], pointer_pink);
    }
  }
  if (!step.numbers.empty())
    sketch.explain({"12", layer_orange, fmt::format("At the top right: the cell's {}.", step.numbers_name)});
  if (!step.shaded.empty()) sketch.explain({"■", slate, fmt::format("The cell is {}.", step.shading_name)});
  if (!step.unshaded.empty()) sketch.explain({"○", slate, fmt::format("The cell is not {}.", step.shading_name)});
  if (!step.gaps.empty()) sketch.explain({"×", layer_orange, "Nothing is drawn here."});
  if (!step.arrows.empty()) sketch.explain({"○→", pointer_pink, "The cell that a digit points at."});
}

void draw_step(Sketch& sketch, const StepMarks& step) {
  for (const Cell cell : std::set(step.houses.begin(), step.houses.end())) sketch.shade(cell, used_yellow);
  for (const Cell cell : std::set(step.cells.begin(), step.cells.end()))
    sketch.add(Plane::overlay, Box{centre(cell), 0.92, 0.92, {alarm_red, 0.03}});
  for (const Cell cell : std::set(step.premises.begin(), step.premises.end()))
    sketch.add(Plane::overlay, Box{centre(cell), 0.84, 0.84, {pencil_blue, 0.02}});
  if (step.chain.size() > 1) {
    sketch.add(Plane::overlay, Polyline{each(step.chain, centre), {sure_green, 0.025}});
    sketch.add(Plane::overlay, Box{centre(step.chain[0]), 0.7, 0.7, {sure_green, 0.03}, true});
  }
  CandidateRows candidates =
      table_of(sketch.puzzle().geometry, CellCandidates(), [left = step.left.begin()](Cell) mutable {
        return CellCandidates{each(*left++, [](int digit) { return Candidate{digit}; })};
      });
  for (const auto& [cell, digit] : step.placed) {
    entry_at(candidates, cell) = {};
    if (!sketch.has_given(cell)) write_in(sketch, cell, digit, 0, 0.5, alarm_red);
  }
  draw_candidates(sketch, candidates, step.removed);
  sketch.explain({"□", alarm_red, step.text});
  draw_known(sketch, step);
  if (!step.houses.empty()) sketch.explain({"■", used_yellow, "The houses that the step uses."});
  if (!step.premises.empty()) sketch.explain({"□", pencil_blue, "What it needs to know."});
  if (step.chain.size() > 1)
    sketch.explain({"○", sure_green, "The cells that the supposition fills, from the circle on."});
  if (!step.removed.empty()) sketch.explain({"/", alarm_red, "A candidate that it removes."});
}

void draw_cycle(Sketch& sketch, const ValueRows& grid, Cell start) {
  constexpr const char* orange = "#e66a00";
  Cells walk;
  Cell cell = start;
  std::string columns;
  while (sketch.puzzle().geometry.contains(cell) && std::ranges::find(walk, cell) == walk.end()) {
    walk.push_back(cell);
    columns += fmt::format("{} → ", cell.column);
    const Cell next{cell.row, entry_at(grid, cell)};
    draw_hop(sketch, cell, sketch.puzzle().geometry.contains(next) ? next : cell, orange);
    cell = next;
  }
  sketch.explain({"○→", orange,
                  fmt::format("{} has order {}: columns {}{}.", to_string(start), cell == start ? walk.size() : 0,
                              columns, cell.column)});
}

void draw_pointer(Sketch& sketch, const ValueRows& grid, Cell from) {
  const Geometry& geometry = sketch.puzzle().geometry;
  const auto home = geometry.locate(from);
  if (!home) return;
  const Cells& box = geometry.boxes.at(static_cast<std::size_t>(entry_at(grid, from) - 1));
  const Cell target = box.at(static_cast<std::size_t>(home->position - 1));
  draw_hop(sketch, from, target, pointer_pink);
  sketch.shade(target, pointer_pink);
  sketch.explain({"○→", pointer_pink,
                  fmt::format("{} holds {}, so it points at {}, which holds {}.", to_string(from), entry_at(grid, from),
                              to_string(target), entry_at(grid, target))});
}

}  // namespace

void draw_overlay(Sketch& sketch, const Overlay& overlay) {
  if (overlay.step) return draw_step(sketch, *overlay.step);
  if (!overlay.candidates.empty()) {
    draw_candidates(sketch, overlay.candidates, {});
    sketch.explain({"123", pencil_blue, "The digits that each cell takes in some solution."});
  }
  for (const LinkCandidates& drawing : overlay.drawings) draw_link_candidates(sketch, drawing);
  if (!overlay.conflict.empty()) draw_conflict(sketch, overlay.conflict);
  if (!overlay.spare.empty()) draw_spare(sketch, overlay.spare);
  if (overlay.solutions.empty()) return;
  draw_solutions(sketch, overlay.solutions.front(), overlay.solutions.back());
  if (overlay.layer) draw_layer(sketch, overlay.solutions.front().layers.at(*overlay.layer));
  if (overlay.cycle) draw_cycle(sketch, overlay.solutions.front().grid, *overlay.cycle);
  if (overlay.pointer) draw_pointer(sketch, overlay.solutions.front().grid, *overlay.pointer);
}

}  // namespace satoku::scene
