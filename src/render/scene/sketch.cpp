#include "render/scene/sketch.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>
#include <iterator>

namespace satoku::scene {
namespace {

// 0 is a, and 26 is aa.
std::string letters(int index) {
  std::string name;
  for (; index >= 0; index = index / 26 - 1) name.insert(name.begin(), static_cast<char>('a' + index % 26));
  return name;
}

void fade(std::string& colour) {
  if (!colour.empty()) colour = colour.substr(0, 7) + (colour.size() > 7 ? "14" : "40");
}

}  // namespace

Sketch::Sketch(const Puzzle& puzzle, bool filled_in, Veil veil)
    : puzzle_(puzzle),
      filled_in_(filled_in),
      veil_(veil),
      scene_{.title = puzzle.shown.title,
             .author = puzzle.shown.author,
             .prose = puzzle.shown.rules,
             .high = vector_of({puzzle.geometry.height, puzzle.geometry.width})} {
  if (veil == Veil::thin || filled_in) return;
  std::ranges::set_difference(puzzle.geometry.cells(), lit_cells(puzzle, {}), std::inserter(hidden_, hidden_.end()));
}

Scene Sketch::take() {
  std::ranges::stable_sort(scene_.shapes, {}, &Shape::plane);
  return std::move(scene_);
}

void Sketch::begin(Exhibit exhibit, bool faint) {
  exhibit_ = scene_.exhibits.size();
  scene_.exhibits.push_back(exhibit);
  faint_ = faint;
}

void Sketch::end(bool customary) {
  scene_.exhibits.back().customary = customary;
  exhibit_.reset();
  faint_ = false;
}

void Sketch::add(Plane plane, decltype(Shape::figure) figure) {
  const auto fade_figure = [](auto& shape) {
    if constexpr (requires { shape.pen; }) {
      fade(shape.pen.colour);
      fade(shape.pen.fill);
    } else {
      fade(shape.colour);
    }
  };
  if (faint_) std::visit(fade_figure, figure);
  scene_.shapes.push_back({std::move(figure), plane, exhibit_});
}

void Sketch::disc(Plane plane, Point middle, double diameter, const Pen& pen) {
  add(plane, Box{middle, diameter, diameter, pen, true});
}

void Sketch::arrowhead(Plane plane, Point from, Point tip, double length, const Pen& pen) {
  const Point back = heading(tip, from) * length;
  const Point side = Point{-back.y, back.x} * 0.65;
  add(plane, Polyline{{tip + back + side, tip, tip + back - side}, pen});
}

void Sketch::border(Plane plane, const Cells& cells, double inset, const Pen& pen) {
  for (std::vector<Point>& corners : trace_border(cells, inset)) add(plane, Polyline{std::move(corners), pen});
}

void Sketch::shade(Cell cell, const std::string& colour) {
  add(Plane::shading, Box{centre(cell), 1, 1, {.fill = colour + "4d"}});
}

void Sketch::explain(LegendEntry entry) {
  if (explained_.emplace(entry.key + entry.colour, entry.text).second) scene_.legend.push_back(std::move(entry));
}

void Sketch::corner_label(Cell cell, const std::string& label, const std::string& colour) {
  if (label.empty()) return;
  constexpr double room = 0.89;
  constexpr double font = 0.22;
  const double size = std::min(font, room / text_width(label, 1));
  const double width = text_width(label, size);
  Point& next = next_label_[cell];
  if (next.x > 0 && next.x + width > room) next = {0, next.y + font};
  const Point start = centre(cell) - Point{0.44, 0.35} + next;
  add(Plane::marks, Box{start + Point{width / 2 + 0.01, 0}, width + 0.06, font, {.fill = white}});
  add(Plane::labels, Text{start, label, size, deep(colour), true});
  next.x += width + 0.08;
}

bool Sketch::write_under_fog(const Note& note, std::optional<std::size_t> origin) {
  constexpr double top = 0.27;  // below a corner label
  Cells cells = note.cells;
  std::erase_if(cells, [&](Cell cell) { return !hides(cell); });
  if (cells.empty() || note.is_drawn || veil_ == Veil::thick) return !cells.empty();
  std::stable_partition(cells.begin(), cells.end(), [&](Cell cell) { return !has_given(cell); });
  for (const double size : {0.14, 0.11, 0.08}) {
    const std::vector<std::string> lines = break_lines(note.text, size, 0.92);
    for (const Cell cell : cells) {
      double& used = small_print_[cell];
      if (top + used + size * static_cast<double>(lines.size()) > 1) continue;
      begin({nullptr, origin}, false);
      for (const std::string& line : lines) {
        add(Plane::labels, Text{centre(cell) + Point{0, top + used + size / 2 - 0.5}, line, size, black, false, true});
        used += size;
      }
      end(false);
      explain({"•", black, "Small print in a cell is a clue."});
      return true;
    }
  }
  throw InputError(
      origin ? puzzle_.clues[*origin].place : Place(),
      "the rule text would give away what the fog hides, and it is too long to write in a cell: " + note.text,
      "give it a look with `draw`, state it in `rules:`, or light its cells with `fog:`");
}

// A letter must not be the name of an unknown, which a label may hold too.
std::string Sketch::next_tie() {
  const auto is_taken = [&](const Unknown& unknown) {
    return boost::algorithm::iequals(unknown.name, letters(ties_tried_), std::locale::classic());
  };
  const bool is_first = ties_tried_ == 0;
  while (std::ranges::any_of(puzzle_.unknowns, is_taken)) ++ties_tried_;
  std::string tie = "(" + letters(ties_tried_++) + ")";
  if (is_first) explain({tie, black, "Parts with the same letter in brackets belong to one clue."});
  return tie;
}

std::optional<std::size_t> Sketch::cage_depth(const Cells& cells) {
  constexpr std::size_t depths = 4;  // one more would run through the digit
  for (std::size_t depth = 0; depth < depths; ++depth) {
    if (std::ranges::any_of(cells, [&](Cell cell) { return depths_.contains({cell, depth}); })) continue;
    for (const Cell cell : cells) depths_.insert({cell, depth});
    return depth;
  }
  return std::nullopt;
}

std::optional<std::size_t> Sketch::edge_slot(Cell a, Cell b) {
  const std::size_t taken = edge_marks_[std::minmax(a, b)]++;
  return taken < 3 ? std::optional(taken) : std::nullopt;
}

std::optional<std::size_t> Sketch::lane(const Cells& cells, const void* kind, bool branches) {
  for (std::size_t index = 0; index < 5; ++index) {
    const auto is_hidden = [&](Cell a, Cell b) {
      const auto other = steps_.find({std::minmax(a, b), index});
      return other != steps_.end() && other->second != kind;
    };
    const auto is_joined = [&](Cell cell) { return !branches && visits_[{cell, index}].contains(kind); };
    if (std::ranges::adjacent_find(cells, is_hidden) != cells.end() || std::ranges::any_of(cells, is_joined)) continue;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      visits_[{cells[i], index}].insert(kind);
      if (i > 0) steps_[{std::minmax(cells[i - 1], cells[i]), index}] = kind;
    }
    return index;
  }
  return std::nullopt;
}

bool Sketch::claim_margin(const std::vector<Box>& boxes) {
  for (const Box& box : boxes) {
    const auto meets = [&](const Box& other) {
      const Point apart = box.centre - other.centre;
      return 2 * std::abs(apart.x) < box.width + other.width && 2 * std::abs(apart.y) < box.height + other.height;
    };
    const auto covers = [&](Cell cell) { return meets({centre(cell), 1, 1}); };
    if (std::ranges::any_of(margin_, meets) || std::ranges::any_of(puzzle_.geometry.cells(), covers)) return false;
  }
  for (const Box& box : boxes) {
    margin_.push_back(box);
    const Point half = Point{box.width, box.height} * 0.5;
    for (const Point corner : {box.centre - half, box.centre + half}) take_in(corner, 0);
  }
  return true;
}

void Sketch::take_in(Point point, double reach) {
  scene_.low = {std::min(scene_.low.x, point.x - reach), std::min(scene_.low.y, point.y - reach)};
  scene_.high = {std::max(scene_.high.x, point.x + reach), std::max(scene_.high.y, point.y + reach)};
}

bool Sketch::claim_vertex(Cell cell) {
  next_label_.try_emplace(cell + Step{1, 1}, Point{0.25, 0});
  return vertices_.insert(cell).second;
}

}  // namespace satoku::scene
