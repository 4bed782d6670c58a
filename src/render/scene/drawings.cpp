#include "render/scene/drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/total.hpp"
#include "render/scene/figures.hpp"
#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

bool is_shown(const Unknown& unknown) {
  return unknown.look.form ? unknown.look.form != Form::hidden : !unknown.helper;
}

std::string listing(const NamedValues& values) {
  auto parts = each(values.pieces, [](const Cells& piece) { return fmt::to_string(fmt::join(names_of(piece), " ")); });
  for (const auto& [a, b] : values.edges)
    parts.push_back(fmt::format("{} {}: {}", to_string(a), to_string(b), values.rows.front()[parts.size()]));
  for (std::vector<int> row : has_edges(values.form) ? ValueRows() : values.rows) {
    std::erase(row, no_cell);
    parts.push_back(fmt::to_string(fmt::join(row, " ")));
  }
  return fmt::format("{} = {}", values.name, fmt::join(parts, " / "));
}

// Where the values are not just "some" and "none", a shading gives each a tint, a border and its number.
void draw_unknown(Sketch& sketch, const Unknown& unknown, const ValueRows& rows) {
  const Geometry& geometry = sketch.puzzle().geometry;
  const Domain& values = unknown.domain;
  Look look = unknown.look;
  const bool is_shading = look.form != Form::wall && look.form != Form::cell;
  const bool is_tinted = is_shading && values.size() != 2 && !(look.form && values.contains(0));
  const int blank = values.contains(0) || !is_shading ? 0 : values.min();
  if (look.colour.empty()) look.colour = is_tinted ? region_tints[0] : look.form == Form::wall ? black : "#2e8b57";
  if (!look.mark) look.mark = look.label ? Mark::none : Mark::circle;

  std::map<int, Cells> classes;
  for (const Cell cell : geometry.cells()) classes[entry_at(rows, cell)].push_back(cell);
  for (const auto& [value, cells] : classes) {
    if (look.form == Form::wall) sketch.border(Plane::overlay, cells, 0, {look.colour, 0.06});
    if (is_tinted) sketch.border(Plane::overlay, cells, 0, {black, geometry.boxes.empty() ? 0.047 : 0.016});
    for (const Cell cell : cells) {
      if (is_tinted) {
        sketch.shade(cell, region_tints.at(values.rank(value) % region_tints.size()));
        sketch.add(Plane::labels, Text{centre(cell) + Point{0.32, 0.34}, std::to_string(value), 0.16, "#555555"});
      } else if (value != blank && is_shading) {
        sketch.shade(cell, look.colour);
      } else if (value != blank && look.form == Form::cell) {
        draw_in_cell(sketch, look, cell, fill_in(look.label.value_or(""), sketch.puzzle(), {.arguments = {value}}));
      }
    }
  }
  if (look.wording.empty() &&
      (!look.form || sketch.puzzle().shown.rules.empty())) {  // else the puzzle's own text says it
    const std::string text = is_tinted
                                 ? fmt::format("The tints, and the numbers at the bottom right, show {}.", unknown.name)
                             : look.form == Form::wall ? fmt::format("{} differs across a heavy line.", unknown.name)
                             : values.size() == 2 && blank == values.min()
                                 ? fmt::format("{} is {} here, and {} elsewhere.", unknown.name, values.max(), blank)
                                 : fmt::format("{} is {} only where there is no mark.", unknown.name, blank);
    sketch.explain({is_shading ? "■" : look.form == Form::wall ? "┃" : "○", look.colour, text});
  }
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
    if (look_.form == Form::words) return sketch_.explain({"•", look_.colour, listing(values)});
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
      sketch_.explain({"━", highlight, fmt::format("Only the first solution has these parts of {}.", subject())});
    }
    for (const Stroke& stroke : theirs) {
      if (ours.contains(stroke)) continue;
      const Pen pen{alarm_red, 0.04};
      segment(Plane::overlay, stroke, pen, on_sides(unknown_) ? 1 : 0.5);
      if (unknown_.form == Unknown::Form::path) arrow(stroke, pen, 0.5);
      sketch_.explain({"━", alarm_red, fmt::format("Only the second solution has these parts of {}.", subject())});
    }
    for (const Cell cell : covered_by_one(unknown_, first, second)) {
      sketch_.shade(cell, alarm_red);
      sketch_.explain({"■", alarm_red, "Only one of the solutions has this cell in a region."});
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
      sketch_.explain(
          {is_certain ? "■" : "×", is_certain ? pale(colour) : colour,
           fmt::format("These cells belong to {} in {} solution.", subject(), is_certain ? "every" : "no")});
    }
    const char* noun = is_line(unknown_.form) ? "Steps" : "Borders";
    for (const auto& [cells, link] : found.links) {
      const Stroke stroke = stroke_between(unknown_, cells.first, cells.second);
      const Frequency frequency = frequency_of(link);
      if (!unknown_.is_drawn() && !is_walls(unknown_)) {
        draw_edge_label(sketch_, at(stroke.middle()), spell_total(Domain(link.values())), colour);
        sketch_.explain({"1|2", colour, fmt::format("The values that {} takes in some solution.", subject())});
      } else if (frequency == Frequency::in_all) {
        segment(Plane::overlay, stroke, {on_sides(unknown_) ? colour : pale(colour), on_sides(unknown_) ? 0.09 : 0.13});
        sketch_.explain({"━", colour, fmt::format("{} of {} in every solution.", noun, subject())});
      } else if (frequency == Frequency::in_some) {
        const Point step = (at(stroke.to) - at(stroke.from)) * 0.13;
        for (const double place : {-1.0, 0.0, 1.0})
          sketch_.disc(Plane::overlay, at(stroke.middle()) + step * place, 0.075, {.fill = colour});
        sketch_.explain({"···", colour, fmt::format("{} of {} in some solutions.", noun, subject())});
      }
    }
  }

 private:
  static bool on_sides(const Unknown& unknown) {
    return !is_line(unknown.form) || unknown.moves == Unknown::Moves::borders;
  }

  Point at(Spot spot) const { return point_at(spot) + shift_; }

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
    sketch_.explain({form_words(*look_.form).key, look_.colour,
                     is_numbered ? fmt::format("The numbers between cells show {}.", unknown_.name)
                                 : fmt::format("{} is 1 here, and 0 between other cells.", unknown_.name)});
  }

  void other_values(const NamedValues& first, const NamedValues& second) {
    for (std::size_t entry = 0; entry < unknown_.edges.size(); ++entry) {
      const int value = second.rows.front()[entry];
      if (value == first.rows.front()[entry]) continue;
      const Stroke side = stroke_between(unknown_, unknown_.edges[entry].first, unknown_.edges[entry].second);
      draw_edge_label(sketch_, at(side.middle()) + (at(side.to) - at(side.from)) * 0.28, std::to_string(value),
                      alarm_red);
      sketch_.explain(
          {"1", alarm_red, fmt::format("The value of {} in the second solution, where it differs.", unknown_.name)});
    }
  }

  Sketch& sketch_;
  std::size_t index_;
  const Unknown& unknown_;
  Look look_;
  Point shift_;
};

}  // namespace

void draw_edge_label(Sketch& sketch, Point middle, const std::string& label, const std::string& colour) {
  const double size = std::min(0.2, 0.6 / std::max(1.0, text_width(label, 1)));
  sketch.add(Plane::marks,
             Box{middle, std::max(0.24, text_width(label, size) + 0.08), 0.24, {colour, 0.015, white}, true});
  sketch.add(Plane::labels, Text{middle, label, size, deep(colour)});
}

// Unless the setter has drawn one, the first unknown with a value for each cell colours the grid.
void draw_unknowns(Sketch& sketch, const SolutionView& first, const SolutionView& second) {
  const Puzzle& puzzle = sketch.puzzle();
  const auto is_drawn = [](const Unknown& unknown) {
    return !has_edges(unknown.form) && unknown.look.form > Form::words;
  };
  bool is_coloured = std::ranges::any_of(puzzle.unknowns, is_drawn);
  for (std::size_t i = 0; i < puzzle.unknowns.size(); ++i) {
    const Unknown& unknown = puzzle.unknowns[i];
    const NamedValues& ours = first.unknowns[i];
    const NamedValues& theirs = second.unknowns[i];
    const bool differs = !unknown.helper && ours.rows != theirs.rows;
    if (!differs && !is_shown(unknown)) continue;
    if (has_edges(unknown.form)) {
      Pencil(sketch, i).solution(ours);
      if (differs) Pencil(sketch, i).difference(ours, theirs);
      continue;
    }
    const bool covers_grid = unknown.height == puzzle.geometry.height && unknown.width == puzzle.geometry.width;
    if (covers_grid && (is_drawn(unknown) || (!unknown.look.form && !std::exchange(is_coloured, true)))) {
      draw_unknown(sketch, unknown, ours.rows);
      for (const Cell cell : puzzle.geometry.cells()) {
        if (!differs || entry_at(ours.rows, cell) == entry_at(theirs.rows, cell)) continue;
        sketch.border(Plane::overlay, {cell}, 0.04, {alarm_red, 0.03});
        sketch.explain({"□", alarm_red, unknown.name + " differs here."});
      }
    } else {
      sketch.explain({"•", pencil_blue, listing(ours)});
    }
    if (differs) sketch.explain({"•", alarm_red, "In the second solution, " + listing(theirs)});
  }
}

void draw_link_candidates(Sketch& sketch, const LinkCandidates& candidates) {
  if (is_shown(sketch.puzzle().unknowns[candidates.index])) Pencil(sketch, candidates.index).candidates(candidates);
}

}  // namespace satoku::scene
