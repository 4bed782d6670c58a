// The shape of the grid: its size, digits and houses, each with a default that suits the others.
#include "formats/sudoku/grid_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/grid/typed_grid.hpp"
#include "language/sizes.hpp"
#include "language/values.hpp"

namespace satoku {
namespace {

Place place_of_value(Scanner scanner) {
  const std::size_t begin = scanner.mark();
  scanner.rest();
  return scanner.place_from(begin);
}

// 9, or 6x8
std::pair<int, int> read_rows_by_columns(Scanner scanner, const std::string& remedy, int most = max_board_size) {
  const std::size_t begin = scanner.mark();
  const int rows = scanner.required(scanner.number(), "a number", remedy);
  const int columns = scanner.symbol("x") ? scanner.required(scanner.number(), "a number", remedy) : rows;
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > most) {
    throw InputError(scanner.place_from(begin), fmt::format("the size cannot be {}", scanner.written_from(begin)),
                     remedy);
  }
  scanner.require_end(remedy);
  return {rows, columns};
}

// 1-9 or 1 to 9. No digit is negative, so here a dash is no sign.
std::optional<Domain> read_prose_range(Scanner& scanner) {
  Scanner ahead = scanner;
  const auto low = ahead.number();
  const auto high = low && (ahead.symbol("-") || ahead.symbol("to")) ? ahead.number() : std::nullopt;
  if (!high) return std::nullopt;
  scanner = ahead;
  return *low >= 0 && *high <= max_grid_digit ? Domain::range(*low, *high) : Domain();
}

Domain read_digit_range(Scanner scanner) {
  const std::string remedy = fmt::format("write a range within 0..{}, as in `digits: 0..8`", max_grid_digit);
  const std::size_t begin = scanner.mark();
  const std::optional<Domain> prose = read_prose_range(scanner);
  Domain digits = prose ? *prose : scanner.required(read_total(scanner), "a range", remedy);
  const std::string written = scanner.written_from(begin);
  const bool may_mean_count = digits.fixed() && written.find_first_of(".-t") == std::string::npos;
  if (may_mean_count || digits.empty() || digits.min() < 0 || digits.max() > max_grid_digit ||
      digits != Domain::range(digits.min(), digits.max())) {
    throw InputError(scanner.place_from(begin), fmt::format("the digits cannot be {}", written), remedy);
  }
  scanner.require_end(remedy);
  return digits;
}

// For a header that has only one value.
void require_word(Scanner scanner, const std::string& word, const std::string& remedy) {
  if (!scanner.keyword(word)) throw scanner.expected('`' + word + '`', remedy);
  scanner.require_end(remedy);
}

// The squarest rectangles that tile the grid and have as many cells as its longer side; wide rather than tall.
std::vector<Cells> usual_boxes(int height, int width) {
  const int area = std::max(height, width);
  for (int shorter = area / 2; shorter > 1; --shorter) {
    const int longer = area / shorter;
    if (shorter > longer || shorter * longer != area) continue;
    for (const auto& [rows, columns] : {std::pair(shorter, longer), std::pair(longer, shorter)}) {
      if (height % rows == 0 && width % columns == 0) return Geometry::boxes_of(height, width, rows, columns);
    }
  }
  return {};
}

std::vector<Cells> read_regular_boxes(Scanner scanner, int height, int width) {
  if (scanner.keyword("none")) return {};
  const auto [rows, columns] = read_rows_by_columns(scanner, "write rows x columns, as in `boxes: 2x3`");
  if (height % rows == 0 && width % columns == 0) return Geometry::boxes_of(height, width, rows, columns);
  throw InputError(place_of_value(scanner),
                   fmt::format("{}x{} boxes do not tile a {}x{} grid", rows, columns, height, width),
                   "write rows x columns of one box, a jigsaw layout, or `none`");
}

template <class Read>
auto about_layout(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(error.place(), "in the layout of the boxes, " + error.cause(),
                     "give each cell the letter or number of its box, or . for none, and end with a blank line");
  }
}

// Boxes are numbered in the order of their labels, so that the box labelled 3 is box 3.
std::vector<Cells> read_jigsaw_boxes(const Lines& layout, const Geometry& geometry) {
  const std::vector<GridMark> marks = about_layout([&] { return marks_of_grid(layout, geometry); });
  std::map<std::pair<std::size_t, std::string_view>, Cells> labelled;
  for (const Cell cell : geometry.cells()) {
    const GridMark& mark = marks[geometry.index_of(cell)];
    const std::string_view label = mark.text();
    if (label == "." || label.empty()) continue;
    if (!std::ranges::all_of(label, [](char c) { return is_letter(c) || is_digit(c); })) {
      throw InputError(mark.place(), fmt::format("'{}' cannot name a box", mark.written()),
                       "write a letter or a number, or . for a cell in no box");
    }
    labelled[{label.size(), label}].push_back(cell);
  }
  return each(labelled, [](const auto& box) { return box.second; });
}

void require_enough_digits(const Geometry& geometry, const GridPlan& plan) {
  const auto digits = static_cast<int>(geometry.digits.size());
  int longest = 0;
  for (const auto* lines : {&geometry.rows, &geometry.columns}) {
    for (const Cells& line : *lines) longest = std::max(longest, static_cast<int>(line.size()));
  }
  if (plan.digits && longest > digits) {
    throw InputError(place_of_value(*plan.digits),
                     fmt::format("a house of {} cells cannot be filled from {} digits", longest, digits),
                     "give more digits, or write `houses: none`");
  }
  const std::optional<Scanner>& culprit = plan.boxes ? plan.boxes : plan.digits;
  for (const Cells& box : geometry.boxes) {
    if (!culprit || std::ssize(box) <= digits) continue;
    throw InputError(place_of_value(*culprit),
                     fmt::format("the box of {} has {} cells, but there are only {} digits", to_string(box.front()),
                                 box.size(), digits),
                     "make it smaller, or give more `digits:`");
  }
}

// r1c1 r4c4, or runs such as r1c1-r1c3, all within `bounds`.
Cells read_places(Scanner scanner, Rectangle bounds, const std::string& fault, const std::string& remedy) {
  const auto next = [&] {
    const std::size_t begin = scanner.mark();
    const Cell cell = scanner.required(scanner.cell(), "a cell", remedy);
    return bounds.covers(cell) ? cell : throw InputError(scanner.place_from(begin), to_string(cell) + fault, remedy);
  };
  Cells places;
  std::set<Cell> seen;
  const auto add = [&](Cell cell) {
    if (seen.insert(cell).second) places.push_back(cell);
  };
  do {
    const std::size_t begin = scanner.mark();
    Cell cell = next();
    for (add(cell); scanner.symbol("-");) {
      const Cell to = next();
      const std::optional<Cells> run = straight_run(cell, to);
      if (!run) {
        throw InputError(scanner.place_from(begin),
                         fmt::format("{} and {} share no row, column or diagonal", to_string(cell), to_string(to)),
                         "give a run for each row, as in r1c1-r1c3 r2c1-r2c3");
      }
      std::ranges::for_each(*run, add);
      cell = to;
    }
    scanner.skip_commas();
  } while (!scanner.at_end());
  return places;
}

Cells read_corners(const GridPlan& plan, int height, int width) {
  if (!plan.grids) return {Cell{}};
  Cells corners = read_places(*plan.grids, {{1, 1}, {max_board_size - height + 1, max_board_size - width + 1}},
                              fmt::format(" cannot start a grid on a board of at most {0}x{0}", max_board_size),
                              "name the top left cell of each grid, as in `grids: r1c1 r7c7`");
  if (corners.size() <= max_grids) return corners;
  throw InputError(place_of_value(*plan.grids), fmt::format("there are over {} grids", max_grids), "use fewer");
}

void add_holes(Scanner scanner, Geometry& geometry) {
  geometry.add_holes(read_places(scanner, {{1, 1}, {geometry.height, geometry.width}},
                                 fmt::format(" is off the {}x{} board", geometry.height, geometry.width),
                                 "name the places that have no cell, as in `holes: r1c1 r4c2-r4c4`"));
  if (geometry.cells().empty())
    throw InputError(place_of_value(scanner), "these holes leave no cell", "keep some cells");
}

void allow_empty_cells(Scanner scanner, Geometry& geometry) {
  require_word(scanner, "allowed", "write `empty: allowed`, or leave this line out for a digit in every cell");
  if (geometry.digits.contains(empty_value))
    throw InputError(place_of_value(scanner), "an empty cell counts as 0, so 0 cannot be a digit",
                     "start `digits:` at 1");
  geometry.may_be_empty = true;
}

Geometry board_of(const GridPlan& plan, int height, int width, const Cells& corners) {
  if (plan.houses)
    require_word(*plan.houses, "none", "write `houses: none`, or leave this line out for the usual houses");
  const Geometry one = Geometry::rectangle(
      height, width, plan.digits ? read_digit_range(*plan.digits) : Domain::range(1, std::max(height, width)));
  const auto grids = each(corners, [&](Cell corner) {
    return Rectangle{corner, corner + Step{height - 1, width - 1}};
  });
  Cells cells;
  for (const Cells& grid : Geometry::in_each_grid(grids, {one.cells()}))
    cells.insert(cells.end(), grid.begin(), grid.end());
  Geometry board(std::move(cells), one.digits);
  for (const Rectangle& grid : grids) board.add_grid(grid.first, grid.last);
  if (plan.houses) board.rows = board.columns = {};
  if (plan.layout.empty() && (plan.boxes || !plan.houses)) {
    board.boxes = Geometry::in_each_grid(
        grids, plan.boxes ? read_regular_boxes(*plan.boxes, height, width) : usual_boxes(height, width));
  }
  if (plan.holes) add_holes(*plan.holes, board);
  if (!plan.layout.empty()) board.boxes = read_jigsaw_boxes(plan.layout, board);
  if (plan.empty) {
    allow_empty_cells(*plan.empty, board);
  } else {
    plan.faults->attempt([&] { require_enough_digits(board, plan); });
  }
  return board;
}

// With holes a row may be short, so it is the number of rows that tells. 0 if it does not.
int side_from_rows(std::span<const Line> typed, const GridPlan& plan) {
  const std::vector<GridCut> cuts = cuts_of_grid(typed);
  const int above = std::ranges::max(read_corners(plan, 1, 1)).row - 1;
  for (const GridCut& cut : cuts) {
    const int side = static_cast<int>(cut.size()) - above;
    if (side >= min_grid_size && side <= max_grid_size) return side;
  }
  return 0;
}

}  // namespace

bool starts_layout(Scanner value) {
  const bool regular = value.keyword("none") || (value.numeral() && value.symbol("x") && value.numeral());
  return !regular || !value.at_end();
}

std::optional<Geometry> GridPlan::geometry(std::span<const Line> typed) const {
  std::optional<std::pair<int, int>> stated;
  if (size) {
    const int most = houses ? max_board_size : max_grid_size;
    stated = read_rows_by_columns(
        *size, fmt::format("write a size from 1 to {}, as in `size: 9`, or rows x columns, as in `size: 6x8`", most),
        most);
  }
  if (!layout.empty()) typed = layout;
  const auto gattai = grids || holes ? std::nullopt : find_gattai(typed);
  if (gattai && (!stated || *stated == std::pair(gattai->side, gattai->side))) {
    if (gattai->doubt) throw InputError(*gattai->doubt);
    return board_of(*this, gattai->side, gattai->side, gattai->corners);
  }
  if (stated) return geometry(stated->first, stated->second);
  if (const int side = grids || holes ? side_from_rows(typed, *this) : 0; side > 0) return geometry(side, side);
  if (grids) return geometry(usual_size, usual_size);
  if (layout.empty()) return std::nullopt;
  const int side = about_layout([&] { return side_of_grid(layout); });
  return geometry(side, side);
}

Geometry GridPlan::geometry(int height, int width) const {
  return board_of(*this, height, width, read_corners(*this, height, width));
}

}  // namespace satoku
