// Givens, cages and other sets of cells.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <utility>

#include "formats/cell_lists.hpp"
#include "formats/iss/constraint.hpp"
#include "puzzle/total.hpp"

namespace satoku::iss {
namespace {

constexpr int max_coefficient = 100;

void add_distinct(Constraint& c, const Cells& mentions) {
  Cells cells = each_once(mentions);
  if (cells.size() > 1) c.add("distinct", {}, std::move(cells));
}

void read_cells(Constraint& c) { c.add(c.rule(), {}, c.take_cells()); }

// R1C1_5, or R1C1_1_2_3 for pencil marks.
void read_givens(Constraint& c) {
  if (c.rest().empty()) c.declare_empty();
  for (const Token& given : c.take_rest()) {
    c.focus(".", {&given, 1});
    const std::vector<Token> pieces = split(given, '_');
    const Cell cell = c.cell(pieces.front());
    const Domain values(c.numbers(Tokens(pieces).subspan(1), "digit"));
    if (!c.geometry().digits.includes(values)) {
      c.refuse(given, fmt::format("{} names a digit that this grid does not have", abridged(given)),
               fmt::format("keep to {}", spell_total(c.geometry().digits)));
    }
    c.add(values.empty() ? c.make().impossible() : c.make().on_cells("given", {values}, {cell}));
  }
}

void read_all_different(Constraint& c) { add_distinct(c, c.take_cells()); }

// A sum of 0, or none, is any sum. A cell that is named twice counts twice.
void read_cage(Constraint& c) {
  const Token stated = c.take("sum");
  const int total = stated.empty() ? 0 : c.number(stated, "sum");
  const Cells cells = c.take_cells();
  if (each_once(cells) == cells) {
    c.add("cage", {total == 0 ? Argument() : Argument(total)}, cells);
    return;
  }
  if (total != 0) c.add("sum", {total}, cells);
  add_distinct(c, cells);
}

// 10, or 10_=_2_-1 with a coefficient for each cell.
void read_sum(Constraint& c) {
  const Token stated = c.take("sum");
  const std::vector<Token> pieces = split(stated, '_');
  const int total = c.number(pieces.front(), "sum");
  const Cells cells = c.take_cells();
  if (pieces.size() == 1) {
    c.add("sum", {total}, cells);
    return;
  }
  if (pieces[1] != "=" || pieces.size() != cells.size() + 2) {
    c.refuse(stated, "this is no sum with a coefficient for each cell", "for example: .Sum~3_=_2_-1~R1C1~R1C2");
  }
  const std::vector<int> weights = c.numbers(Tokens(pieces).subspan(2), "coefficient");
  if (std::ranges::any_of(weights, [](int weight) { return std::abs(weight) > max_coefficient; })) {
    c.refuse(stated, "a coefficient is too large", fmt::format("keep from -{0} to {0}", max_coefficient));
  }
  c.add("weighted-sum", {total, weights}, cells);
}

// To ISS, no digits at all are a way to make 0.
void read_rellik_cage(Constraint& c) {
  const int total = c.take_number("sum");
  const Clue cage = c.make().on_cells("rellik-cage", {total}, c.take_cells());
  c.add(total == 0 ? c.make().impossible() : cage);
}

void read_equality_cage(Constraint& c) {
  const Cells cells = c.take_cells();
  if (cells.size() % 2 != 0) c.refuse("the number of cells is odd", "add or remove one");
  c.add("equality-cage", {}, cells);
}

void read_lunchbox(Constraint& c) {
  const int total = c.take_number("sum");
  if (total < 0) c.refuse("the sum is negative", "make it 0 or more");
  c.add(c.rule(), {total}, c.take_cells());
}

void read_contain(Constraint& c) {
  const std::vector<int> values = c.numbers(split(c.take("list of digits"), '_'), "digit");
  c.add(c.rule(), {values}, c.take_cells());
}

void read_look_and_say(Constraint& c) {
  const Token clue = c.take("clue");
  const Cells cells = c.take_cells();
  if (clue.empty() || clue.size() % 2 != 0) c.refuse(clue, "the clue is no list of pairs", "write 28 for two 8s");
  // ISS lets a digit come again with a count of 0. Our rule does not, so such a pair is a clue of its own.
  std::multiset<char> digits;
  for (std::size_t i = 1; i < clue.size(); i += 2) digits.insert(clue[i]);
  std::string others;
  std::set<Token> absences;
  for (std::size_t i = 0; i < clue.size(); i += 2) {
    if (clue[i] == '0' && std::next(digits.lower_bound(clue[i + 1])) != digits.upper_bound(clue[i + 1])) {
      absences.insert(clue.substr(i, 2));
    } else {
      others += clue.substr(i, 2);
    }
  }
  if (!others.empty()) c.add("look-and-say", {others}, cells);
  for (const Token absence : absences) c.add("look-and-say", {std::string(absence)}, cells);
}

void read_quad(Constraint& c) {
  const Token name = c.take("top left cell");
  const Cell corner = c.cell(name);
  const std::vector<int> values = c.numbers(c.take_rest(), "digit");
  c.occupy(std::string(name), fmt::format("{}", fmt::join(std::multiset(values.begin(), values.end()), " ")));
  Cells cells;
  for (const Step step : {Step{0, 0}, Step{0, 1}, Step{1, 0}, Step{1, 1}}) {
    const auto cell = c.layout().moved(corner, step);
    if (!cell) c.refuse(name, fmt::format("no 2x2 square starts at {}", name), "name its top left cell");
    cells.push_back(*cell);
  }
  if (!values.empty()) c.add(corner.sheet == 0 && values.size() <= 4 ? "quadruple" : "contains", {values}, cells);
}

void read_same_values(Constraint& c) {
  const int stated = c.take_number("number of sets");
  const Cells cells = c.take_cells();
  const auto sets = std::min<std::ptrdiff_t>(stated, std::ssize(cells));
  if (sets < 1 || std::ssize(cells) % sets != 0) {
    c.refuse(fmt::format("{} cells do not make {} sets", cells.size(), stated), "give each set as many cells");
  }
  std::vector<Cells> groups;
  const std::ptrdiff_t size = std::ssize(cells) / sets;
  for (auto first = cells.begin(); first != cells.end(); first += size) groups.emplace_back(first, first + size);
  if (groups.size() > 1) c.add(c.make().on_groups("same-values", {}, std::move(groups)));
}

void read_equal_sum(Constraint& c) {
  std::vector<Cells> groups = c.segments(c.take_rest());
  std::erase(groups, Cells());
  if (groups.size() > 1) c.add(c.make().on_groups("equal-sums", {}, std::move(groups)));
}

void read_indexing(Constraint& c) {
  const Token way = c.take("kind of index");
  // ISS takes anything but R for a column. "column" is found in the wild; "row" would be a trap.
  if (way != "R" && !way.starts_with('C') && !way.starts_with('c')) {
    c.refuse(way, fmt::format("'{}' is no kind of index", abridged(way)), "write R or C");
  }
  c.add(way == "R" ? "row-indexer" : "column-indexer", {}, each_once(c.take_cells()));
}

}  // namespace

Types cage_types() {
  return {
      {"Given", nests, read_givens},
      {"ValueIndexing", nests, read_cells, "value-indexer"},
      {"Cage", nests, read_cage},
      {"Sum", nests, read_sum},
      {"AllDifferent", nests, read_all_different},
      {"RellikCage", nests, read_rellik_cage},
      {"EqualityCage", nests, read_equality_cage},
      {"Lunchbox", nests, read_lunchbox, "lunchbox"},
      {"ContainAtLeast", nests, read_contain, "contains"},
      {"ContainExact", nests, read_contain, "contains-exactly"},
      {"LookAndSay", nests, read_look_and_say},
      {"Quad", nests, read_quad},
      {"SameValues", nests, read_same_values},
      {"EqualSum", nests, read_equal_sum},
      {"CountingCircles", nests, read_cells, "counting-circles"},
      {"CountDistinct", nests, read_cells, "count-distinct"},
      {"Indexing", nests | houses, read_indexing},
  };
}

}  // namespace satoku::iss
