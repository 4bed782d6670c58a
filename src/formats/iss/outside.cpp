// Clues outside the grid.
#include <fmt/core.h>

#include <optional>
#include <string>

#include "formats/iss/constraint.hpp"
#include "puzzle/direction.hpp"

namespace satoku::iss {
namespace {

struct Ray {
  Cell first;
  Step step;
};

// R3 is the third row from the left, and C12 the twelfth column from the top.
Ray row_or_column(const Constraint& c, Token name) {
  const int number = name.empty() ? 0 : integer(name.substr(1)).value_or(0);
  const Ray ray = name.starts_with('R') ? Ray{{number, 1}, {0, 1}} : Ray{{1, number}, {1, 0}};
  if (!(name.starts_with('R') || name.starts_with('C')) || !c.geometry().contains(ray.first)) {
    c.refuse(name, fmt::format("'{}' is no row or column of this grid", abridged(name)), "for example: R3 or C7");
  }
  return ray;
}

// Each edge has one direction, and a diagonal that joins two edges belongs to the left or the top one.
std::optional<Step> diagonal_from(Cell cell, const Geometry& grid) {
  if (cell.sheet != 0) return std::nullopt;
  if (cell.column == 1 && cell.row < grid.height) return Step{1, 1};
  if (cell.row == 1) return Step{1, -1};
  if (cell.column == grid.width && cell.row < grid.height && cell.row < grid.width) return Step{-1, -1};
  const bool reaches_top = cell.column + grid.height - 1 <= grid.width;
  if (cell.row == grid.height && cell.column > 1 && !reaches_top) return Step{-1, 1};
  return std::nullopt;
}

void add_outside(Constraint& c, std::string_view rule, int value, Ray ray) {
  if (!c.scope().shifts.empty()) c.refuse("this is not allowed inside Replicate", "move it after the .End");
  c.occupy(fmt::format("{} going {}", to_string(ray.first), direction_name(ray.step)), std::to_string(value));
  c.add(c.make().on_ray(rule, {value}, ray.first, ray.step));
}

void read_little_killer(Constraint& c) {
  const int total = c.take_number("sum");
  const Token name = c.take("first cell");
  const Cell first = c.cell(name);
  const auto step = diagonal_from(first, c.geometry());
  if (!step || !c.geometry().contains(first + *step)) {
    c.refuse(name, fmt::format("no diagonal starts at {}", name), "name the cell at its other end");
  }
  add_outside(c, "little-killer", total, {first, *step});
}

void read_sandwich(Constraint& c) {
  const int total = c.take_number("sum");
  if (total < 0) c.refuse("the sum is negative", "make it 0 or more");
  add_outside(c, "sandwich", total, row_or_column(c, c.take("row or column")));
}

// The row or column, the clue at its start and the clue at its end. Either clue may be empty.
void read_both_ends(Constraint& c) {
  const Geometry& grid = c.geometry();
  const Ray forward = row_or_column(c, c.take("row or column"));
  const Ray backward{grid.ray(forward.first, forward.step).back(), {-forward.step.rows, -forward.step.columns}};
  const bool names_a_digit = c.rule() == "hidden-skyscraper" || c.rule() == "numbered-room";
  bool any = false;
  for (const Ray ray : {forward, backward}) {
    const Token stated = c.rest().empty() ? Token() : c.take("clue");
    if (stated.empty()) continue;
    const int value = c.number(stated, "clue");
    if (value < 1 && !names_a_digit) c.refuse(stated, fmt::format("the clue is {}", value), "make it at least 1");
    add_outside(c, c.rule(), value, ray);
    any = true;
  }
  if (!any) c.declare_empty();
}

void read_full_rank_ties(Constraint& c) {
  const Token ties = c.take("kind of ties");
  if (ties != "none" && ties != "only-unclued" && ties != "any") {
    c.refuse(ties, fmt::format("'{}' is no kind of ties", abridged(ties)), "write none, only-unclued or any");
  }
  c.occupy("the grid", std::string(ties));
  c.add(c.make().on_grid("full-rank-ties", {std::string(ties == "only-unclued" ? "unclued" : ties)}));
}

}  // namespace

Types outside_types() {
  constexpr unsigned outside = nests | houses;
  return {
      {"LittleKiller", outside, read_little_killer},
      {"Sandwich", outside, read_sandwich},
      {"XSum", outside, read_both_ends, "x-sum"},
      {"Skyscraper", outside, read_both_ends, "skyscraper"},
      {"HiddenSkyscraper", outside, read_both_ends, "hidden-skyscraper"},
      {"NumberedRoom", outside, read_both_ends, "numbered-room"},
      {"FullRank", outside | square, read_both_ends, "full-rank"},
      {"FullRankTies", houses | square, read_full_rank_ties},
  };
}

}  // namespace satoku::iss
