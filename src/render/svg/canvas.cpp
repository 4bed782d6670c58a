// Spells shapes and text as SVG.
#include "render/svg/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "render/text.hpp"

namespace satoku::svg {
namespace {

constexpr std::string_view faint_attribute = R"( opacity="0.25")";

// Tenths of a pixel are enough, and are the same on every machine.
double rounded(double pixels) { return static_cast<double>(std::lround(pixels * 10)) / 10; }

std::string coordinates(Spot spot) { return fmt::format("{},{}", rounded(spot.x), rounded(spot.y)); }

std::string escaped(std::string_view text) {
  std::string xml;
  for (const char byte : harmless(text)) {
    if (byte == '&' || byte == '<' || byte == '>') {
      xml += fmt::format("&#{};", static_cast<int>(byte));
    } else {
      xml += byte;
    }
    // U+FFFE and U+FFFF are valid UTF-8, but XML forbids them.
    if (xml.ends_with("\xEF\xBF\xBE") || xml.ends_with("\xEF\xBF\xBF")) xml.replace(xml.size() - 3, 3, "?");
  }
  return xml;
}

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

Spot vector_of(Step step) { return {static_cast<double>(step.columns), static_cast<double>(step.rows)}; }

}  // namespace

Spot centre(Cell cell) { return {(cell.column - 0.5) * cell_side, (cell.row - 0.5) * cell_side}; }

Spot heading(Spot from, Spot to) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  return length > 0 ? (to - from) * (1 / length) : Spot{};
}

Area Area::around(Spot middle, double width, double height) {
  const Spot half{width / 2, height / 2};
  return {middle - half, middle + half};
}

bool Area::meets(const Area& other) const {
  return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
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

std::string Canvas::paint(const Pen& pen) const {
  std::string attributes = fmt::format(R"(fill="{}")", pen.fill);
  if (pen.width > 0) attributes += fmt::format(R"( stroke="{}" stroke-width="{}")", pen.colour, pen.width);
  if (!pen.dashes.empty()) attributes += fmt::format(R"( stroke-dasharray="{}")", pen.dashes);
  return attributes.append(faded_ ? faint_attribute : "");
}

void Canvas::path(Plane plane, std::string_view data, const Pen& pen) {
  planes_[plane] += fmt::format("<path d=\"{}\" {}/>\n", data, paint(pen));
}

void Canvas::line(Plane plane, const std::vector<Spot>& spots, const Pen& pen) {
  std::string data;
  for (const Spot spot : spots) data.append(data.empty() ? "M" : "L").append(coordinates(spot));
  path(plane, data, pen);
}

void Canvas::arrowhead(Plane plane, Spot from, Spot tip, double length, const Pen& pen) {
  const Spot back = heading(tip, from) * length;
  const Spot side = Spot{-back.y, back.x} * 0.65;
  line(plane, {tip + back + side, tip, tip + back - side}, pen);
}

void Canvas::circle(Plane plane, Spot middle, double radius, const Pen& pen) {
  planes_[plane] += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", rounded(middle.x), rounded(middle.y),
                                radius, paint(pen));
}

void Canvas::rectangle(Plane plane, const Area& area, const Pen& pen) {
  planes_[plane] +=
      fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" {}/>\n", rounded(area.low.x), rounded(area.low.y),
                  rounded(area.high.x - area.low.x), rounded(area.high.y - area.low.y), paint(pen));
}

void Canvas::shade(Cell cell, std::string_view colour) {
  planes_[Plane::shading] +=
      fmt::format("<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" fill-opacity=\"0.3\" {3}/>\n",
                  (cell.column - 1) * cell_side, (cell.row - 1) * cell_side, cell_side, paint({.fill = colour}));
}

void Canvas::text(Plane plane, Spot spot, std::string_view words, const Font& font) {
  planes_[plane] +=
      fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\" {}{}{}>{}</text>\n", rounded(spot.x),
                  rounded(spot.y + font.size * 0.36), rounded(font.size), font.anchor, paint({.fill = font.colour}),
                  font.bold ? R"( font-weight="bold")" : "",
                  font.halo ? R"( stroke="#fff" stroke-width="3" paint-order="stroke")" : "", escaped(words));
}

// Each side of a cell that faces outwards ends at a convex corner, runs straight on, or ends at a concave corner.
void Canvas::outline(Plane plane, const Cells& cells, double inset, const Pen& pen) {
  const std::set<Cell> inside(cells.begin(), cells.end());
  const double half = cell_side / 2;
  std::string data;
  for (const Cell cell : inside) {
    for (const Step out : {Step{-1, 0}, Step{0, 1}, Step{1, 0}, Step{0, -1}}) {
      if (inside.contains(cell + out)) continue;
      const auto end = [&](Step along) {
        double reach = half - inset;
        if (inside.contains(cell + along)) reach = inside.contains(cell + along + out) ? half + inset : half;
        return coordinates(centre(cell) + vector_of(out) * (half - inset) + vector_of(along) * reach);
      };
      data += fmt::format("M{}L{}", end({-out.columns, out.rows}), end({out.columns, -out.rows}));
    }
  }
  path(plane, data, pen);
}

std::string Canvas::document(const Area& page, std::string_view title) const {
  const Spot size = page.high - page.low;
  std::string xml = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{2}\" height=\"{3}\" viewBox=\"{0} {1} {2} {3}\" "
      "font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
      "<title>{4}</title>\n<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{3}\" fill=\"#fff\"/>\n",
      std::lround(page.low.x), std::lround(page.low.y), std::lround(size.x), std::lround(size.y), escaped(title));
  for (const auto& [plane, elements] : planes_) xml += elements;
  return xml + "</svg>\n";
}

}  // namespace satoku::svg
