#include "formats/artwork.hpp"

#include <boost/algorithm/string.hpp>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/colour.hpp"

namespace satoku {
namespace {

using Art = Artwork::Kind;

constexpr double cell_pixels = 64;  // in SudokuPad, which adds 4 to the size of a text

template <class Reader>
void keep_artwork(Puzzle& puzzle, Reader read) {
  try {
    puzzle.shown.artwork.push_back(read());
  } catch (const InputError&) {
    puzzle.shown.artwork.emplace_back();
  }
}

// A size is no reason to lose a drawing.
double length_in(const JsonReader& number, double usual = 0) try {
  return std::abs(number.real(usual));
} catch (const InputError&) {
  return usual;
}

Point scl_point(const JsonReader& pair, const Canvas& canvas) {
  const std::vector<JsonReader> place = pair.items();
  if (place.size() != 2) pair.fail("expected [row, column]");
  return {place[1].real() + canvas.shift.columns, place[0].real() + canvas.shift.rows};
}

// Any row and column will do, since a drawing may lie well outside the grid.
std::vector<Point> fpuzzles_points(const JsonReader& names) {
  return each(names.items(), [](const JsonReader& name) {
    const std::string lower = boost::to_lower_copy(name.string());
    std::string_view text = lower;
    const std::optional<Cell> cell = take_cell_name(text);
    if (!cell || !text.empty() || !Rectangle{{-100, -100}, {100, 100}}.covers(*cell)) name.fail("expected a cell");
    return centre(*cell);
  });
}

Point sudokumaker_point(const JsonReader& point) { return {point.at("x").real(), point.at("y").real()}; }

Artwork sudokumaker_symbol(const JsonReader& look, Point at) {
  const std::string type = look["type"].string();
  Artwork art{.points = {at}, .angle = look["angle"].real(), .is_on_top = true};
  if (type == "text") {
    art.kind = Art::text;
    art.text = look["text"].string();
    art.text_ink = colour_in(look["fill"]);
    art.text_size = length_in(look["size"]);
    return art;
  }
  art.ink = colour_in(look["stroke"]);
  art.thickness = length_in(look["strokeWidth"]);
  if (type == "arrow") {
    const double turn = art.angle * std::numbers::pi / 180;
    const Point half = Point{std::cos(turn), std::sin(turn)} * (look["length"].real() / 2);
    art.kind = Art::arrow;
    art.points = {at - half, at + half};
  } else if (type == "ellipse" || type == "rectangle") {
    art.kind = type == "ellipse" ? Art::oval : Art::rectangle;
    art.width = look["width"].real(2 * look["rx"].real());
    art.height = look["height"].real(2 * look["ry"].real());
    art.fill = colour_in(look["fill"]);
  }
  return art;
}

}  // namespace

std::string colour_in(const JsonReader& colour) {
  std::string code = colour.is_string() || colour.is_number() ? boost::to_lower_copy(colour.string()) : "";
  if (code.empty() || code == "none" || code == "transparent") return "";
  if (const ColourWord* named = find_colour_word(code)) return named->typical.empty() ? named->ink : named->typical;
  if (code.starts_with('#')) code.erase(0, 1);
  if (code.size() == 1) code.append(2, code.front());  // black and white, in the compact notation
  if (code.size() == 3 || code.size() == 4) {
    for (std::size_t at = 0; at < code.size(); at += 2) code.insert(at, 1, code[at]);
  }
  if ((code.size() != 6 && code.size() != 8) || !boost::all(code, boost::is_xdigit())) return "#888888";
  return code.substr(6) == "00" ? "" : '#' + code;
}

void give_style(Clue& clue, Form form, const std::string& colour, double width) {
  const Style style{colour.empty() ? Form::hidden : form, on_paper(colour), form == Form::line ? width : 0};
  if (style.changes(clue.rule->look)) clue.style = style;
}

void keep_scl_artwork(const std::string& key, const JsonReader& item, const Canvas& canvas, Puzzle& puzzle) {
  keep_artwork(puzzle, [&]() -> Artwork {
    if (key == "cages") {
      const auto middle = [&](const JsonReader& cell) { return scl_point(cell, canvas) + Point{0.5, 0.5}; };
      return {.kind = item["hidden"].is_true() ? Art::other : Art::cage,
              .points = each(item["cells"].items(), middle),
              .ink = colour_in(item["outlineC"]),
              .text = item["value"].string(),
              .text_ink = colour_in(item["fontC"])};
    }
    const std::string target = item["target"].is_string() ? item["target"].string() : "";
    const bool is_on_top = target.empty() ? key == "overlays" : target == "overlay" || target.starts_with("cell-g");
    if (key == "lines" || key == "arrows") {
      return {.kind = item.has("d")    ? Art::other
                      : key == "lines" ? Art::line
                                       : Art::arrow,
              .points = each(item["wayPoints"].items(), [&](const JsonReader& at) { return scl_point(at, canvas); }),
              .ink = colour_in(item[item.has("color") ? "color" : "stroke"]),
              .thickness = length_in(item[item.has("thickness") ? "thickness" : "stroke-width"]) / cell_pixels,
              .fill = colour_in(item["fill"]),
              .is_on_top = is_on_top};
    }
    return {.kind = item["rounded"].is_true() ? Art::oval : Art::rectangle,
            .points = {scl_point(item["center"], canvas)},
            .width = item["width"].real(),
            .height = item["height"].real(),
            .angle = item["angle"].real(),
            .ink = colour_in(item["borderColor"]),
            .thickness = length_in(item[item.has("borderSize") ? "borderSize" : "thickness"]) / cell_pixels,
            .fill = colour_in(item["backgroundColor"]),
            .text = item["text"].string(),
            .text_ink = colour_in(item[item.has("color") ? "color" : "textColor"]),
            .text_size = item.has("fontSize") ? (length_in(item["fontSize"], 20) + 4) / cell_pixels : 0,
            .is_on_top = is_on_top};
  });
}

void keep_fpuzzles_artwork(const std::string& key, const JsonReader& item, Puzzle& puzzle) {
  if (key == "line" && item.is_object() && item["lines"].is_array()) {
    for (const JsonReader& path : item["lines"].items()) {
      keep_artwork(puzzle, [&] {
        return Artwork{.kind = Art::line,
                       .points = fpuzzles_points(path),
                       .ink = colour_in(item["outlineC"]),
                       .thickness = length_in(item["width"]) / 2};
      });
    }
    return;
  }
  keep_artwork(puzzle, [&] {
    const std::vector<Point> points = fpuzzles_points(item["cells"]);
    if (points.empty()) item.fail("expected cells");
    Artwork art{
        .kind = Art::cage, .points = points, .ink = colour_in(item["outlineC"]), .text = item["value"].string()};
    art.text_ink = colour_in(item["fontC"]);
    if (key == "cage") return art;
    art.text_size = item.has("size") ? (32 * length_in(item["size"]) + 4) / cell_pixels : 0;
    art.is_on_top = true;
    Point sum;
    for (const Point point : points) sum = sum + point;
    art.kind = key == "text" ? Art::text : key == "circle" ? Art::oval : Art::rectangle;
    art.points = {sum * (1.0 / static_cast<double>(points.size()))};
    art.width = item["width"].real();
    art.height = item["height"].real();
    art.angle = item["angle"].real();
    art.fill = colour_in(item["baseC"]);
    return art;
  });
}

void keep_fpuzzles_colour(const JsonReader& entry, Cell cell, Puzzle& puzzle) {
  const auto keep = [&](const JsonReader& colour) {
    if (!colour.is_string()) return;
    puzzle.shown.artwork.push_back(
        {.kind = Art::rectangle, .points = {centre(cell)}, .width = 1, .height = 1, .fill = colour_in(colour)});
  };
  keep(entry["c"]);
  if (!entry["c"].is_string() && entry["cArray"].is_array()) {
    for (const JsonReader& colour : entry["cArray"].items()) keep(colour);
  }
}

void keep_sudokumaker_artwork(const JsonReader& constraint, const Canvas& canvas, Puzzle& puzzle) {
  for (const JsonReader& line : constraint["lines"].items()) {
    keep_artwork(puzzle, [&]() -> Artwork {
      return {.kind = Art::line,
              .points = each(line.items(), sudokumaker_point),
              .ink = colour_in(constraint["style"]["color"]),
              .thickness = length_in(constraint["style"]["thickness"])};
    });
  }
  for (const JsonReader& cage : constraint["cages"].items()) {
    keep_artwork(puzzle, [&]() -> Artwork {
      const auto place = [&](const JsonReader& index) {
        return centre(canvas.at(index.integer(0, canvas.height * canvas.width - 1)));
      };
      return {.kind = Art::cage,
              .points = each(cage["cells"].items(), place),
              .ink = colour_in(constraint["style"]["cage"]["color"]),
              .text = cage["value"].string(),
              .text_ink = colour_in(constraint["style"]["text"]["color"])};
    });
  }
  // In a link a symbol is [x, y, index of its look], and in a saved file it holds its look itself.
  const auto looks = constraint["params"].is_array() ? constraint["params"].items() : std::vector<JsonReader>();
  for (const JsonReader& symbol : constraint["symbols"].items()) {
    keep_artwork(puzzle, [&] {
      if (symbol.is_object()) return sudokumaker_symbol(symbol["params"], sudokumaker_point(symbol["position"]));
      const std::vector<JsonReader> parts = symbol.items();
      if (parts.size() < 2 || looks.empty()) symbol.fail("expected a place and a look");
      const int look = parts.size() > 2 ? parts[2].integer(0, static_cast<int>(looks.size()) - 1) : 0;
      return sudokumaker_symbol(looks[static_cast<std::size_t>(look)], {parts[0].real(), parts[1].real()});
    });
  }
}

void keep_label(Cell cell, const std::string& label, Puzzle& puzzle) {
  puzzle.shown.artwork.push_back(
      {.kind = Art::text, .points = {centre(cell)}, .text = label, .text_size = 0.53, .is_on_top = true});
}

}  // namespace satoku
