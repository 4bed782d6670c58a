// Draws the grid, and sets the text above and below whatever room the clues took.
#include "render/svg/page.hpp"

#include <algorithm>

#include "render/svg/pictures.hpp"
#include "render/svg/sketch.hpp"

namespace satoku::svg {
namespace {

constexpr double page_margin = 20;
constexpr double narrowest_text = 420;
constexpr double leading = 1.4;

void draw_grid(Canvas& canvas, const Geometry& geometry) {
  const Spot end{geometry.width * cell_side, geometry.height * cell_side};
  const Pen thin{"#666", 0.8};
  for (int row = 1; row < geometry.height; ++row) {
    canvas.line(Plane::grid, {{0, row * cell_side}, {end.x, row * cell_side}}, thin);
  }
  for (int column = 1; column < geometry.width; ++column) {
    canvas.line(Plane::grid, {{column * cell_side, 0}, {column * cell_side, end.y}}, thin);
  }
  for (const Cells& box : geometry.boxes) canvas.outline(Plane::grid, box, 0, {black, 3});
  canvas.rectangle(Plane::grid, {{}, end}, {black, 3});
}

// Gives the height that it took.
double set_lines(Canvas& canvas, const std::vector<std::string>& lines, Spot top, const Font& font) {
  double height = 0;
  for (const std::string& line : lines) {
    canvas.text(Plane::labels, top + Spot{0, height + font.size * leading / 2}, line, font);
    height += font.size * leading;
  }
  return height;
}

// Sets the title and the author so that they end at `bottom`, and gives their top.
double set_heading(Canvas& canvas, const Puzzle& puzzle, Spot bottom, double width) {
  const auto set_above = [&](const std::string& text, const Font& font) {
    const auto lines = break_lines(text, font.size * (font.bold ? 1.15 : 1), width);
    bottom.y -= static_cast<double>(lines.size()) * font.size * leading;
    set_lines(canvas, lines, bottom, font);
  };
  if (!puzzle.title.empty() || !puzzle.author.empty()) bottom.y -= 12;
  if (!puzzle.author.empty()) set_above("by " + puzzle.author, {15, "#555"});
  set_above(puzzle.title, {.size = 24, .bold = true});
  return bottom.y;
}

// Sets the rule text and the legend from `top`, and gives their bottom.
double set_notes(Sketch& sketch, Spot top, double width) {
  constexpr double indent = 36;
  Canvas& canvas = sketch.canvas();
  if (!sketch.puzzle().rules.empty()) {
    top.y += 14;
    top.y += set_lines(canvas, break_lines(sketch.puzzle().rules, 15, width), top, {15, black, "start"});
  }
  if (!sketch.legend().empty()) top.y += 10;
  for (const LegendEntry& entry : sketch.legend()) {
    top.y += 3;
    set_lines(canvas, {entry.key}, top + Spot{14, 0}, {13, entry.colour});
    top.y +=
        set_lines(canvas, break_lines(entry.text, 13, width - indent), top + Spot{indent, 0}, {13, "#333", "start"});
  }
  return top.y;
}

}  // namespace

std::string draw_page(const Puzzle& puzzle, const Overlay& overlay) {
  Sketch sketch(puzzle);
  draw_grid(sketch.canvas(), puzzle.geometry);
  draw_clues(sketch, overlay.conflict);
  if (puzzle.geometry.rows.empty()) sketch.explain({"•", black, "Digits may repeat in rows and columns."});
  for (const std::string& rule : puzzle.ignored) sketch.explain({"•", black, "Left out: " + rule});
  draw_overlay(sketch, overlay);

  const Area clues = sketch.extent();
  const double middle = puzzle.geometry.width * cell_side / 2;
  const double width = std::max(2 * middle, narrowest_text);
  const double reach = std::max({width / 2, middle - clues.low.x, clues.high.x - middle}) + page_margin;
  const double top = set_heading(sketch.canvas(), puzzle, {middle, clues.low.y}, width);
  const double bottom = set_notes(sketch, {middle - width / 2, clues.high.y}, width);
  return sketch.canvas().document({{middle - reach, top - page_margin}, {middle + reach, bottom + page_margin}},
                                  puzzle.title.empty() ? "Sudoku" : puzzle.title);
}

}  // namespace satoku::svg
