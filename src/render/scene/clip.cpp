// What is left of a Scene's shapes once those parts are gone that fog covers.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "render/scene/fog.hpp"

namespace satoku::scene {
namespace {

constexpr double hair = 1e-6;

using Course = std::vector<Point>;

bool reads_before(Point a, Point b) { return std::abs(a.y - b.y) > hair ? a.y < b.y : a.x < b.x - hair; }
bool course_before(const Course& a, const Course& b) {
  return std::ranges::lexicographical_compare(a, b, reads_before);
}
bool coincide(Point a, Point b) { return !reads_before(a, b) && !reads_before(b, a); }

// The shares of the way at which it starts, crosses a line of the grid, and ends.
std::vector<double> grid_crossings(Point from, Point to) {
  std::vector<double> shares{0, 1};
  for (const auto& [a, b] : {std::pair(from.x, to.x), std::pair(from.y, to.y)}) {
    for (auto line = static_cast<int>(std::ceil(std::min(a, b) + hair)); line < std::max(a, b) - hair; ++line)
      shares.push_back((line - a) / (b - a));
  }
  std::ranges::sort(shares);
  shares.erase(std::unique(shares.begin(), shares.end(), [](double a, double b) { return b - a < hair; }),
               shares.end());
  return shares;
}

struct Clipper {
  const Geometry& geometry;
  const std::set<Cell>& hidden;
  std::vector<decltype(Shape::figure)> parts;

  // A place between cells is seen from any of them.
  bool is_seen(Point point) const {
    bool is_on_board = false;
    for (const Point nudge : {Point{-hair, -hair}, Point{-hair, hair}, Point{hair, -hair}, Point{hair, hair}}) {
      const Cell cell = cell_at(point + nudge);
      if (geometry.contains(cell) && !hidden.contains(cell)) return true;
      is_on_board = is_on_board || geometry.contains(cell);
    }
    return !is_on_board;
  }

  void add(const Box& box) {
    if (is_seen(box.centre)) parts.emplace_back(box);
  }

  // Half of one character can be read, as of an X between two cells. Half of a number cannot.
  void add(const Text& text) {
    const double width = text_width(text.text, text.size);
    const Point middle = text.at + Point{text.from_left ? width / 2 : 0, 0};
    int corners = 0;
    for (const Point to : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}})
      corners += is_seen(middle + Point{to.x * width, to.y * text.size} * 0.35) ? 1 : 0;
    const auto characters = std::ranges::count_if(text.text, [](char byte) { return (byte & 0xC0) != 0x80; });
    if (corners >= (characters == 1 ? 2 : 4)) parts.emplace_back(text);
  }

  void add(const Outline& outline) {
    if (std::ranges::none_of(outline.cells, [&](Cell cell) { return hidden.contains(cell); })) {
      parts.emplace_back(outline);
      return;
    }
    for (const Course& border : trace_border(outline.cells, outline.inset)) add(Polyline{border, outline.pen, true});
  }

  void add(const Polyline& line) {
    std::vector<Course> runs;
    bool is_whole = line.points.empty() || is_seen(line.points.front());
    bool goes_on = false;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
      const Point from = line.points[i - 1];
      const auto at = [&](double share) { return from + (line.points[i] - from) * share; };
      const std::vector<double> shares = grid_crossings(from, line.points[i]);
      for (std::size_t j = 1; j < shares.size(); ++j) {
        const bool went_on = std::exchange(goes_on, is_seen(at((shares[j - 1] + shares[j]) / 2)));
        is_whole = is_whole && goes_on;
        if (goes_on && !went_on) runs.push_back({at(shares[j - 1])});
        if (goes_on) runs.back().push_back(at(shares[j]));
      }
    }
    if (is_whole) {
      parts.emplace_back(line);
      return;
    }
    // The order of the points must not tell where a hidden bulb or corner is.
    if (runs.size() > 1 && coincide(runs.back().back(), runs.front().front())) {
      runs.front().insert(runs.front().begin(), runs.back().begin(), runs.back().end() - 1);
      runs.pop_back();
    }
    for (Course& run : runs) run = std::min(run, Course(run.rbegin(), run.rend()), course_before);
    std::ranges::stable_sort(runs, course_before);
    for (Course& run : runs)
      parts.emplace_back(Polyline{std::move(run), {line.pen.colour, line.pen.width}, line.dashed});
  }
};

}  // namespace

void clip(Scene& scene, const Geometry& geometry, const std::set<Cell>& hidden) {
  for (const Shape& shape : std::exchange(scene.shapes, {})) {
    Clipper clipper{geometry, hidden};
    if (shape.plane == Plane::grid || shape.plane == Plane::fog) {
      clipper.parts = {shape.figure};
    } else {
      std::visit([&](const auto& figure) { clipper.add(figure); }, shape.figure);
    }
    for (auto& part : clipper.parts) scene.shapes.push_back({std::move(part), shape.plane, shape.exhibit});
  }
}

}  // namespace satoku::scene
