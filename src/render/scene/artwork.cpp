#include "render/scene/artwork.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "encodings/model/expressions.hpp"

namespace satoku::scene {
namespace {

constexpr double thin_line = 0.03;

// SudokuPad, for which most drawings are made, shows a plain colour as a tint.
std::string fill_of(const Artwork& art) {
  const bool is_solid = art.fill.size() != 7 || art.fill == white || art.fill == "#000000" || art.fill == "#cfcfcf";
  return is_solid ? art.fill : art.fill + "80";
}

void draw_words(Sketch& sketch, const Artwork& art) {
  std::vector<std::string> lines;
  boost::split(lines, art.text, boost::is_any_of("\n"));
  const double size = art.text_size > 0 ? art.text_size : 0.35;
  Point at = art.points.front() - Point{0, size * (static_cast<double>(lines.size()) - 1) / 2};
  for (const std::string& line : lines) {
    if (!line.empty())
      sketch.add(Plane::labels, Text{.at = at,
                                     .text = line,
                                     .size = size,
                                     .colour = art.text_ink.empty() ? black : art.text_ink,
                                     .angle = art.angle});
    sketch.take_in(at, std::max(size, text_width(line, size)) / 2);
    at.y += size;
  }
}

void draw_drawn_cage(Sketch& sketch, const Artwork& art) {
  Cells cells = each(art.points, cell_at);
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  sketch.add(Plane::cages, Outline{cells, 0.08, {art.ink.empty() ? black : art.ink, 0.02}});
  sketch.corner_label(cells.front(), art.text, art.text_ink.empty() ? black : on_paper(art.text_ink));
}

void draw_one(Sketch& sketch, const Artwork& art) {
  const double thickness = art.ink.empty() ? 0 : art.thickness > 0 ? art.thickness : thin_line;
  const std::vector<Point>& points = art.points;
  for (const Point point : points)
    sketch.take_in(point, art.kind == Artwork::Kind::cage ? 0.5 : std::max(art.width, art.height) / 2);
  if (art.kind == Artwork::Kind::cage) return draw_drawn_cage(sketch, art);
  if (art.kind == Artwork::Kind::line || art.kind == Artwork::Kind::arrow) {
    const Plane plane = art.is_on_top ? Plane::marks : Plane::lines;
    sketch.add(plane, Polyline{points, {art.ink, thickness, art.fill}});
    if (art.kind == Artwork::Kind::arrow && points.size() > 1)
      sketch.arrowhead(plane, points[points.size() - 2], points.back(), 0.07 + 2 * thickness, {art.ink, thickness});
    return;
  }
  // The size takes in the rim.
  if (art.kind != Artwork::Kind::text && std::min(art.width, art.height) > thickness &&
      (thickness > 0 || !art.fill.empty())) {
    sketch.add(art.is_on_top ? Plane::marks : Plane::shading, Box{points.front(),
                                                                  art.width - thickness,
                                                                  art.height - thickness,
                                                                  {art.ink, thickness, fill_of(art)},
                                                                  art.kind == Artwork::Kind::oval,
                                                                  art.angle});
  }
  draw_words(sketch, art);
}

}  // namespace

void draw_artwork(Sketch& sketch) {
  for (const Artwork& art : sketch.puzzle().shown.artwork) {
    if (art.kind == Artwork::Kind::other || art.points.empty()) continue;
    sketch.begin({}, false);
    draw_one(sketch, art);
    sketch.end(false);
  }
}

}  // namespace satoku::scene
