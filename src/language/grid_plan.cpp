// The shape of the grid: its size, digits and houses, each with a default that suits the others.
#include "language/grid_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "language/sizes.hpp"
#include "language/typed_grid.hpp"
#include "language/values.hpp"

namespace satoku {
namespace {

void require_line_end(const Scanner& scanner, const std::string& remedy) {
  if (!scanner.at_end()) throw scanner.expected("the end of the line", remedy);
}

Place place_of_value(Scanner scanner) {
  const std::size_t begin = scanner.mark();
  scanner.rest();
  return scanner.place_from(begin);
}

// 9, or 6x8
std::pair<int, int> read_rows_by_columns(Scanner scanner, const std::string& remedy) {
  const std::size_t begin = scanner.mark();
  const auto side = [&] {
    const auto length = scanner.number();
    if (!length) throw scanner.expected("a number", remedy);
    return *length;
  };
  const int rows = side();
  const int columns = scanner.symbol("x") ? side() : rows;
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > max_grid_size) {
    throw InputError(scanner.place_from(begin), fmt::format("the size cannot be {}", scanner.written_from(begin)),
                     remedy);
  }
  require_line_end(scanner, remedy);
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
  auto digits = read_prose_range(scanner);
  if (!digits) digits = read_total(scanner);
  if (!digits) throw scanner.expected("a range", remedy);
  const std::string written = scanner.written_from(begin);
  const bool may_mean_count = digits->fixed() && written.find_first_of(".-t") == std::string::npos;
  if (may_mean_count || digits->empty() || digits->min() < 0 || digits->max() > max_grid_digit ||
      *digits != Domain::range(digits->min(), digits->max())) {
    throw InputError(scanner.place_from(begin), fmt::format("the digits cannot be {}", written), remedy);
  }
  require_line_end(scanner, remedy);
  return std::move(*digits);
}

void read_no_houses(Scanner scanner) {
  const std::string remedy = "write `houses: none`, or leave this line out for the usual houses";
  if (!scanner.keyword("none")) throw scanner.expected("`none`", remedy);
  require_line_end(scanner, remedy);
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
  auto mark = marks.begin();
  for (const Cell cell : geometry.cells()) {
    const std::string_view label = mark->text();
    if (label != "." && !label.empty()) {
      if (!std::ranges::all_of(label, [](char c) { return is_letter(c) || is_digit(c); })) {
        throw InputError(mark->place(),
                         fmt::format("'{}' cannot name a box", mark->line->written(mark->begin, mark->end)),
                         "write a letter or a number, or . for a cell in no box");
      }
      labelled[{label.size(), label}].push_back(cell);
    }
    ++mark;
  }
  std::vector<Cells> regions;
  regions.reserve(labelled.size());
  for (auto& [label, cells] : labelled) regions.push_back(std::move(cells));
  return regions;
}

void require_enough_digits(const Geometry& geometry, const GridPlan& plan) {
  const auto digits = static_cast<int>(geometry.digits.size());
  if (const int longest = std::max(geometry.height, geometry.width);
      plan.digits && !geometry.rows.empty() && longest > digits) {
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

}  // namespace

bool starts_layout(Scanner value) {
  const bool regular = value.keyword("none") || (value.numeral() && value.symbol("x") && value.numeral());
  return !regular || !value.at_end();
}

std::optional<Geometry> GridPlan::geometry() const {
  if (size) {
    const auto [height, width] = read_rows_by_columns(
        *size,
        fmt::format("write a size from 1 to {}, as in `size: 9`, or rows x columns, as in `size: 6x8`", max_grid_size));
    return geometry(height, width);
  }
  if (layout.empty()) return std::nullopt;
  const int side = about_layout([&] { return side_of_grid(layout); });
  return geometry(side, side);
}

Geometry GridPlan::geometry(int height, int width) const {
  if (houses) read_no_houses(*houses);
  Geometry planned = Geometry::rectangle(
      height, width, digits ? read_digit_range(*digits) : Domain::range(1, std::max(height, width)));
  if (!houses) planned.add_grid({1, 1}, {height, width});
  if (!layout.empty()) {
    planned.boxes = read_jigsaw_boxes(layout, planned);
  } else if (boxes) {
    planned.boxes = read_regular_boxes(*boxes, height, width);
  } else if (!houses) {
    planned.boxes = usual_boxes(height, width);
  }
  require_enough_digits(planned, *this);
  return planned;
}

}  // namespace satoku
