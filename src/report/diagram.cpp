// Unlike the boxes of a grid, a drawing may use any gap, so every gap has room:
//
//   1->-2   3        +-------+---+
//         \>         | 1   2 | 3 |
//   3   1   2        +---+   +---+
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <vector>

#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/strokes.hpp"
#include "puzzle/total.hpp"
#include "report/grid.hpp"

namespace satoku {
namespace {

// What is written later covers what was there.
class Canvas {
 public:
  // There is room for a text of this width, in brackets, at every other spot.
  Canvas(const Geometry& geometry, std::size_t width)
      : pitch_(width + 1),
        lines_(static_cast<std::size_t>(2 * geometry.height + 1),
               std::string(static_cast<std::size_t>(2 * geometry.width + 3) * pitch_, ' ')) {}

  void write(Spot spot, const std::string& text) {
    line(spot).replace(column(spot) - text.size() / 2, text.size(), text);
  }

  // Requires that nothing is written over a text that differs.
  void write(Spot spot, const std::string& text, bool differs) {
    write(spot, differs ? '[' + text + ']' : text);
    if (differs) bracketed_[spot] = text.size() + 2;
  }

  void draw(const Stroke& stroke, bool directed) {
    const auto [from, to] = stroke;
    const bool rightwards = from.x < to.x;
    if (from.y == to.y) {
      write(stroke.middle(), std::string(2 * pitch_ - 1, '-'));
      if (directed) write(stroke.middle(), rightwards ? ">" : "<");
    } else if (from.x == to.x) {
      write(stroke.middle(), !directed ? "|" : from.y < to.y ? "v" : "^");
    } else {
      write(stroke.middle(), !directed ? slant(stroke) : rightwards ? ' ' + slant(stroke) + '>' : '<' + slant(stroke));
    }
  }

  // With a joint at both ends, as the frame of a grid has them.
  void draw_borders(const std::set<Stroke>& strokes) {
    for (const Stroke& stroke : strokes) {
      draw(stroke, false);
      const char plain = stroke.from.y == stroke.to.y ? '-' : '|';
      for (const Spot end : {stroke.from, stroke.to}) {
        char& joint = line(end)[column(end)];
        joint = joint == ' ' || joint == plain ? plain : '+';
      }
    }
  }

  // So that a lone stroke can be placed.
  void mark_corners(const Geometry& geometry) {
    for (const Cell cell : geometry.cells()) {
      const auto [y, x] = centre_spot(cell);
      for (const Spot corner : {Spot{y - 1, x - 1}, Spot{y - 1, x + 1}, Spot{y + 1, x - 1}, Spot{y + 1, x + 1}})
        write(corner, "+");
    }
  }

  static std::string slant(const Stroke& stroke) {
    return (stroke.from.x < stroke.to.x) == (stroke.from.y < stroke.to.y) ? "\\" : "/";
  }

  // Under the unknown's name and a caption.
  std::string finish(const Unknown& unknown, const std::string& caption, const Palette& palette = {}) {
    std::size_t margin = pitch_;  // a text on the left border may reach beyond it
    for (const std::string& one : lines_) margin = std::min(margin, one.find_first_not_of(' '));
    for (const auto& [spot, size] : bracketed_) {
      const std::size_t start = column(spot) - size / 2;
      line(spot).replace(start, size, palette.paint(Tone::notable, line(spot).substr(start, size)));
    }
    std::string all = fmt::format("{}: {}\n", title_of(unknown.name, unknown.helper), caption);
    for (const std::string& padded : lines_) {
      const std::string trimmed = boost::trim_right_copy(padded.substr(margin));
      if (!trimmed.empty() || (&padded != &lines_.front() && &padded != &lines_.back())) all += trimmed + '\n';
    }
    return all;
  }

 private:
  std::string& line(Spot spot) { return lines_.at(static_cast<std::size_t>(spot.y)); }
  std::size_t column(Spot spot) const { return static_cast<std::size_t>(spot.x + 1) * pitch_; }

  std::size_t pitch_;
  std::vector<std::string> lines_;
  std::map<Spot, std::size_t, std::greater<>> bracketed_;  // their sizes, from the right, since paint takes room
};

std::size_t widest_of(const Domain& values) {
  return std::max(fmt::formatted_size("{}", values.min()), fmt::formatted_size("{}", values.max()));
}

std::string edge_values_text(const Unknown& unknown, const Geometry& geometry, const NamedValues& values,
                             const NamedValues* other, const Palette& palette) {
  Canvas canvas(geometry, widest_of(unknown.domain));
  for (const Cell cell : geometry.cells()) canvas.write(centre_spot(cell), ".");
  for (std::size_t at = 0; at < unknown.edges.size(); ++at) {
    const int value = values.rows.front()[at];
    canvas.write(stroke_between(unknown, unknown.edges[at].first, unknown.edges[at].second).middle(),
                 fmt::to_string(value), other != nullptr && other->rows.front()[at] != value);
  }
  return canvas.finish(unknown, "a dot is a cell", palette);
}

// The centres of the cells that a differing stroke joins or parts, or that only one drawing covers.
std::set<Spot> differing_spots(const Unknown& unknown, const NamedValues& first, const NamedValues& second) {
  std::set<Spot> spots;
  std::vector<Stroke> strokes;
  std::ranges::set_symmetric_difference(strokes_of(unknown, first), strokes_of(unknown, second),
                                        std::back_inserter(strokes));
  for (const Stroke& stroke : strokes) {
    const auto [y, x] = stroke.middle();
    if (stroke.from.x % 2 == 1) {
      spots.insert({stroke.from, stroke.to});
    } else {
      spots.insert({{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
    }
  }
  for (const Cell cell : covered_by_one(unknown, first, second)) spots.insert(centre_spot(cell));
  return spots;
}

std::string caption_of(const Unknown& unknown, const std::vector<Cells>& pieces) {
  if (unknown.form == Unknown::Form::per_edge) return "a line is 1";
  if (unknown.form == Unknown::Form::regions)
    return counted(pieces.size(), "region") + (unknown.partial ? "; a dot is in none" : "");
  if (unknown.several || pieces.size() != 1)
    return counted(pieces.size(), unknown.form == Unknown::Form::path ? "path" : "loop");
  const Cells& line = pieces.front();
  const bool on_borders = unknown.moves == Unknown::Moves::borders;
  if (unknown.form == Unknown::Form::loop) return "a loop of " + counted(line.size(), on_borders ? "side" : "cell");
  if (on_borders) return "a path of " + counted(line.size() - 1, "side");
  return fmt::format("a path of {} from {} to {}", counted(line.size(), "cell"), to_string(line.front()),
                     to_string(line.back()));
}

std::string edge_candidates_text(const Unknown& unknown, const Geometry& geometry, const LinkCandidates& candidates) {
  // As in pencil marks, but a wide range would take a whole line.
  const auto spell = [&](const std::vector<int>& values) {
    return widest_of(unknown.domain) == 1 || values.empty() ? fmt::to_string(fmt::join(values, ""))
                                                            : spell_total(Domain(values));
  };
  std::map<Spot, std::string> marks;
  std::size_t width = 1;
  for (const auto& [cells, link] : candidates.links) {
    std::string& text = marks[stroke_between(unknown, cells.first, cells.second).middle()];
    text = spell(link.values());
    if (!link.undecided.empty()) text += '(' + spell(link.undecided) + ')';
    width = std::max(width, text.size() / 2 + 1);
  }
  Canvas canvas(geometry, width);
  for (const Cell cell : geometry.cells()) canvas.write(centre_spot(cell), ".");
  for (const auto& [spot, text] : marks) canvas.write(spot, text);
  return canvas.finish(unknown, "a dot is a cell");
}

}  // namespace

std::string title_of(const std::string& name, bool is_helper) {
  return harmless(name) + (is_helper ? " (helper)" : "");
}

std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const ValueRows& digits,
                         const NamedValues& values, const NamedValues* other, const Palette& palette) {
  if (!unknown.is_drawn() && !is_walls(unknown)) return edge_values_text(unknown, geometry, values, other, palette);
  Canvas canvas(geometry, widest_of(geometry.digits));
  if (unknown.form == Unknown::Form::regions) {
    canvas.draw_borders(strokes_of(unknown, values));
  } else {
    if (is_walls(unknown) || unknown.moves == Unknown::Moves::borders) canvas.mark_corners(geometry);
    for (const Stroke& stroke : strokes_of(unknown, values)) canvas.draw(stroke, unknown.form == Unknown::Form::path);
  }
  const std::set<Spot> differing = other == nullptr ? std::set<Spot>() : differing_spots(unknown, values, *other);
  const std::set<Cell> covered = cells_in(values.pieces);
  for (const Cell cell : geometry.cells()) {
    const int digit = entry_at(digits, cell);
    const bool is_blank =
        (unknown.partial && !covered.contains(cell)) || (geometry.may_be_empty && digit == empty_value);
    const std::string text = is_blank ? "." : fmt::to_string(digit);
    canvas.write(centre_spot(cell), text, differing.contains(centre_spot(cell)));
  }
  return canvas.finish(unknown, caption_of(unknown, values.pieces), palette);
}

std::string draw_diagram(const Unknown& unknown, const Geometry& geometry, const LinkCandidates& candidates) {
  if (!unknown.is_drawn() && !is_walls(unknown)) return edge_candidates_text(unknown, geometry, candidates);
  const auto is_open = [](const auto& entry) { return frequency_of(entry.second) == Frequency::undecided; };
  const bool has_open =
      std::ranges::any_of(candidates.cells, is_open) || std::ranges::any_of(candidates.links, is_open);
  Canvas canvas(geometry, has_open || unknown.moves == Unknown::Moves::kings ? 2 : 1);
  if (!is_line(unknown.form)) canvas.mark_corners(geometry);

  std::map<Spot, std::string> marks;
  std::map<Spot, bool> doubts;  // whether it is undecided; two diagonals may share a spot
  for (const auto& [cells, link] : candidates.links) {
    const Stroke stroke = stroke_between(unknown, cells.first, cells.second);
    const Frequency frequency = frequency_of(link);
    if (frequency == Frequency::in_all) canvas.draw(stroke, false);
    if (frequency == Frequency::in_all || frequency == Frequency::in_none) continue;
    const bool is_diagonal = stroke.from.x != stroke.to.x && stroke.from.y != stroke.to.y;
    const std::string sign = !is_diagonal ? "?" : doubts.contains(stroke.middle()) ? "X" : Canvas::slant(stroke);
    const bool is_undecided = doubts[stroke.middle()] |= frequency == Frequency::undecided;
    marks[stroke.middle()] = is_undecided ? '(' + sign + ')' : is_diagonal ? ' ' + sign + '?' : sign;
  }
  for (const auto& [spot, mark] : marks) canvas.write(spot, mark);
  for (const auto& [cell, visit] : candidates.cells) {
    constexpr std::array signs{"#", "o", ".", "(o)"};
    canvas.write(spot_of(unknown, cell), signs.at(static_cast<std::size_t>(frequency_of(visit))));
  }

  const std::string key =
      fmt::format("# is always {}, o sometimes, . never; ", unknown.partial ? "covered" : "visited");
  const char* noun = is_line(unknown.form) ? "step" : unknown.is_drawn() ? "border" : "1";
  return canvas.finish(unknown, fmt::format("{}a line is a certain {}, and ? a possible one",
                                            candidates.cells.empty() ? "" : key, noun));
}

}  // namespace satoku
