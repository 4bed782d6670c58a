#include "recognize/signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

#include "puzzle/colour.hpp"

namespace satoku::recognize {

const MotifTraits& traits_of(Motif motif) {
  using enum Mark;
  constexpr std::string_view line = "line|diagonal|path|loop";
  const auto stroke = [](Mark start, Mark end) { return Look{.form = Form::line, .start = start, .end = end}; };
  const auto mark = [](Form form, Mark shape, bool filled) {
    return Look{.form = form, .mark = shape, .filled = filled};
  };
  static const auto traits = std::to_array<MotifTraits>({
      {"thermometer", "thermo|bulb", stroke(circle, none), true},
      {"pill arrow", "arrow|pill", stroke(pill, arrow), true},
      {"arrow", "arrow", stroke(circle, arrow), true},
      {"circled line", line, stroke(circle, circle), true},
      {"diamond line", line, stroke(diamond, diamond), true},
      {"diagonal", line, {Form::line}, false},
      {"line", line, {Form::line}, true},
      {"wall", "wall|border", {Form::wall}, true},
      {"cage", "cage", {Form::cage}, false},
      {"diagonal clue", "outside|diagonal", {Form::outside}, false},
      {"outside clue", "outside", {Form::outside}, false},
      {"white dot", "dot|kropki", mark(Form::edge, circle, false), false},
      {"black dot", "dot|kropki", mark(Form::edge, circle, true), false},
      {"dot", "dot", mark(Form::edge, circle, true), true},
      {"edge label", "x_|xs_|v_|vs_|xv|letter", mark(Form::edge, none, false), false},
      {"chevron", "between|separat|join|sign|symbol", {.form = Form::edge, .mark = none, .directed = true}, false},
      {"corner mark", "intersect|circle|quad", {Form::corner}, false},
      {"pointer", "arrow", mark(Form::cell, arrow, false), true},
      {"disc", "circle|disc", mark(Form::cell, circle, true), true},
      {"circle", "circle", mark(Form::cell, circle, false), true},
      {"square", "square", mark(Form::cell, square, true), true},
      {"frame", "square", mark(Form::cell, square, false), true},
      {"diamond", "diamond", mark(Form::cell, diamond, false), true},
      {"area", "shad|colo|region|area", {Form::shading}, true},
      {"cell label", "letter|symbol|clue|number", mark(Form::cell, none, false), false},
      {"rule", "", {Form::words}, false},
  });
  static_assert(traits.size() == static_cast<std::size_t>(Motif::words) + 1);
  return traits[static_cast<std::size_t>(motif)];
}

Motif motif_of(const Rule& rule) {
  const Look& look = rule.look;
  for (Motif motif{}; motif != Motif::words; motif = static_cast<Motif>(static_cast<int>(motif) + 1)) {
    const Look& own = traits_of(motif).look;
    if (own.form != look.form || own.start != look.start || own.end != look.end) continue;
    if (own.mark && (own.mark != look.mark.value_or(Mark::circle) || own.filled != look.filled)) continue;
    if (own.mark == Mark::none && (own.directed == true) != (look.directed == true)) continue;
    if (motif == Motif::diagonal ? bool(look.cells) : motif != Motif::outside_diagonal || rule.shape == Shape::diagonal)
      return motif;
  }
  return Motif::words;
}

Parts Sign::parts() const {
  Parts all = body;
  all.insert(all.end(), ends.begin(), ends.end());
  return all;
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
