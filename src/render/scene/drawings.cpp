#include "render/scene/drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/total.hpp"
#include "render/scene/figures.hpp"
#include "render/scene/tasks.hpp"
#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

bool is_shown(const Unknown& unknown) {
  return unknown.look.form ? unknown.look.form != Form::hidden : !unknown.helper;
}

// The pen of one unknown. Several run side by side, so that none hides another.
class Pencil {
 public:
  Pencil(Sketch& sketch, std::size_t index)
      : sketch_(sketch),
        index_(index),
        unknown_(sketch.puzzle().unknowns[index]),
        look_(look_of_unknown(sketch.puzzle(), index)) {
    constexpr std::array<Point, 5> shifts{{{0, 0}, {-0.07, 0.15}, {0.07, -0.15}, {0.15, 0.07}, {-0.15, -0.07}}};
    std::size_t lane = 0;
    for (const Unknown& other : std::span(sketch.puzzle().unknowns).first(index))
      lane += has_edges(other.form) && is_shown(other) && on_sides(other) == on_sides(unknown_) ? 1 : 0;
    shift_ = shifts.at(lane % shifts.size()) * (on_sides(unknown_) ? 0.55 : 1);
  }

  void solution(const NamedValues& values) {
    if (look_.form == Form::words) return say("•", look_.colour, listing(values));
    if (unknown_.form == Unknown::Form::per_edge) {
      edges(values.rows.front());
    } else if (is_line(unknown_.form) && (look_.form == Form::line || on_sides(unknown_))) {
      for (const Cells& piece : values.pieces) line(piece);
    } else {
      for (std::size_t at = 0; at < values.pieces.size(); ++at) area(values.pieces[at], at);
    }
  }

  void difference(const NamedValues& first, const NamedValues& second) {
    if (unknown_.form == Unknown::Form::per_edge && !is_walls(unknown_)) return other_values(first, second);
    const std::set<Stroke> ours = strokes_of(unknown_, first);
    const std::set<Stroke> theirs = strokes_of(unknown_, second);
    for (const Stroke& stroke : ours) {
      if (theirs.contains(stroke)) continue;
      segment(Plane::lines, stroke, {highlight + std::string("b0"), 0.34});
      say("━", highlight, fmt::format("Only the first solution has these parts of {}.", subject()));
    }
    for (const Stroke& stroke : theirs) {
      if (ours.contains(stroke)) continue;
      const Pen pen{alarm_red, 0.04};
      segment(Plane::overlay, stroke, pen, on_sides(unknown_) ? 1 : 0.5);
      if (unknown_.form == Unknown::Form::path) arrow(stroke, pen, 0.5);
      say("━", alarm_red, fmt::format("Only the second solution has these parts of {}.", subject()));
    }
    Cells cells;
    if (unknown_.partial)
      std::ranges::set_symmetric_difference(cells_in(first.pieces), cells_in(second.pieces), std::back_inserter(cells));
    for (const Cell cell : cells) {
      sketch_.shade(cell, alarm_red);
      say("■", alarm_red, "Only one of the solutions has this cell in a region.");
    }
  }

  void candidates(const LinkCandidates& found) {
    const std::string& colour = look_.colour;
    for (const auto& [cell, visit] : found.cells) {
      const Frequency frequency = frequency_of(visit);
      if (frequency == Frequency::in_some || unknown_.moves == Unknown::Moves::borders) continue;
      const bool is_certain = frequency == Frequency::in_all;
      if (is_certain) sketch_.shade(cell, pale(colour));
      if (!is_certain) sketch_.corner_label(cell, "×", colour);
      say(is_certain ? "■" : "×", is_certain ? pale(colour) : colour,
          fmt::format("These cells belong to {} in {} solution.", subject(), is_certain ? "every" : "no"));
    }
    const char* noun = is_line(unknown_.form) ? "Steps" : "Borders";
    for (const auto& [cells, link] : found.links) {
      const Stroke stroke = stroke_between(unknown_, cells.first, cells.second);
      const Frequency frequency = frequency_of(link);
      if (!unknown_.is_drawn() && !is_walls(unknown_)) {
        const auto values = each(link.possible, [](const Candidate& one) { return one.value; });
        draw_edge_label(sketch_, at(stroke.middle()), spell_total(Domain(values)), colour);
        say("1|2", colour, fmt::format("The values that {} takes in some solution.", subject()));
      } else if (frequency == Frequency::in_all) {
        segment(Plane::overlay, stroke, {on_sides(unknown_) ? colour : pale(colour), on_sides(unknown_) ? 0.09 : 0.13});
        say("━", colour, fmt::format("{} of {} in every solution.", noun, subject()));
      } else if (frequency == Frequency::in_some) {
        const Point step = (at(stroke.to) - at(stroke.from)) * 0.13;
        for (const double place : {-1.0, 0.0, 1.0})
          sketch_.disc(Plane::overlay, at(stroke.middle()) + step * place, 0.075, {.fill = colour});
        say("···", colour, fmt::format("{} of {} in some solutions.", noun, subject()));
      }
    }
  }

 private:
  static bool on_sides(const Unknown& unknown) {
    return !is_line(unknown.form) || unknown.moves == Unknown::Moves::borders;
  }

  Point at(Spot spot) const { return point_at(spot) + shift_; }
  void say(const char* key, const std::string& colour, const std::string& text) {
    sketch_.explain({key, colour, "", text});
  }

  std::string subject() const { return subject_of(sketch_.puzzle(), index_, "a "); }

  // `share` of its length, around its middle.
  void segment(Plane plane, const Stroke& stroke, const Pen& pen, double share = 1) {
    const Point half = (at(stroke.to) - at(stroke.middle())) * share;
    sketch_.add(plane, Polyline{{at(stroke.middle()) - half, at(stroke.middle()) + half}, pen});
  }

  void arrow(const Stroke& stroke, const Pen& pen, double reach) {
    const Point middle = at(stroke.middle());
    sketch_.arrowhead(Plane::overlay, at(stroke.from), middle + (at(stroke.to) - middle) * reach, 0.12, pen);
  }

  void end_mark(Mark mark, Point place, const std::string& colour) {
    if (mark == Mark::none || mark == Mark::arrow) return;
    const double size = on_sides(unknown_) ? 0.22 : mark == Mark::diamond ? 0.52 : 0.6;
    sketch_.add(Plane::overlay,
                Box{place, size, size, {.fill = colour}, mark == Mark::circle, mark == Mark::diamond ? 45.0 : 0});
  }

  void line(Cells cells) {
    if (unknown_.form == Unknown::Form::loop) cells.push_back(cells.front());
    const auto spots = each(cells, [&](Cell cell) { return spot_of(unknown_, cell); });
    const auto course = each(spots, [&](Spot spot) { return at(spot); });
    // Under digits it is pale, and the dots between cells stay on top.
    const Pen pen{on_sides(unknown_) ? look_.colour : pale(look_.colour) + "a0", on_sides(unknown_) ? 0.09
                                                                                 : look_.filled     ? 0.24
                                                                                                    : 0.14};
    sketch_.add(Plane::overlay, Polyline{course, pen});
    end_mark(look_.start, course.front(), pen.colour);
    end_mark(look_.end, course.back(), pen.colour);
    for (std::size_t step = 1; step < spots.size(); ++step) {
      if (*look_.directed || (look_.end == Mark::arrow && step + 1 == spots.size()))
        arrow({spots[step - 1], spots[step]}, {deep(look_.colour), 0.035}, 0.4);
    }
  }

  void area(Cells cells, std::size_t number) {
    std::ranges::sort(cells);
    const bool is_region = unknown_.form == Unknown::Form::regions;
    if (look_.form == Form::shading) {
      const bool is_tinted = is_region && !unknown_.partial && unknown_.look.colour.empty();
      for (const Cell cell : cells)
        sketch_.shade(cell, is_tinted ? region_tints.at(number % region_tints.size()) : look_.colour);
      if (is_region) sketch_.border(Plane::overlay, cells, 0, {deep(look_.colour), 0.035});
    } else if (look_.form == Form::cage) {
      const auto depth = static_cast<double>(sketch_.cage_depth(cells).value_or(0));
      sketch_.add(Plane::overlay, Outline{cells, 0.08 + 0.055 * depth, {look_.colour, 0.03}});
    } else if (look_.form == Form::cell) {
      for (const Cell cell : cells) draw_in_cell(sketch_, look_, cell, look_.label.value_or(""));
      if (is_region) sketch_.border(Plane::overlay, cells, 0, {look_.colour, 0.035});
    } else if (look_.form == Form::line) {
      for (const Cell cell : cells) {
        sketch_.disc(Plane::overlay, at(centre_spot(cell)), 0.3, {.fill = pale(look_.colour)});
        for (const Cell next : {cell + Step{0, 1}, cell + Step{1, 0}}) {
          if (std::ranges::binary_search(cells, next))
            segment(Plane::overlay, {centre_spot(cell), centre_spot(next)}, {pale(look_.colour), 0.14});
        }
      }
    } else {
      for (const std::vector<Point>& corners : trace_border(cells, 0))
        sketch_.add(Plane::overlay,
                    Polyline{each(corners, [&](Point corner) { return corner + shift_; }), {look_.colour, 0.08}});
    }
  }

  // Only a number shows a value other than 0 and 1.
  void edges(const std::vector<int>& values) {
    const bool is_stroke = look_.form == Form::wall || look_.form == Form::line;
    const bool is_numbered = !is_walls(unknown_) || (look_.label && !look_.label->empty());
    for (std::size_t entry = 0; entry < values.size(); ++entry) {
      const auto& [a, b] = unknown_.edges[entry];
      const Stroke side = stroke_between(unknown_, a, b);
      if (values[entry] == 0 && (is_stroke || is_walls(unknown_))) continue;
      if (look_.form == Form::wall) segment(Plane::overlay, side, {look_.colour, 0.1});
      if (look_.form == Form::line)
        segment(Plane::overlay, {centre_spot(a), centre_spot(b)}, {pale(look_.colour), 0.14});
      if (is_numbered) {
        const std::string label = fill_in(look_.label.value_or("{}"), sketch_.puzzle(), {.arguments = {values[entry]}});
        draw_edge_label(sketch_, at(side.middle()), label, look_.colour);
      } else if (!is_stroke) {
        const Pen pen{look_.colour, 0.025, look_.filled ? look_.colour : white};
        const bool is_round = look_.mark != Mark::square && look_.mark != Mark::diamond;
        sketch_.add(Plane::marks,
                    Box{at(side.middle()), 0.22, 0.22, pen, is_round, look_.mark == Mark::diamond ? 45.0 : 0});
      }
    }
    if (!look_.wording.empty() || (unknown_.look.form && !sketch_.puzzle().shown.rules.empty())) return;
    say(key_of(look_), look_.colour,
        is_numbered ? fmt::format("The numbers between cells show {}.", unknown_.name)
                    : fmt::format("{} is 1 here, and 0 between other cells.", unknown_.name));
  }

  void other_values(const NamedValues& first, const NamedValues& second) {
    for (std::size_t entry = 0; entry < unknown_.edges.size(); ++entry) {
      const int value = second.rows.front()[entry];
      if (value == first.rows.front()[entry]) continue;
      const Stroke side = stroke_between(unknown_, unknown_.edges[entry].first, unknown_.edges[entry].second);
      draw_edge_label(sketch_, at(side.middle()) + (at(side.to) - at(side.from)) * 0.28, std::to_string(value),
                      alarm_red);
      say("1", alarm_red, fmt::format("The value of {} in the second solution, where it differs.", unknown_.name));
    }
  }

  std::string listing(const NamedValues& values) const {
    auto parts =
        each(values.pieces, [](const Cells& piece) { return fmt::to_string(fmt::join(names_of(piece), " ")); });
    for (std::size_t entry = 0; entry < values.edges.size(); ++entry) {
      const auto& [a, b] = values.edges[entry];
      parts.push_back(fmt::format("{} {}: {}", to_string(a), to_string(b), values.rows.front()[entry]));
    }
    return fmt::format("{} = {}", unknown_.name, fmt::join(parts, " / "));
  }

  Sketch& sketch_;
  std::size_t index_;
  const Unknown& unknown_;
  Look look_;
  Point shift_;
};

}  // namespace

std::size_t drawings_before(const Puzzle& puzzle, std::size_t index) {
  const auto is_drawing = [](const Unknown& other) { return has_edges(other.form) && other.look.form != Form::hidden; };
  return static_cast<std::size_t>(std::ranges::count_if(std::span(puzzle.unknowns).first(index), is_drawing));
}

const char* key_of(const Look& look) {
  switch (*look.form) {
    case Form::line:
      return "━";
    case Form::wall:
      return "┃";
    case Form::cage:
      return "⬚";
    case Form::shading:
      return "■";
    default:
      return "•";
  }
}

void draw_edge_label(Sketch& sketch, Point middle, const std::string& label, const std::string& colour) {
  const double size = std::min(0.2, 0.6 / std::max(1.0, text_width(label, 1)));
  sketch.add(Plane::marks,
             Box{middle, std::max(0.24, text_width(label, size) + 0.08), 0.24, {colour, 0.015, white}, true});
  sketch.add(Plane::labels, Text{middle, label, size, deep(colour)});
}

void draw_drawing(Sketch& sketch, std::size_t index, const NamedValues& first, const NamedValues& second) {
  const Unknown& unknown = sketch.puzzle().unknowns[index];
  const bool differs = !unknown.helper && first.rows != second.rows;
  if (!differs && !is_shown(unknown)) return;
  Pencil pencil(sketch, index);
  pencil.solution(first);
  if (differs) pencil.difference(first, second);
}

void draw_link_candidates(Sketch& sketch, const LinkCandidates& candidates) {
  if (is_shown(sketch.puzzle().unknowns[candidates.index])) Pencil(sketch, candidates.index).candidates(candidates);
}

}  // namespace satoku::scene
