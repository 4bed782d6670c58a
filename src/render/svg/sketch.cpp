// Finds each mark a place of its own.
#include "render/svg/sketch.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>

namespace satoku::svg {
namespace {

constexpr std::size_t cage_depths = 4;  // one more would run through the digit
constexpr double corner_font = 14;

bool share_a_step(const Cells& a, const Cells& b) {
  for (std::size_t i = 1; i < a.size(); ++i) {
    for (std::size_t j = 1; j < b.size(); ++j) {
      if (std::minmax(a[i - 1], a[i]) == std::minmax(b[j - 1], b[j])) return true;
    }
  }
  return false;
}

// 0 is a, and 26 is aa.
std::string letters(int index) {
  std::string name;
  for (; index >= 0; index = index / 26 - 1) name.insert(name.begin(), static_cast<char>('a' + index % 26));
  return name;
}

}  // namespace

Sketch::Sketch(const Puzzle& puzzle)
    : puzzle_(puzzle),
      publication_(publish(puzzle)),
      extent_{{}, {puzzle.geometry.width * cell_side, puzzle.geometry.height * cell_side}} {}

void Sketch::explain(LegendEntry entry) {
  if (std::ranges::find(legend_, entry) == legend_.end()) legend_.push_back(std::move(entry));
}

bool Sketch::cage(const Cells& cells, std::string label, std::span<const std::string_view> colours,
                  std::string_view dashes) {
  for (std::size_t depth = 0; depth < cage_depths; ++depth) {
    if (std::ranges::any_of(cells, [&](Cell cell) { return depths_.contains({cell, depth}); })) continue;
    for (const Cell cell : cells) depths_.insert({cell, depth});
    const std::string_view colour = colours[depth % colours.size()];
    canvas_.outline(Plane::cages, cells, 5 + 3.5 * static_cast<double>(depth), {colour, 1.3, "none", dashes});
    label_parts(cells, std::move(label), colour);
    return true;
  }
  return false;
}

// Letters for the parts of one cage, which are not the name of an unknown.
std::string Sketch::next_tie() {
  const auto is_taken = [&](const Unknown& unknown) {
    return boost::algorithm::iequals(unknown.name, letters(ties_tried_), std::locale::classic());
  };
  const bool is_first = ties_tried_ == 0;
  while (std::ranges::any_of(puzzle_.unknowns, is_taken)) ++ties_tried_;
  std::string tie = "(" + letters(ties_tried_++) + ")";
  if (is_first) explain({tie, black, "Parts with the same letter are one cage."});
  return tie;
}

void Sketch::label_parts(const Cells& cells, std::string label, std::string_view colour) {
  const std::vector<Cells> parts = connected_parts(puzzle_.geometry, cells);
  if (parts.size() > 1) label += next_tie();
  if (label.empty()) return;
  for (const Cells& part : parts) {
    // A label belongs on its outline, so only a cell of the top row can stand in for the first.
    const auto vacant = std::ranges::find_if(
        part, [&](Cell cell) { return cell.row == part.front().row && !next_label_.contains(cell); });
    corner_label(vacant == part.end() ? part.front() : *vacant, label, colour);
  }
}

void Sketch::corner_label(Cell cell, std::string_view label, std::string_view colour) {
  constexpr double room = cell_side - 7;
  const double size = std::min(corner_font, room / text_width(label, 1));
  const double width = text_width(label, size);
  Spot& next = next_label_[cell];
  if (next.x > 0 && next.x + width > room) next = {0, next.y + corner_font};
  const Spot start = centre(cell) - Spot{cell_side / 2 - 4, cell_side / 2 - 9} + next;
  canvas_.rectangle(Plane::marks, {start - Spot{1.5, 6.5}, start + Spot{width + 3, 8}}, {.fill = "#fff"});
  canvas_.text(Plane::labels, start, label, {size, colour, "start"});
  next.x += width + 5;
}

void Sketch::outside_label(Cell first, Step step, std::string_view label, std::string_view caption,
                           std::string_view colour, bool has_arrow) {
  const bool diagonal = step.rows != 0 && step.columns != 0;
  const Spot back{-1.0 * step.columns, -1.0 * step.rows};
  const double size = std::min(diagonal ? 18.0 : 24.0, (cell_side - 6) / text_width(label, 1));
  const double width = std::max(text_width(label, size), text_width(caption, 8));
  const double height = size + (caption.empty() ? 0 : 10);
  const Area grid{{}, {puzzle_.geometry.width * cell_side, puzzle_.geometry.height * cell_side}};

  // Backing away along the ray keeps the clue in line with its cells.
  for (Spot tip = centre(first) + back * (cell_side / 2 + 4);; tip = tip + back * 4) {
    const Spot tail = tip + back * (has_arrow ? 12 : 2);
    const Spot middle = tail + Spot{back.x * (diagonal ? 8 : width / 2 + 2), back.y * (height / 2 + 1)};
    std::vector<Area> areas = {Area::around(middle, width + 4, height + 2)};
    if (has_arrow) areas.push_back(Area::around((tip + tail) * 0.5, 7, 7));
    const auto is_taken = [&](const Area& area) {
      return area.meets(grid) || std::ranges::any_of(outside_, [&](const Area& other) { return area.meets(other); });
    };
    if (std::ranges::any_of(areas, is_taken)) continue;

    canvas_.text(Plane::labels, middle - Spot{0, (height - size) / 2}, label, {size, colour});
    if (!caption.empty()) canvas_.text(Plane::labels, middle + Spot{0, size / 2}, caption, {8, colour});
    if (has_arrow) {
      canvas_.line(Plane::marks, {tail, tip}, {colour, 1.8});
      canvas_.arrowhead(Plane::marks, tail, tip, 6, {colour, 1.8});
    }
    for (const Area& area : areas) {
      outside_.push_back(area);
      extent_.low = {std::min(extent_.low.x, area.low.x), std::min(extent_.low.y, area.low.y)};
      extent_.high = {std::max(extent_.high.x, area.high.x), std::max(extent_.high.y, area.high.y)};
    }
    return;
  }
}

bool Sketch::claim_vertex(Cell cell) {
  next_label_.try_emplace(cell + Step{1, 1}, Spot{16, 0});
  return vertices_.insert(cell).second;
}

std::optional<Spot> Sketch::edge_place(Cell a, Cell b) {
  constexpr std::array<double, 3> shifts = {0, 18, -18};
  const Cells neighbours = puzzle_.geometry.neighbours(a);
  if (std::ranges::find(neighbours, b) == neighbours.end()) return std::nullopt;
  const std::size_t taken = edge_marks_[std::minmax(a, b)]++;
  if (taken >= shifts.size()) return std::nullopt;
  return (centre(a) + centre(b)) * 0.5 + (a.row == b.row ? Spot{0, 1} : Spot{1, 0}) * shifts[taken];
}

std::optional<std::vector<Spot>> Sketch::lane(const Cells& cells, std::string_view colour, bool branches) {
  // Each shift has a part across every one of the four directions.
  constexpr std::array<Spot, 5> shifts = {{{0, 0}, {-8, 17}, {8, -17}, {17, 8}, {-17, -8}}};
  std::set<std::size_t> taken;
  for (const Course& other : courses_) {
    const bool clash = other.colour == colour
                           ? !branches && std::ranges::find_first_of(cells, other.cells) != cells.end()
                           : share_a_step(cells, other.cells);
    if (clash) taken.insert(other.lane);
  }
  for (std::size_t index = 0; index < shifts.size(); ++index) {
    if (taken.contains(index)) continue;
    courses_.push_back({cells, colour, index});
    std::vector<Spot> spots;
    spots.reserve(cells.size());
    for (const Cell cell : cells) spots.push_back(centre(cell) + shifts[index]);
    return spots;
  }
  return std::nullopt;
}

}  // namespace satoku::svg
