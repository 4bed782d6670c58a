#include "render/scene/measure.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace satoku::scene {
namespace {

// In ems. A character counts at its first byte.
double advance_of(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  if (code >= 0xF0) return 1.3;
  if (code >= 0xE0) return 1.05;
  if (code >= 0x80) return code >= 0xC0 ? 0.72 : 0;
  if (std::string_view("mwMW@%").find(byte) != std::string_view::npos) return 1;
  if (std::string_view(" .,:;'|!()ijltfr").find(byte) != std::string_view::npos) return 0.36;
  if (byte >= 'a' && byte <= 'z') return 0.62;
  return byte >= '0' && byte <= '9' ? 0.64 : 0.8;
}

}  // namespace

Point heading(Point from, Point to) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  return length > 0 ? (to - from) * (1 / length) : Point{};
}

std::vector<Cells> shafts_of_pill(const std::vector<Cells>& groups) {
  std::vector<Cells> shafts(groups.begin() + 1, groups.end());
  for (Cells& shaft : shafts)
    shaft.insert(shaft.begin(), std::ranges::min(groups.front(), {}, std::bind_front(taxicab_distance, shaft.front())));
  return shafts;
}

// Walks with the cells on its right. Each side ends at a convex corner, ends at a concave one, or runs straight on.
std::vector<std::vector<Point>> trace_border(const Cells& cells, double inset) {
  constexpr Step up{-1, 0};
  const std::set<Cell> inside(cells.begin(), cells.end());
  std::set<Cell> tops_walked;
  std::vector<std::vector<Point>> curves;
  for (const Cell start : inside) {
    if (inside.contains(start + up) || tops_walked.contains(start)) continue;
    std::vector<Point>& corners = curves.emplace_back();
    Cell cell = start;
    for (Step out = up; out != up || tops_walked.insert(cell).second;) {
      const Step along{out.columns, -out.rows};
      const Point side = centre(cell) + vector_of(out) * (0.5 - inset);
      if (!inside.contains(cell + along)) {
        corners.push_back(side + vector_of(along) * (0.5 - inset));
        out = along;
      } else if (inside.contains(cell + along + out)) {
        corners.push_back(side + vector_of(along) * (0.5 + inset));
        cell = cell + along + out;
        out = {-along.rows, -along.columns};
      } else {
        cell = cell + along;
      }
    }
    corners.push_back(corners.front());
  }
  return curves;
}

std::vector<Point> arc(Point from, Point to, double bend, int steps) {
  const Point ahead = heading(from, to);
  std::vector<Point> points;
  for (int i = 0; i <= steps; ++i) {
    const double t = static_cast<double>(i) / steps;
    points.push_back(from + (to - from) * t + Point{ahead.y, -ahead.x} * (4 * bend * t * (1 - t)));
  }
  return points;
}

double text_width(std::string_view text, double size) {
  double ems = 0;
  for (const char byte : text) ems += advance_of(byte);
  return ems * size;
}

std::vector<std::string> break_lines(std::string_view text, double size, double width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    for (double used = 0; end < text.size() && text[end] != '\n'; ++end) {
      used += advance_of(text[end]) * size;
      if (used > width && end > 0) break;
    }
    const std::size_t space = text.rfind(' ', end);
    if (end < text.size() && text[end] != '\n' && space != std::string_view::npos) end = space;
    lines.emplace_back(text.substr(0, end));
    if (lines.back().ends_with('\r')) lines.back().pop_back();
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace satoku::scene
