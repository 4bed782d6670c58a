// Spells shapes as SVG elements, and sets the text above and below whatever room they took.
#include "render/svg/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "render/scene/measure.hpp"

namespace satoku::svg {
namespace {

using scene::Point;

constexpr double page_margin = 0.3;
constexpr double narrowest_text = 6.5;
constexpr double leading = 1.4;
constexpr const char* dashes = R"( stroke-dasharray="4 4")";

// A cell has 64 pixels. Tenths of one are enough, and are the same on every machine.
double pixels(double cells) { return static_cast<double>(std::lround(cells * 640 + 1e-6)) / 10; }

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

// SVG 1.1 has no alpha in a colour.
std::string paint(std::string_view attribute, const std::string& colour) {
  std::string xml = fmt::format(R"({}="{}")", attribute, colour.empty() ? "none" : colour.substr(0, 7));
  if (colour.size() <= 7) return xml;
  return fmt::format(R"({} {}-opacity="{:.2f}")", xml, attribute, std::stoi(colour.substr(7), nullptr, 16) / 255.0);
}

std::string paint(const scene::Pen& pen) {
  if (pen.width == 0) return paint("fill", pen.fill);
  return fmt::format(R"({} {} stroke-width="{}")", paint("fill", pen.fill), paint("stroke", pen.colour),
                     pixels(pen.width));
}

std::string turned(double angle, Point pivot) {
  return angle == 0 ? "" : fmt::format(" transform=\"rotate({} {} {})\"", angle, pixels(pivot.x), pixels(pivot.y));
}

std::string path_data(const std::vector<Point>& points) {
  std::string data;
  for (const Point point : points)
    data += fmt::format("{}{},{}", data.empty() ? 'M' : 'L', pixels(point.x), pixels(point.y));
  return data;
}

// In these, `more` is further attributes.
std::string element(const scene::Polyline& line, std::string_view more) {
  return fmt::format("<path{} d=\"{}\" {}{}/>\n", more, path_data(line.points), paint(line.pen),
                     line.dashed ? dashes : "");
}

std::string element(const scene::Outline& outline, std::string_view more) {
  const auto loops = each(scene::trace_border(outline.cells, outline.inset), path_data);
  return fmt::format("<path{} d=\"{}\" {}{}/>\n", more, fmt::join(loops, ""), paint(outline.pen), dashes);
}

std::string element(const scene::Box& box, std::string_view more) {
  if (box.rounded && box.width == box.height) {
    return fmt::format("<circle{} cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", more, pixels(box.centre.x),
                       pixels(box.centre.y), pixels(box.width / 2), paint(box.pen));
  }
  return fmt::format("<rect{} x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" {}{}{}/>\n", more,
                     pixels(box.centre.x - box.width / 2), pixels(box.centre.y - box.height / 2), pixels(box.width),
                     pixels(box.height), paint(box.pen),
                     box.rounded ? fmt::format(R"( rx="{}")", pixels(std::min(box.width, box.height) / 2)) : "",
                     turned(box.angle, box.centre));
}

std::string element(const scene::Text& text, std::string_view more) {
  return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\" {}{}{}{}>{}</text>\n",
                     pixels(text.at.x), pixels(text.at.y + text.size * 0.36), pixels(text.size),
                     text.from_left ? "start" : "middle", paint("fill", text.colour), more, turned(text.angle, text.at),
                     text.halo ? R"( stroke="#fff" stroke-width="3" paint-order="stroke")" : "", escaped(text.text));
}

// Sets the lines downwards from `font.at`, and gives their bottom.
double set_lines(std::string& xml, const std::vector<std::string>& lines, scene::Text font,
                 std::string_view style = "") {
  for (const std::string& line : lines) {
    font.text = line;
    font.at.y += font.size * leading / 2;
    xml += element(font, style);
    font.at.y += font.size * leading / 2;
  }
  return font.at.y;
}

// Sets the title and the author so that they end at `bottom`, and gives their top.
double set_heading(std::string& xml, const scene::Scene& scene, Point bottom, double width) {
  const auto set_above = [&](const std::string& text, double size, const char* colour, bool bold) {
    const auto lines = scene::break_lines(text, size * (bold ? 1.15 : 1), width);
    bottom.y -= static_cast<double>(lines.size()) * size * leading;
    set_lines(xml, lines, {bottom, "", size, colour}, bold ? R"( font-weight="bold")" : "");
  };
  if (!scene.title.empty() || !scene.author.empty()) bottom.y -= 0.2;
  if (!scene.author.empty()) set_above("by " + scene.author, 0.235, "#555555", false);
  set_above(scene.title, 0.375, scene::black, true);
  return bottom.y;
}

// Sets the rule text and the legend from `top`, and gives their bottom.
double set_notes(std::string& xml, const scene::Scene& scene, Point top, double width) {
  constexpr double indent = 0.6;
  constexpr double small = 0.2;
  if (!scene.prose.empty()) {
    top.y = set_lines(xml, scene::break_lines(scene.prose, 0.235, width),
                      {top + Point{0, 0.22}, "", 0.235, scene::black, true});
  }
  if (!scene.legend.empty()) top.y += 0.15;
  for (const scene::LegendEntry& entry : scene.legend) {
    const std::vector<std::string> lines = scene::break_lines(entry.text, small, width - indent);
    top.y += 0.05;
    const double key_size = std::min(small, indent / std::max(1.0, scene::text_width(entry.key, 1)));
    if (!entry.key.empty())
      xml += element({top + Point{0.22, small * leading / 2}, entry.key, key_size, entry.colour}, "");
    top.y = set_lines(xml, lines, {top + Point{indent, 0}, "", small, "#333333", true});
  }
  return top.y;
}

std::string elements(const scene::Scene& scene, bool with_clues) {
  std::string xml;
  for (const scene::Shape& shape : scene.shapes) {
    const auto clue = with_clues && shape.exhibit ? scene.exhibits[*shape.exhibit].origin : std::nullopt;
    const std::string more = clue ? fmt::format(R"( data-clue="{}")", *clue) : "";
    xml += std::visit([&](const auto& figure) { return element(figure, more); }, shape.figure);
  }
  return xml;
}

}  // namespace

std::string draw_board(const scene::Scene& scene) {
  return R"(<g xmlns="http://www.w3.org/2000/svg" stroke-linecap="round" stroke-linejoin="round">)" +
         elements(scene, true) + "</g>";
}

std::string draw_page(const scene::Scene& scene) {
  std::string xml = elements(scene, false);
  const double middle = (scene.low.x + scene.high.x) / 2;
  const double width = std::max(scene.high.x - scene.low.x, narrowest_text);
  const double top = set_heading(xml, scene, {middle, scene.low.y}, width) - page_margin;
  const double bottom = set_notes(xml, scene, {middle - width / 2, scene.high.y}, width) + page_margin;
  const auto whole = [](double cells) { return std::lround(pixels(cells)); };
  return fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{2}\" height=\"{3}\" viewBox=\"{0} {1} {2} {3}\" "
      "font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
      "<title>{4}</title>\n<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{3}\" fill=\"#fff\"/>\n{5}</svg>\n",
      whole(middle - width / 2 - page_margin), whole(top), whole(width + 2 * page_margin), whole(bottom - top),
      escaped(scene.title.empty() ? "Sudoku" : scene.title), xml);
}

}  // namespace satoku::svg
