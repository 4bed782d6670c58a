// Whether `draw` can show signs just as they are.
#include <algorithm>
#include <cmath>

#include "puzzle/adjacency.hpp"
#include "puzzle/colour.hpp"
#include "recognize/clues.hpp"

namespace satoku::recognize {
namespace {

constexpr double unseen_length = 0.03;  // in cells
constexpr std::size_t longest_text = 8;

bool is_at(Point point, Point place) { return length_of(point - place) < unseen_length; }

// A round or square mark of the size that ours have, in the middle of its cells.
bool is_usual_mark(const Artwork& art, const Sign& sign, const Look& look) {
  const auto [least, most] = look.form == Form::cell ? std::pair(0.55, 0.92) : std::pair(0.15, 0.4);
  const Point middle = (centre(sign.cells.front()) + centre(sign.cells.back())) * 0.5;
  const bool has_own_rim = look.filled && shows(art.ink) && look.form == Form::cell && on_paper(art.ink) != sign.ink;
  return (art.kind == Artwork::Kind::oval) == (look.mark == Mark::circle) && is_at(art.points.front(), middle) &&
         std::abs(art.width - art.height) < unseen_length && art.width > least && art.width < most && !has_own_rim &&
         shows(art.fill) == look.filled &&
         (look.form != Form::cell || !look.filled || colour_name(sign.ink) != "black");
}

bool is_drawable(const Sign& sign, const Puzzle& puzzle) {
  const std::vector<Artwork>& artwork = puzzle.shown.artwork;
  const Artwork& first = artwork[sign.body.front()];
  const Look& look = traits_of(sign.motif).look;
  const auto all_parts = [&](auto holds) {
    return std::ranges::all_of(sign.body, [&](std::size_t part) { return holds(artwork[part]); });
  };
  const auto is_centre = [](Point point) { return is_at(point, centre(cell_at(point))); };
  switch (sign.motif) {
    case Motif::cage:
      return sign.body.size() == 1 && sign.label == first.text;
    case Motif::shading:
      return all_parts([](const Artwork& art) { return art.text.empty(); });
    case Motif::line:
      return sign.label.empty() && is_kings_path(sign.cells) && all_parts([&](const Artwork& art) {
               return art.kind == Artwork::Kind::line && std::ranges::all_of(art.points, is_centre);
             });
    case Motif::outside:
    case Motif::edge_label:
      return sign.body.size() == 1 && sign.label == first.text && sign.label.size() <= longest_text &&
             first.angle == 0 && !shows(first.ink) && !shows(first.fill);
    default:
      return look.mark >= Mark::circle && look.mark <= Mark::diamond && sign.body.size() == 1 && sign.label.empty() &&
             is_usual_mark(first, sign, look);
  }
}

}  // namespace

std::optional<Look> look_of(const Signs& signs, const Puzzle& puzzle) {
  const Sign& first = *signs.front();
  Look look = traits_of(first.motif).look;
  const auto body = [&](const Sign& sign) -> const Artwork& { return puzzle.shown.artwork[sign.body.front()]; };
  const auto is_like_first = [&](const Sign* sign) {
    const bool is_same_size =
        look.mark <= Mark::none || std::abs(body(*sign).width - body(first).width) < unseen_length;
    return is_drawable(*sign, puzzle) && is_same_size && style_of(*sign, puzzle) == style_of(first, puzzle) &&
           sign->ink == first.ink && (first.label.empty() || body(*sign).text_ink == body(first).text_ink);
  };
  if (!std::ranges::all_of(signs, is_like_first)) return std::nullopt;
  look = style_of(first, puzzle).applied_to(look);
  if (look.form == Form::edge) {
    const std::string ink = look.filled ? first.ink : look.mark == Mark::none ? body(first).text_ink : body(first).ink;
    look.colour = shows(ink) ? on_paper(ink) : "#000000";
  }
  if (!first.label.empty()) look.label = "{}";
  return look;
}

}  // namespace satoku::recognize
