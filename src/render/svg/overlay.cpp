// Solutions, candidates, conflicts, cycles and pointers.
#include "render/svg/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "render/svg/figures.hpp"
#include "render/svg/pictures.hpp"

namespace satoku::svg {
namespace {

constexpr std::string_view pencil_blue = "#1d5fd0";
constexpr std::string_view alarm_red = "#d32f2f";
constexpr std::string_view cycle_orange = "#e66a00";

template <class Rows>
const auto& entry_at(const Rows& rows, Cell cell) {
  return rows[static_cast<std::size_t>(cell.row - 1)][static_cast<std::size_t>(cell.column - 1)];
}

bool covers_grid(const Geometry& geometry, const NamedValues& unknown) {
  return std::ssize(unknown.rows) == geometry.height && std::ssize(unknown.rows.front()) == geometry.width;
}

std::string spell_rows(const NamedValues& unknown) {
  std::vector<std::string> rows;
  rows.reserve(unknown.rows.size());
  for (const auto& row : unknown.rows) rows.push_back(fmt::to_string(fmt::join(row, " ")));
  return fmt::format("{} = {}", unknown.name, fmt::join(rows, " / "));
}

// Two values are a shading. More are regions, or classes of cells: each gets a tint, a border and its number.
void colour_cells(Sketch& sketch, const NamedValues& unknown, const Domain& values) {
  constexpr std::array<std::string_view, 9> tints = {"#ef5350", "#42a5f5", "#fdd835", "#66bb6a", "#ab47bc",
                                                     "#ff9800", "#26c6da", "#8d6e63", "#9e9e9e"};
  std::map<int, Cells> classes;
  for (const Cell cell : sketch.puzzle().geometry.cells()) classes[entry_at(unknown.rows, cell)].push_back(cell);
  if (values.size() == 2) {
    for (const Cell cell : classes[values.max()]) sketch.canvas().shade(cell, "#2e8b57");
    sketch.explain(
        {"■", "#2e8b57", fmt::format("{} is {} here, and {} elsewhere.", unknown.name, values.max(), values.min())});
    return;
  }
  for (const auto& [value, cells] : classes) {
    sketch.canvas().outline(Plane::grid, cells, 0, {black, sketch.puzzle().geometry.boxes.empty() ? 3.0 : 1.0});
    for (const Cell cell : cells) {
      sketch.canvas().shade(cell, tints[values.rank(value) % tints.size()]);
      sketch.canvas().text(Plane::labels, centre(cell) + Spot{23, 22}, std::to_string(value), {10, "#555", "end"});
    }
  }
  sketch.explain(
      {"■", tints[0], fmt::format("The tints, and the numbers at the bottom right, show {}.", unknown.name)});
}

// The first unknown with a value for each cell colours the grid, and the legend has the others.
void draw_unknowns(Sketch& sketch, const SolutionView& first, const SolutionView& second) {
  bool coloured = false;
  for (std::size_t i = 0; i < first.unknowns.size(); ++i) {
    const NamedValues& unknown = first.unknowns[i];
    if (unknown.helper) continue;
    const bool differs = unknown.rows != second.unknowns[i].rows;
    if (!coloured && covers_grid(sketch.puzzle().geometry, unknown)) {
      coloured = true;
      colour_cells(sketch, unknown, sketch.puzzle().unknowns[i].domain);
      for (const Cell cell : sketch.puzzle().geometry.cells()) {
        if (entry_at(unknown.rows, cell) == entry_at(second.unknowns[i].rows, cell)) continue;
        sketch.canvas().outline(Plane::overlay, {cell}, 2.5, {alarm_red, 2});
        sketch.explain({"□", alarm_red, unknown.name + " differs here."});
      }
    } else {
      sketch.explain({"•", pencil_blue, spell_rows(unknown)});
    }
    if (differs) sketch.explain({"•", alarm_red, "In the second solution, " + spell_rows(second.unknowns[i])});
  }
}

void draw_solutions(Sketch& sketch, const SolutionView& first, const SolutionView& second) {
  for (const Cell cell : sketch.puzzle().geometry.cells()) {
    if (sketch.givens().contains(cell)) continue;
    const std::string digit = std::to_string(entry_at(first.grid, cell));
    const std::string other = std::to_string(entry_at(second.grid, cell));
    if (digit == other) {
      sketch.canvas().text(Plane::labels, centre(cell) + Spot{0, 3}, digit, {32, pencil_blue});
      continue;
    }
    const double size = digit.size() + other.size() > 2 ? 17 : 26;
    sketch.canvas().shade(cell, "#ffd600");
    sketch.canvas().text(Plane::labels, centre(cell) + Spot{-3, 3}, digit, {size, pencil_blue, "end"});
    sketch.canvas().text(Plane::labels, centre(cell) + Spot{3, 3}, other, {size, alarm_red, "start"});
    sketch.explain({"■", "#ffd600", "Two solutions differ here: the first is on the left, the second on the right."});
  }
  draw_unknowns(sketch, first, second);
}

void draw_candidates(Sketch& sketch, const CandidateRows& candidates) {
  const Geometry& geometry = sketch.puzzle().geometry;
  const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(geometry.digits.size()))));
  const double pitch = 39 / static_cast<double>(across);  // leaves the top of the cell to corner clues
  for (const Cell cell : geometry.cells()) {
    if (sketch.givens().contains(cell)) continue;
    const std::vector<Candidate>& possible = entry_at(candidates, cell).possible;
    if (possible.size() == 1) {
      sketch.canvas().text(Plane::labels, centre(cell) + Spot{0, 3}, std::to_string(possible[0].value),
                           {32, pencil_blue});
      continue;
    }
    for (const Candidate& candidate : possible) {
      const std::size_t rank = geometry.digits.rank(candidate.value);
      const std::size_t row = rank / across;
      const Spot slot{static_cast<double>(rank % across) + 0.5, static_cast<double>(row) + 0.5};
      sketch.canvas().text(Plane::labels, centre(cell) + Spot{-19.5, -15} + slot * pitch,
                           std::to_string(candidate.value),
                           {.size = pitch * (across > 3 ? 0.75 : 0.92), .colour = pencil_blue, .halo = true});
    }
  }
  sketch.explain({"123", pencil_blue, "The digits that each cell takes in some solution."});
}

void draw_conflict(Sketch& sketch, const std::vector<std::size_t>& conflict) {
  std::set<Cell> cells;
  std::vector<std::string> quotes;
  for (const std::size_t index : conflict) {
    const Clue& clue = sketch.puzzle().clues[index];
    for (const Cell cell : grid_cells(clue)) cells.insert(cell);
    quotes.push_back(quote(sketch.puzzle(), clue));
  }
  for (const Cell cell : cells) sketch.canvas().shade(cell, alarm_red);
  sketch.explain({"■", alarm_red, fmt::format("These clues cannot all hold: {}.", fmt::join(quotes, "; "))});
}

// Bends to its left, so that the way there and the way back stay apart.
void draw_hop(Canvas& canvas, Cell from, Cell to, std::string_view colour) {
  canvas.circle(Plane::overlay, centre(from), 21, {colour, 2.5});
  if (from == to) return;
  const Spot ahead = heading(centre(from), centre(to));
  const Spot left{ahead.y, -ahead.x};
  const Spot start = centre(from) + left * 18 + ahead * 11;
  const Spot tip = centre(to) + left * 19 - ahead * 12;
  const int length = std::max(std::abs(from.row - to.row), std::abs(from.column - to.column));
  const Spot bend = (start + tip) * 0.5 + left * (10 + 3.0 * length);
  canvas.path(Plane::overlay,
              fmt::format("M{:.1f},{:.1f}Q{:.1f},{:.1f} {:.1f},{:.1f}", start.x, start.y, bend.x, bend.y, tip.x, tip.y),
              {colour, 2});
  canvas.arrowhead(Plane::overlay, bend, tip, 8, {colour, 2});
}

void draw_cycle(Sketch& sketch, const ValueRows& grid, Cell start) {
  Cells walk;
  Cell cell = start;
  while (sketch.puzzle().geometry.contains(cell) && std::ranges::find(walk, cell) == walk.end()) {
    walk.push_back(cell);
    const Cell next{cell.row, entry_at(grid, cell)};
    draw_hop(sketch.canvas(), cell, sketch.puzzle().geometry.contains(next) ? next : cell, cycle_orange);
    cell = next;
  }
  std::string columns;
  for (const Cell step : walk) columns += fmt::format("{} → ", step.column);
  sketch.explain({"○→", cycle_orange,
                  fmt::format("{} has order {}: columns {}{}.", to_string(start), cell == start ? walk.size() : 0,
                              columns, cell.column)});
}

void draw_pointer(Sketch& sketch, const ValueRows& grid, Cell from) {
  const Geometry& geometry = sketch.puzzle().geometry;
  const auto home = geometry.locate(from);
  if (!home) return;
  const Cells& box = geometry.boxes.at(static_cast<std::size_t>(entry_at(grid, from) - 1));
  const Cell target = box.at(static_cast<std::size_t>(home->position - 1));
  draw_hop(sketch.canvas(), from, target, psycho_pink);
  sketch.canvas().shade(target, psycho_pink);
  sketch.explain({"○→", psycho_pink,
                  fmt::format("{} holds {}, so it points at {}, which holds {}.", to_string(from), entry_at(grid, from),
                              to_string(target), entry_at(grid, target))});
}

}  // namespace

void draw_overlay(Sketch& sketch, const Overlay& overlay) {
  if (!overlay.candidates.empty()) draw_candidates(sketch, overlay.candidates);
  if (!overlay.conflict.empty()) draw_conflict(sketch, overlay.conflict);
  if (overlay.solutions.empty()) return;
  draw_solutions(sketch, overlay.solutions.front(), overlay.solutions.back());
  if (overlay.cycle) draw_cycle(sketch, overlay.solutions.front().grid, *overlay.cycle);
  if (overlay.pointer) draw_pointer(sketch, overlay.solutions.front().grid, *overlay.pointer);
}

}  // namespace satoku::svg
