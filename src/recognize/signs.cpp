#include "recognize/signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

#include "puzzle/colour.hpp"

namespace satoku::recognize {

MotifWords words_for(Motif motif) {
  constexpr std::string_view line = "line|diagonal|path|loop";
  constexpr std::string_view sign = "between|separat|join|sign|symbol";
  constexpr auto words = std::to_array<MotifWords>({
      {"thermometer", "thermo|bulb", Form::line, true},
      {"pill arrow", "arrow|pill", Form::line, true},
      {"arrow", "arrow", Form::line, true},
      {"circled line", line, Form::line, true},
      {"diamond line", line, Form::line, true},
      {"diagonal", line, Form::line, false},
      {"line", line, Form::line, true},
      {"wall", "wall|border", Form::wall, true},
      {"cage", "cage", Form::cage, false},
      {"diagonal clue", "outside|diagonal", Form::outside, false},
      {"outside clue", "outside", Form::outside, false},
      {"white dot", "dot|kropki", Form::edge, false},
      {"black dot", "dot|kropki", Form::edge, false},
      {"dot", "dot", Form::edge, true},
      {"edge label", "x_|xs_|v_|vs_|xv|letter", Form::edge, false},
      {"chevron", sign, Form::edge, false},
      {"corner mark", "intersect|circle|quad", Form::corner, false},
      {"pointer", "arrow", Form::cell, true},
      {"disc", "circle|disc", Form::cell, true},
      {"circle", "circle", Form::cell, true},
      {"square", "square", Form::cell, true},
      {"frame", "square", Form::cell, true},
      {"diamond", "diamond", Form::cell, true},
      {"area", "shad|colo|region|area", Form::shading, true},
      {"cell label", "letter|symbol|clue|number", Form::cell, false},
      {"rule", "", Form::words, false},
  });
  static_assert(words.size() == static_cast<std::size_t>(Motif::words) + 1);
  return words[static_cast<std::size_t>(motif)];
}

Motif motif_of(const Rule& rule) {
  const Look& look = rule.look;
  switch (look.form.value_or(Form::words)) {
    case Form::line:
      if (look.cells) return Motif::diagonal;
      if (look.end == Mark::arrow) return look.start == Mark::pill ? Motif::pill_arrow : Motif::arrow;
      if (look.end != Mark::none) return look.end == Mark::circle ? Motif::circled_line : Motif::diamond_line;
      return look.start == Mark::circle ? Motif::thermo : Motif::line;
    case Form::cage:
      return Motif::cage;
    case Form::outside:
      return rule.shape == Shape::diagonal ? Motif::outside_diagonal : Motif::outside;
    case Form::edge:
      if (look.mark == Mark::none) return look.directed == true ? Motif::chevron : Motif::edge_label;
      return look.filled ? Motif::black_dot : Motif::white_dot;
    case Form::corner:
      return Motif::corner;
    case Form::cell:
      if (look.mark == Mark::square) return look.filled ? Motif::square : Motif::frame;
      return look.filled ? Motif::disc : Motif::circle;
    case Form::shading:
      return Motif::shading;
    default:
      return Motif::words;
  }
}

std::vector<Sign> find_signs(const Puzzle& drawn) {
  Puzzle puzzle{{.geometry = drawn.geometry}, {.artwork = drawn.shown.artwork}};
  for (Artwork& art : puzzle.shown.artwork)
    std::tie(art.ink, art.fill) = std::pair(on_paper(art.ink), on_paper(art.fill));
  std::vector<Sign> signs;
  find_marks(puzzle, signs);
  find_lines(puzzle, signs);
  const auto on_board = [&](Cell cell) { return puzzle.geometry.contains(cell); };
  std::erase_if(signs, [&](const Sign& sign) {
    return sign.cells.empty() || !std::ranges::all_of(sign.cells, on_board) ||
           !std::ranges::all_of(sign.pill, on_board);
  });
  std::ranges::stable_sort(signs, {}, &Sign::motif);
  return signs;
}

bool is_chevron_sized(const Artwork& art) {
  constexpr double widest_chevron = 0.7;
  return art.points.size() == 3 && length_of(art.points.back() - art.points.front()) < widest_chevron;
}

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

bool ends_on(const Parts& line, const Parts& other, const std::vector<Artwork>& artwork) {
  const auto is_on = [](Point point, const Artwork& stroke, double reach) {
    return std::ranges::adjacent_find(stroke.points, [&](Point from, Point to) {
             const Point way = to - from;
             const Point off = point - from;
             const double share = (off.x * way.x + off.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1e-9);
             return length_of(off - way * std::clamp(share, 0.0, 1.0)) <= reach;
           }) != stroke.points.end();
  };
  return std::ranges::any_of(line, [&](std::size_t own) {
    return std::ranges::any_of(other, [&](std::size_t part) {
      const auto& [first, second] = std::tie(artwork[own], artwork[part]);
      // The end must vanish in the other, which must be as thick. Lines that only brush each other are two.
      const double reach = std::max(second.thickness / 2, 0.03);
      return std::abs(first.thickness - second.thickness) < 0.04 &&
             (is_on(first.points.front(), second, reach) || is_on(first.points.back(), second, reach));
    });
  });
}

Step heading_of(Point vector) {
  const double least = length_of(vector) * std::sin(std::numbers::pi / 8);
  const auto sign = [&](double part) { return std::abs(part) <= least ? 0 : part > 0 ? 1 : -1; };
  return {sign(vector.y), sign(vector.x)};
}

bool shows(const std::string& colour) { return !colour.empty() && colour_name(on_paper(colour)) != "white"; }

}  // namespace satoku::recognize
