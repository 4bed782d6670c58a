#include "recognize/signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "render/scene/colour.hpp"

namespace satoku::recognize {

MotifWords words_for(Motif motif) {
  constexpr auto words = std::to_array<MotifWords>({
      {"thermometer", "line start circle filled undirected", true},
      {"pill arrow", "line end arrow", true},
      {"arrow", "line start circle end arrow", true},
      {"circled line", "line start circle end circle undirected", true},
      {"diamond line", "line start diamond end diamond undirected", true},
      {"diagonal", "line undirected", false},
      {"line", "line undirected", true},
      {"wall", "wall", true},
      {"cage", "cage", false},
      {"diagonal clue", "outside", false},
      {"outside clue", "outside", false},
      {"white dot", "edge shape circle hollow color black", false},
      {"black dot", "edge shape circle filled color black", false},
      {"dot", "edge shape circle filled", true},
      {"edge label", "edge shape none", false},
      {"chevron", "edge directed", false},
      {"corner mark", "corner", false},
      {"pointer", "cell directed", true},
      {"disc", "cell shape circle filled", true},
      {"circle", "cell shape circle hollow", true},
      {"square", "cell shape square filled", true},
      {"frame", "cell shape square hollow", true},
      {"diamond", "cell shape diamond", true},
      {"area", "shading", true},
      {"cell label", "cell shape none", false},
      {"rule", "words", false},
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

std::vector<Sign> find_signs(const Puzzle& puzzle) {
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

Cell cell_at(Point point) {
  return {static_cast<int>(std::floor(point.y)) + 1, static_cast<int>(std::floor(point.x)) + 1};
}

double length_of(Point vector) { return std::hypot(vector.x, vector.y); }

Step heading_of(Point vector) {
  const double least = length_of(vector) * std::sin(std::numbers::pi / 8);
  const auto sign = [&](double part) { return std::abs(part) <= least ? 0 : part > 0 ? 1 : -1; };
  return {sign(vector.y), sign(vector.x)};
}

bool shows(const std::string& colour) { return !colour.empty() && scene::colour_name(colour) != "white"; }

}  // namespace satoku::recognize
