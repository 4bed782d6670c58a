// Lines, arrows and dots.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "formats/cell_lists.hpp"
#include "formats/iss/constraint.hpp"

namespace satoku::iss {
namespace {

// A line of one cell says nothing.
void add_line(Constraint& c, std::vector<Argument> arguments) {
  Cells cells = c.take_cells();
  if (cells.size() > 1) c.add(c.rule(), std::move(arguments), std::move(cells));
}

void read_line(Constraint& c) { add_line(c, {}); }

void read_whisper(Constraint& c) {
  constexpr int german = 5;  // on a grid of any size
  const bool stated = !c.rest().empty() && integer(c.rest().front());
  add_line(c, {stated ? c.take_number("difference") : german});
}

void read_modular(Constraint& c) {
  const int modulus = c.take_number("modulus");
  if (modulus < 1) c.refuse(fmt::format("the modulus is {}", modulus), "make it at least 1");
  add_line(c, {modulus});
}

void read_between(Constraint& c) {
  Cells cells = c.take_cells();
  if (cells.size() > 2 || cells.empty()) c.add(c.rule(), {}, std::move(cells));
}

void read_lockout(Constraint& c) {
  const int difference = c.take_number("difference");
  c.add(c.rule(), {difference}, c.take_cells());
}

void read_region_sum_line(Constraint& c) {
  const Layout& layout = c.layout();
  if (layout.has("ChaosConstruction")) c.refuse("this needs fixed regions", "remove it or .ChaosConstruction");
  const Cells line = c.take_cells();
  const std::vector<Cells> groups = stretches(line, layout.boxes().empty() ? layout.pieces() : layout.boxes());
  if (groups.size() < 2) return;
  const bool all_in_boxes = std::ranges::all_of(line, [&](Cell cell) { return c.geometry().locate(cell).has_value(); });
  c.add(all_in_boxes ? c.make().on_cells("region-sum", {}, line) : c.make().on_groups("equal-sums", {}, groups));
}

void read_sum_line(Constraint& c) {
  const int total = c.take_number("sum");
  const Tokens tokens = c.take_rest();
  const bool loop = !tokens.empty() && tokens.back() == "LOOP";
  c.add(loop ? "sum-loop" : "sum-line", {total}, c.cells(tokens.first(tokens.size() - (loop ? 1 : 0))));
}

void read_arrow(Constraint& c) {
  Cells cells = c.take_cells();
  const std::size_t circles = c.rule() == "arrow" ? 1 : 2;
  if (!cells.empty() && cells.size() <= circles) {
    c.add("sum", {0}, std::move(cells));  // the sum of no cells
  } else {
    c.add(c.rule(), {}, std::move(cells));
  }
}

void read_pill_arrow(Constraint& c) {
  const int size = c.take_number("size of the pill");
  if (size != 2 && size != 3) c.refuse(fmt::format("the pill has {} cells", size), "give it 2 or 3");
  const Cells cells = c.take_cells();
  if (std::ssize(cells) <= size) c.refuse("the pill has no arrow", "name its cells after those of the pill");

  Cells pill(cells.begin(), cells.begin() + size);
  std::ranges::sort(pill);
  for (std::size_t i = 1; i < pill.size(); ++i) {
    const auto follows = [&](Step step) { return c.layout().moved(pill[i - 1], step) == pill[i]; };
    if (!follows({0, 1}) && !follows({1, 0}) && !follows({1, 1})) {
      c.refuse("the pill has no clear reading order", "let it run right, down or down-right, without gaps");
    }
    const Domain& digits = c.geometry().digits;
    if (digits.max() > 9) c.add("given", {Domain::range(digits.min(), 9)}, {pill[i]});
  }
  c.add(c.make().on_groups("pill-arrow", {}, {pill, Cells(cells.begin() + size, cells.end())}));
}

// A dot stands between every two of the cells that share an edge, the earlier one first.
void read_dots(Constraint& c) {
  const std::string_view type = c.node().type->name;
  const std::string_view negative = type.ends_with("Dot") ? "StrictKropki" : "StrictXV";
  if (c.scope().in_or && type != "GreaterThan" && c.layout().has(negative)) {
    c.refuse(fmt::format("inside Or, this leaves the meaning of {} open", negative), "remove one of the two");
  }
  const Cells cells = c.take_cells();
  std::set<Cell> later(cells.begin(), cells.end());
  const std::size_t before = c.clues().size();
  for (const Cell cell : cells) {
    later.erase(cell);
    for (const Step step : {Step{0, -1}, Step{0, 1}, Step{-1, 0}, Step{1, 0}}) {
      const auto neighbour = c.layout().moved(cell, step);
      if (neighbour && later.contains(*neighbour)) c.add(c.rule(), {}, {cell, *neighbour});
    }
  }
  if (c.clues().size() == before) c.refuse("no two of its cells share an edge", "name neighbouring cells");
}

}  // namespace

Types line_types() {
  return {
      {"Thermo", nests, read_line, "thermo"},
      {"Whisper", nests, read_whisper, "whisper"},
      {"Renban", nests, read_line, "renban"},
      {"Modular", nests, read_modular, "modular"},
      {"Entropic", nests | nine_digits | from_one, read_line, "entropic"},
      {"RegionSumLine", nests, read_region_sum_line},
      {"Between", nests, read_between, "between"},
      {"Lockout", nests, read_lockout, "lockout"},
      {"Palindrome", nests, read_line, "palindrome"},
      {"Zipper", nests, read_line, "zipper"},
      {"SumLine", nests, read_sum_line},
      {"Arrow", nests, read_arrow, "arrow"},
      {"DoubleArrow", nests, read_arrow, "double-arrow"},
      {"PillArrow", nests, read_pill_arrow},
      {"WhiteDot", nests, read_dots, "white-dot"},
      {"BlackDot", nests, read_dots, "black-dot"},
      {"X", nests, read_dots, "x"},
      {"V", nests, read_dots, "v"},
      {"GreaterThan", nests, read_dots, "greater-than"},
  };
}

}  // namespace satoku::iss
