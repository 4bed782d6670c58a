// A drawing must match in place, size, colour and text. The figures that SudokuPad makes of f-puzzles keys and of
// given digits have a style of their own, so those must match in place and text, and only for customary clues.
#include "link_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <cmath>
#include <cstdio>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "formats/lz_string.hpp"
#include "render/scene/measure.hpp"

namespace satoku {
namespace {

using nlohmann::json;
using scene::Box;
using scene::Outline;
using scene::Point;
using scene::Polyline;
using scene::Text;

struct Drawing {
  std::vector<Polyline> lines;
  std::vector<Box> boxes;
  std::vector<Text> texts;
  std::vector<Outline> outlines;
  std::vector<Point> tips;  // of arrows and chevrons
};

struct Loaded {
  Drawing drawn;
  Drawing styled;
};

// In the Scene's spelling.
std::string colour_of(const json& part, const char* key) {
  const std::string colour = boost::to_lower_copy(part.value(key, ""));
  if (colour == "#00000000") return "";
  if (colour.size() == 9 && colour.ends_with("ff")) return colour.substr(0, 7);
  return colour == "#000000" ? "#111111" : colour;
}

std::string fill_of(const json& part, const char* key) {
  const std::string fill = part.value(key, "");
  return fill.size() == 7 && fill != "#000000" && fill != "#FFFFFF" ? fill + "80" : colour_of(part, key);
}

json all(const json& data, const char* key) { return data.value(key, json::array()); }

Point corner_of(Cell cell) { return scene::centre(cell) - Point{0.44, 0.35}; }

Loaded load_scl(const json& data) {
  const auto point = [](const json& place) { return Point{place[1], place[0]}; };
  Loaded loaded;
  Drawing& drawn = loaded.drawn;
  for (const json& line : all(data, "lines"))
    drawn.lines.push_back(
        {each(line["wayPoints"], point), {colour_of(line, "color"), line.value("thickness", 0.0) / 64}});
  for (const char* key : {"underlays", "overlays"}) {
    for (const json& part : all(data, key)) {
      const double border = part.value("borderSize", 0.0) / 64;
      drawn.boxes.push_back({point(part["center"]),
                             part["width"].get<double>() - border,
                             part["height"].get<double>() - border,
                             {colour_of(part, "borderColor"), border, fill_of(part, "backgroundColor")},
                             part.value("rounded", false),
                             part.value("angle", 0.0)});
      if (!part.contains("text")) continue;
      drawn.texts.push_back({point(part["center"]), part["text"], (part["fontSize"].get<double>() + 4) / 64,
                             colour_of(part, "color"), part.value("textAnchor", "") == "start"});
    }
  }
  for (const json& cage : all(data, "cages")) {
    if (cage.value("hidden", false) || cage.contains("style")) continue;
    const auto cell = [](const json& index) { return Cell{index[0].get<int>() + 1, index[1].get<int>() + 1}; };
    drawn.outlines.push_back({each(cage["cells"], cell), 0.08, {colour_of(cage, "outlineC")}});
  }
  const std::string rules = data["metadata"]["rules"];
  for (int row = 0; row < std::ssize(data["cells"]); ++row) {
    for (int column = 0; column < std::ssize(data["cells"][row]); ++column) {
      std::string value = data["cells"][row][column].value("value", "");
      if (const std::size_t end = rules.rfind(" as " + boost::to_upper_copy(value)); value >= "a") {
        const std::size_t start = rules.rfind(' ', end - 1) + 1;
        value = rules.substr(start, end - start);
      }
      loaded.styled.texts.push_back({scene::centre({row + 1, column + 1}), value});
    }
  }
  return loaded;
}

Cell cell_of(const json& name) {
  Cell cell;
  std::sscanf(name.get<std::string>().c_str(), "R%dC%d", &cell.row, &cell.column);
  return cell;
}

Cells cells_of(const json& part) {
  return part.contains("cell") ? Cells{cell_of(part["cell"])} : each(part["cells"], cell_of);
}

std::vector<Point> path_of(const json& names) { return each(each(names, cell_of), scene::centre); }

Point middle_of(const json& part) {
  Point sum;
  for (const Cell cell : cells_of(part)) sum = sum + scene::centre(cell);
  return sum * (1 / static_cast<double>(cells_of(part).size()));
}

void load_drawings(const json& data, Loaded& loaded) {
  Drawing& drawn = loaded.drawn;
  for (const json& line : all(data, "line"))
    drawn.lines.push_back({path_of(line["lines"][0]), {colour_of(line, "outlineC"), line["width"].get<double>() / 2}});
  for (const std::string key : {"rectangle", "circle"}) {
    for (const json& part : all(data, key.c_str())) {
      drawn.boxes.push_back({middle_of(part),
                             part["width"],
                             part["height"],
                             {colour_of(part, "outlineC"), 0, fill_of(part, "baseC")},
                             key == "circle",
                             part.value("angle", 0.0)});
    }
  }
  for (const json& text : all(data, "text")) {
    drawn.texts.push_back(
        {middle_of(text), text["value"], (32 * text["size"].get<double>() + 4) / 64, colour_of(text, "fontC")});
    if (text["cells"].size() == 1) loaded.styled.texts.push_back(drawn.texts.back());  // as an outside clue is
  }
  for (const json& cage : all(data, "cage")) {
    drawn.outlines.push_back({cells_of(cage), 0.08, {colour_of(cage, "outlineC")}});
    drawn.texts.push_back(
        {corner_of(std::ranges::min(cells_of(cage))), cage.value("value", ""), 0, colour_of(cage, "fontC"), true});
  }
  const Geometry geometry = Geometry::standard(data["size"]);
  for (const Cell cell : geometry.cells()) {
    const json& entry = data["grid"][cell.row - 1][cell.column - 1];
    drawn.boxes.push_back({scene::centre(cell), 1, 1, {.fill = fill_of(entry, "c")}});
    if (entry.value("given", false)) loaded.styled.texts.push_back({scene::centre(cell), entry["value"].dump()});
  }
}

void load_keys(const json& data, Drawing& styled) {
  const auto disc = [&](Point middle) { styled.boxes.push_back({.centre = middle, .rounded = true}); };
  for (const std::string key : {"thermometer", "palindrome", "betweenline", "arrow"}) {
    for (const json& part : all(data, key.c_str())) {
      for (const json& names : part["lines"]) {
        const std::vector<Point> path = styled.lines.emplace_back(Polyline{path_of(names)}).points;
        if (key != "palindrome") disc(path.front());
        if (key == "betweenline") disc(path.back());
        if (key == "arrow") styled.tips.push_back(path.back());
      }
      if (key == "arrow") styled.lines.push_back({path_of(part["cells"])});
    }
  }
  for (const std::string key : {"odd", "even", "difference", "ratio", "quadruple", "xv", "sandwichsum",
                                "littlekillersum", "minimum", "maximum"}) {
    for (const json& part : all(data, key.c_str())) {
      const Point middle = middle_of(part);
      const std::vector<int> digits = all(part, "values");
      styled.texts.push_back({middle, part.value("value", fmt::to_string(fmt::join(digits, " ")))});
      if (key == "odd" || key == "difference" || key == "ratio" || key == "quadruple") disc(middle);
      if (key == "even") styled.boxes.push_back({middle});
      if (key == "littlekillersum") styled.tips.push_back((middle + scene::centre(cell_of(part["cells"][0]))) * 0.5);
      if (key.ends_with("imum")) styled.tips.push_back(middle);
    }
  }
  for (const json& cage : all(data, "killercage")) {
    styled.outlines.push_back({cells_of(cage)});
    styled.texts.push_back({corner_of(std::ranges::min(cells_of(cage))), cage.value("value", "")});
  }
  for (const json& clone : all(data, "clone")) {
    for (const char* key : {"cells", "cloneCells"}) {
      for (const auto& border : scene::trace_border(each(clone[key], cell_of), 0)) styled.lines.push_back({border});
    }
  }
  const double side = data["size"];
  if (data.value("diagonal-", false)) styled.lines.push_back({{{0, 0}, {side, side}}});
  if (data.value("diagonal+", false)) {
    styled.lines.push_back({{{0, side}, {side, 0}}});
    styled.lines.push_back({{{side, 0}, {0, side}}});
  }
}

bool near(Point a, Point b, double within = 0.045) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= within;
}
bool near(double a, double b) { return std::abs(a - b) < 0.01; }

bool same_course(const std::vector<Point>& a, const std::vector<Point>& b) {
  return std::ranges::equal(a, b, [](Point p, Point q) { return near(p, q); });
}

bool shows(const Loaded& loaded, const Polyline& line, bool customary) {
  const auto is_drawn = [&](const Polyline& other) {
    return same_course(line.points, other.points) && line.pen.colour == other.pen.colour &&
           near(line.pen.width, other.pen.width);
  };
  const auto is_styled = [&](const Polyline& other) { return same_course(line.points, other.points); };
  const auto is_its_tip = [&](Point tip) {
    return std::ranges::all_of(line.points, [&](Point point) { return near(point, tip, 0.45); });
  };
  return std::ranges::any_of(loaded.drawn.lines, is_drawn) ||
         (customary &&
          (std::ranges::any_of(loaded.styled.lines, is_styled) || std::ranges::any_of(loaded.styled.tips, is_its_tip)));
}

bool shows(const Loaded& loaded, const Box& box, bool customary) {
  const auto is_styled = [&](const Box& other) {
    return near(box.centre, other.centre) && box.rounded == other.rounded;
  };
  const auto is_drawn = [&](const Box& other) {
    return is_styled(other) && near(box.width, other.width) && near(box.height, other.height) &&
           box.angle == other.angle && box.pen.colour == other.pen.colour && box.pen.fill == other.pen.fill;
  };
  // SudokuPad gives its own labels a white ground.
  const auto is_its_label = [&](const Text& text) {
    return box.pen.colour.empty() && box.pen.fill == "#ffffff" && !text.text.empty() && text.size == 0 &&
           near(text.at, box.centre, 0.5);
  };
  return std::ranges::any_of(loaded.drawn.boxes, is_drawn) || std::ranges::any_of(loaded.drawn.texts, is_its_label) ||
         (customary && (std::ranges::any_of(loaded.styled.boxes, is_styled) ||
                        std::ranges::any_of(loaded.styled.texts, is_its_label)));
}

bool shows(const Loaded& loaded, const Text& text, bool customary) {
  const auto is_drawn = [&](const Text& other) {
    return text.text == other.text && near(text.at, other.at) && text.colour == other.colour &&
           text.from_left == other.from_left && (other.size == 0 || near(text.size, other.size));
  };
  const auto is_styled = [&](const Text& other) {  // a quadruple may take two lines
    return near(text.at, other.at, 0.35) && (" " + other.text + " ").find(" " + text.text + " ") != std::string::npos;
  };
  return std::ranges::any_of(loaded.drawn.texts, is_drawn) ||
         (customary && std::ranges::any_of(loaded.styled.texts, is_styled));
}

bool shows(const Loaded& loaded, const Outline& outline, bool customary) {
  const auto is_styled = [&](const Outline& other) { return std::ranges::is_permutation(outline.cells, other.cells); };
  const auto is_drawn = [&](const Outline& other) {
    return is_styled(other) && near(outline.inset, other.inset) && outline.pen.colour == other.pen.colour;
  };
  const auto is_traced = [&](const std::vector<Point>& border) {
    return shows(loaded, Polyline{border, outline.pen}, false);
  };
  return std::ranges::any_of(loaded.drawn.outlines, is_drawn) ||
         (customary && std::ranges::any_of(loaded.styled.outlines, is_styled)) ||
         std::ranges::all_of(scene::trace_border(outline.cells, outline.inset), is_traced);
}

}  // namespace

json link_data(std::string url) {
  boost::replace_all(url, "%2B", "+");
  boost::replace_all(url, "%2F", "/");
  const std::size_t start = url.find("app/") + (url.starts_with("https://sudokupad.app/scl") ? 7 : 12);
  return json::parse(decompress(url.substr(start, url.find_first_of("%?") - start)));
}

std::vector<std::string> missing_shapes(const scene::Scene& scene, const json& data) {
  Loaded loaded;
  if (data.contains("grid")) {
    load_drawings(data, loaded);
    load_keys(data, loaded.styled);
  } else {
    loaded = load_scl(data);
  }
  constexpr std::array kinds{"line", "box", "text", "outline"};
  std::vector<std::string> missing;
  for (const scene::Shape& shape : scene.shapes) {
    if (!shape.exhibit) continue;
    const scene::Exhibit& exhibit = scene.exhibits[*shape.exhibit];
    if (std::visit([&](const auto& figure) { return shows(loaded, figure, exhibit.customary); }, shape.figure))
      continue;
    missing.push_back(fmt::format("a {} of {}", kinds.at(shape.figure.index()),
                                  exhibit.clue != nullptr ? exhibit.clue->text : "a figure"));
  }
  return missing;
}

}  // namespace satoku
