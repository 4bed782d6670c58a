#include "render/scene/figures.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "puzzle/direction.hpp"
#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

constexpr std::size_t longest_label = 16;  // in bytes; more would not be legible in a corner

void draw_mark(Sketch& sketch, Plane plane, Mark mark, Point middle, double size, const Pen& pen) {
  if (mark == Mark::circle || mark == Mark::pill) sketch.disc(plane, middle, size, pen);
  if (mark == Mark::square) sketch.add(plane, Box{middle, size * 0.94, size * 0.94, pen});
  if (mark == Mark::diamond) sketch.add(plane, Box{middle, size * 0.82, size * 0.82, pen, false, 45});
}

std::string arrow_glyph(Cell from, Cell to) {
  constexpr std::array glyphs{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  const Step step = step_between(from, to);
  const int index = 4 + 3 * std::clamp(step.rows, -1, 1) + std::clamp(step.columns, -1, 1);
  return glyphs.at(static_cast<std::size_t>(index));
}

// One clue. A figure is false, and draws nothing, if the cells do not suit it or it has no room.
class Painter {
 public:
  Painter(Sketch& sketch, const Kind& kind, const Item& item)
      : sketch_(sketch),
        kind_(kind),
        look_(kind.look),
        clue_(item.clue),
        index_(static_cast<std::size_t>(&item - kind.items.data())),
        groups_(look_.cells ? look_.cells(sketch.puzzle().geometry) : clue_.groups),
        cells_(board_cells({.groups = groups_})),
        text_(fill_in(*look_.label, sketch.puzzle(), clue_)) {
    if (text_.size() > longest_label && text_ != look_.label) {
      text_.clear();
      settle_for(Fit::partial);
    }
    label_ = text_ + kind.sign + kind.layer_mark;
  }

  Fit draw() {
    if (look_.form == Form::words) return Fit::usual;
    if (cells_.empty()) return Fit::partial;
    if (!names_unknown(clue_) && figure()) return fit_;
    groups_ = {cells_};
    return cage() ? Fit::partial : Fit::missing;
  }

 private:
  bool figure() {
    switch (*look_.form) {
      case Form::digit:
        return digit();
      case Form::cell:
        return cell_marks();
      case Form::shading:
        return shading();
      case Form::edge:
        return edge_mark();
      case Form::wall:
        return wall();
      case Form::corner:
        return corner_mark();
      case Form::line:
        return lines();
      case Form::outside:
        return outside();
      default:
        return cage();
    }
  }

  void settle_for(Fit fit) { fit_ = std::max(fit_, fit); }

  // For a figure that shows only which cells there are.
  void show_as_set(bool order_shows) {
    if ((*look_.directed && !order_shows) || std::ranges::any_of(groups_, has_repeat)) settle_for(Fit::partial);
  }

  void tie() {
    label_ += sketch_.next_tie();
    settle_for(Fit::adapted);
  }

  bool digit() {
    const auto* values = std::get_if<Domain>(&clue_.arguments.front());
    const bool is_digit = values != nullptr && values->fixed() && label_ == text_;
    if (is_digit && sketch_.puzzle().geometry.may_be_empty && values->min() == empty_value) {
      sketch_.claim_middle(cells_.front());
      sketch_.add(Plane::labels, Text{centre(cells_.front()), "×", 0.53, "#888888"});
      sketch_.explain({"×", "#888888", "A cell with a large grey cross stays empty."});
    } else if (is_digit && sketch_.claim_middle(cells_.front())) {
      sketch_.add(Plane::labels, Text{centre(cells_.front()) + Point{0, 0.03}, text_, 0.53, look_.colour});
    } else {
      sketch_.corner_label(cells_.front(), kind_.sign + kind_.layer_mark + "=" + text_, look_.colour);
      settle_for(Fit::adapted);
    }
    return true;
  }

  // A directed clue is an arrow in its first cell, which points at the other cell or along the ray.
  bool cell_marks() {
    if (*look_.directed && (clue_.step != Step{} || (cells_.size() == 2 && is_kings_path(cells_)))) {
      const Point from = centre(cells_.front());
      const Point out = vector_of(clue_.step != Step{} ? clue_.step : step_between(cells_[0], cells_[1]));
      const Point tip = from + out * 0.43;
      const Pen pen{deep(look_.colour), 0.035};
      sketch_.add(Plane::marks, Polyline{{tip - heading(from, tip) * 0.2, tip}, pen});
      sketch_.arrowhead(Plane::marks, from, tip, 0.1, pen);
      cells_.resize(1);
    } else {
      show_as_set(cells_.size() == 1);
    }
    if (look_.together && kind_.items.size() > 1) tie();
    for (const Cell cell : cells_) draw_in_cell(sketch_, look_, cell, label_);
    return true;
  }

  bool are_copies() const {
    const Cells& first = groups_.front();
    return groups_.size() > 1 && std::ranges::all_of(groups_, [&](const Cells& copy) {
             const Step shift = step_between(first.front(), copy.front());
             return std::ranges::equal(first, copy, [&](Cell from, Cell to) { return from + shift == to; });
           });
  }

  bool shading() {
    constexpr std::array tints{"#26a6c4", "#d8569b", "#58a832", "#8a63d2", "#e2702a"};
    const bool is_one_of_many = look_.together && kind_.items.size() > 1;
    const std::size_t turn = is_one_of_many ? index_ % (tints.size() + 1) : 0;
    const std::string colour = turn == 0 ? look_.colour : tints.at(turn - 1);
    show_as_set(look_.together && are_copies());
    if (is_one_of_many) tie();
    for (const Cells& group : groups_) {
      if (look_.together) sketch_.border(Plane::shapes, group, 0.04, {colour, 0.03});
      const std::vector<Cells> parts = connected_parts(group);
      if (look_.together && parts.size() > 1) settle_for(Fit::partial);
      for (const Cells& part : parts) sketch_.corner_label(part.front(), label_, colour);
      for (const Cell cell : group) {
        if (look_.filled) {
          sketch_.add(Plane::shading, Box{centre(cell), 1, 1, {.fill = colour}});
        } else {
          sketch_.shade(cell, colour);
        }
        if (look_.chevrons != Chevrons::none) chevrons(cell);
      }
    }
    return true;
  }

  void chevrons(Cell cell) {
    for (const Cell other : sketch_.puzzle().geometry.neighbours(cell)) {
      if (std::ranges::find(cells_, other) != cells_.end()) continue;
      const bool outwards = look_.chevrons == Chevrons::outwards;
      const Point tip = centre(cell) + (centre(other) - centre(cell)) * (outwards ? 0.44 : 0.34);
      sketch_.arrowhead(Plane::marks, centre(outwards ? cell : other), tip, 0.1, {black, 0.024});
    }
  }

  bool wall() {
    const Pen pen{look_.colour, 0.12};
    show_as_set(false);
    for (const Cells& group : groups_) {
      if (is_domino(group)) {
        const Point middle = (centre(group[0]) + centre(group[1])) * 0.5;
        const double reach =
            sketch_.puzzle().shown.fog ? 0.5 - pen.width / 2 : 0.5;  // a round end would stick out of fog
        const Point half = group[0].row == group[1].row ? Point{0, reach} : Point{reach, 0};
        sketch_.add(Plane::cages, Polyline{{middle - half, middle + half}, pen});
      } else {
        sketch_.border(Plane::cages, group, 0, {look_.colour, 0.07});
      }
      sketch_.corner_label(std::ranges::min(group), label_, look_.colour);
    }
    return true;
  }

  // Between two cells that touch, beside any mark that is there.
  std::optional<Point> place_between(Cell a, Cell b) {
    constexpr std::array shifts{0.0, 0.28, -0.28};
    const std::optional<std::size_t> slot = sketch_.edge_slot(a, b);
    if (!slot) return std::nullopt;
    if (*slot > 0) settle_for(Fit::adapted);
    return (centre(a) + centre(b)) * 0.5 + (a.row == b.row ? Point{0, 1} : Point{1, 0}) * shifts.at(*slot);
  }

  // A mark that lies on the lines of the grid, with its text within it.
  void badge(Point place, double size, const std::vector<std::string>& lines, double font) {
    const bool is_solid = look_.filled && look_.mark != Mark::none;
    if (look_.mark == Mark::none) sketch_.disc(Plane::marks, place, size, {.fill = white});
    draw_mark(sketch_, Plane::marks, *look_.mark, place, size,
              {deep(look_.colour), 0.02, is_solid ? look_.colour : white});
    const std::string ink = !is_solid ? deep(look_.colour) : pale(look_.colour) == look_.colour ? black : white;
    place.y -= font * (static_cast<double>(lines.size()) - 1) / 2;
    for (const std::string& line : lines) {
      sketch_.add(Plane::labels, Text{place, line, font, ink});
      place.y += font;
    }
  }

  bool edge_mark() {
    const std::optional<Point> place =
        cells_.size() == 2 && is_kings_path(cells_) ? place_between(cells_[0], cells_[1]) : std::nullopt;
    if (!place) return false;
    const bool is_chevron = *look_.directed && look_.mark == Mark::none && text_.empty();
    const std::string text = text_ + (*look_.directed && !is_chevron ? arrow_glyph(cells_[0], cells_[1]) : "");
    const double font = look_.mark == Mark::none ? 0.28 : 0.17;
    badge(*place, std::max(0.24, text_width(text, font) + 0.06), break_lines(text, 0, 1), font);
    if (is_chevron) {
      const Point tip = *place + heading(centre(cells_[0]), centre(cells_[1])) * 0.08;
      sketch_.arrowhead(Plane::marks, *place, tip, 0.16, {look_.colour, 0.03});
    }
    if (!is_domino(cells_) && !*look_.directed) settle_for(Fit::partial);  // two pairs meet at a corner
    // On the side that faces into a cell, since the next mark may stand along the edge.
    const Point aside = cells_[0].row == cells_[1].row ? Point{0.22, -0.03} : Point{0, -0.22};
    if (label_ != text_)
      sketch_.add(Plane::labels, Text{*place + aside, kind_.sign + kind_.layer_mark, 0.17, black, false, true});
    return true;
  }

  bool corner_mark() {
    const Cell first = std::ranges::min(cells_);
    const Cells square{first, first + Step{0, 1}, first + Step{1, 0}, first + Step{1, 1}};
    if (!std::ranges::is_permutation(cells_, square) || !sketch_.claim_vertex(first)) return false;
    show_as_set(false);
    const double font = label_.size() > 7 ? 0.125 : 0.19;
    badge(centre(first) + Point{0.5, 0.5}, label_.empty() ? 0.3 : 0.53, break_lines(label_, font, 0.41), font);
    return true;
  }

  // Cages that overlap differ in inset and in colour.
  bool cage() {
    constexpr std::array inks{"#1565c0", "#2e7d32", "#b45309"};
    show_as_set(false);
    const auto is_split = [](const Cells& group) { return connected_parts(group).size() > 1; };
    for (const Cells& group : groups_) {
      const std::optional<std::size_t> depth = sketch_.cage_depth(group);
      if (!depth) return false;
      if (&group == &groups_.front() && (groups_.size() > 1 || is_split(group))) tie();
      if (groups_.size() > 1 && is_split(group)) settle_for(Fit::partial);
      if (*depth > 0) settle_for(Fit::adapted);
      const std::string colour = *depth > 0 && look_.colour == black ? inks.at(*depth - 1) : deep(look_.colour);
      sketch_.add(Plane::cages, Outline{group, 0.08 + 0.055 * static_cast<double>(*depth), {colour, 0.02}});
      // A label belongs on its outline, so only a cell of the top row can stand in for the first. Under fog
      // none can, since the cell decides when a player gets to see it.
      for (const Cells& part : connected_parts(group)) {
        const Cell later = part[sketch_.puzzle().shown.fog ? 0 : std::min(*depth, part.size() - 1)];
        sketch_.corner_label(later.row == part.front().row ? later : part.front(), label_, colour);
      }
    }
    return true;
  }

  // Backing away along the ray keeps the clue in line with its cells.
  bool outside() {
    const std::optional<Step> step = entry_step(sketch_.puzzle().geometry, clue_);
    if (!step) return false;
    const bool diagonal = is_diagonal(*step);
    const bool has_arrow = diagonal || *look_.directed || label_.empty();
    const std::string colour = deep(look_.colour);
    const Point back = vector_of(*step) * -1;
    const double size = std::min(diagonal ? 0.28 : 0.375, 0.9 / std::max(1.0, text_width(label_, 1)));
    const double width = std::max(text_width(label_, size), text_width(kind_.caption, 0.125));
    const double height = size + (kind_.caption.empty() ? 0 : 0.16);
    constexpr int nearest = 9;  // from the first cell's centre, in sixteenths of a cell
    constexpr int farthest = 99;
    for (int sixteenths = nearest; sixteenths <= farthest; ++sixteenths) {
      const Point tip = centre(cells_.front()) + back * (sixteenths / 16.0);
      const Point tail = tip + back * (has_arrow ? 0.19 : 0.03);
      const Point middle = tail + Point{back.x * (diagonal ? 0.125 : width / 2 + 0.03), back.y * (height / 2 + 0.02)};
      if (!sketch_.claim_margin({{middle, width + 0.06, height + 0.03}, {(tip + tail) * 0.5, 0.11, 0.11}})) continue;
      if (sixteenths > nearest || !kind_.caption.empty()) settle_for(Fit::adapted);
      if (!label_.empty())
        sketch_.add(Plane::labels, Text{middle - Point{0, (height - size) / 2}, label_, size, colour});
      if (!kind_.caption.empty())
        sketch_.add(Plane::labels, Text{middle + Point{0, size / 2}, kind_.caption, 0.125, colour});
      if (has_arrow) {
        sketch_.add(Plane::marks, Polyline{{tail, tip}, {colour, 0.028}});
        sketch_.arrowhead(Plane::marks, tail, tip, 0.09, {colour, 0.028});
      }
      return true;
    }
    return false;
  }

  bool lines() {
    if (look_.cells) return std::ranges::all_of(groups_, is_kings_path) && across_board();
    if (look_.start == Mark::pill && groups_.size() > 1) {
      pill();
    } else if (groups_.size() > 1) {
      settle_for(Fit::partial);
    }
    if (std::ranges::any_of(groups_, [](const Cells& cells) { return cells.size() < 2; })) return false;
    for (Cells& cells : groups_) {
      if (look_.closed) cells.push_back(cells.front());
      const bool is_plain_loop = cells.front() == cells.back() && !*look_.directed && look_.mark == Mark::none;
      if (has_repeat({cells.begin() + (is_plain_loop ? 1 : 0), cells.end()})) settle_for(Fit::partial);
      line(cells);
    }
    return true;
  }

  bool across_board() {
    for (const Cells& cells : groups_) {
      const Point half = (centre(cells[1]) - centre(cells[0])) * 0.5;
      sketch_.add(Plane::lines, Polyline{{centre(cells.front()) - half, centre(cells.back()) + half},
                                         {look_.colour, std::max(0.03, look_.width)}});
      sketch_.corner_label(cells.front(), label_, look_.colour);
    }
    return true;
  }

  // A pill is read left to right or downwards.
  void pill() {
    const Cells cells = groups_.front();
    groups_ = shafts_of_pill(groups_);
    if (!std::ranges::is_sorted(cells) || (cells.size() > 1 && !is_kings_path(cells))) settle_for(Fit::partial);
    if (is_kings_path(cells)) {
      sketch_.add(Plane::shapes, Polyline{each(cells, centre), {look_.colour, 0.78}});
      sketch_.add(Plane::shapes, Polyline{each(cells, centre), {white, 0.7}});
    } else {
      for (const Cell cell : cells) sketch_.disc(Plane::shapes, centre(cell), 0.74, {look_.colour, 0.04, white});
    }
  }

  void line(const Cells& cells) {
    // Each shift has a part across every one of the four directions.
    constexpr std::array<Point, 5> shifts{{{0, 0}, {-0.125, 0.27}, {0.125, -0.27}, {0.27, 0.125}, {-0.27, -0.125}}};
    const bool has_ends = look_.start != Mark::none || look_.end != Mark::none;
    // Marks tell where such lines end, and the lines of a figure make one drawing.
    const bool branches = has_ends || look_.mark != Mark::none || kind_.is_figure();
    const std::optional<std::size_t> lane = sketch_.lane(cells, &kind_, branches);
    if (!lane) return settle_for(Fit::missing);
    if (*lane > 0) settle_for(Fit::adapted);
    const std::vector<Point> course = each(cells, [&](Cell cell) { return centre(cell) + shifts.at(*lane); });
    const bool has_arrowhead = look_.start == Mark::arrow || look_.end == Mark::arrow;
    const double width = has_arrowhead ? 0.04 : look_.filled ? 0.22 : has_ends ? 0.065 : 0.125;
    const std::string solid = look_.width > 0 ? look_.colour : pale(look_.colour);
    const bool is_thin = has_arrowhead || (has_ends && !look_.filled);
    const Pen pen{is_thin ? look_.colour : solid, look_.width > 0 ? look_.width : width};
    stroke(cells, course, pen);

    const auto mark_at = [&](Mark mark, std::size_t at, std::size_t before) {
      if (mark == Mark::arrow) return sketch_.arrowhead(Plane::lines, course[before], course[at], 0.17, pen);
      if (look_.filled) return draw_mark(sketch_, Plane::lines, mark, course[at], 0.69, {.fill = solid});
      draw_mark(sketch_, Plane::shapes, mark, centre(cells[at]), 0.74, {pen.colour, 0.045, white});
    };
    const std::size_t middle = cells.size() / 2;
    if (look_.start != Mark::pill) mark_at(look_.start, 0, 1);
    mark_at(look_.end, cells.size() - 1, cells.size() - 2);
    if (cells.size() % 2 == 1) mark_at(*look_.mark, middle, middle - 1);

    // On the middle step, away from the marks at the ends, and beside any dot.
    const bool needs_arrow = *look_.directed && look_.start == look_.end;
    const std::string label = label_ + (needs_arrow ? arrow_glyph(cells[middle - 1], cells[middle]) : "");
    if (label.empty()) return;
    Point place = (course[middle - 1] + course[middle]) * 0.5;
    if (*lane == 0) place = place_between(cells[middle - 1], cells[middle]).value_or(place);
    sketch_.add(Plane::marks, Box{place, text_width(label, 0.19) + 0.1, 0.24, {look_.colour, 0.024, white}});
    sketch_.add(Plane::labels, Text{place, label, 0.19, black});
  }

  // A straight jump would seem to hold the cells that it crosses, so it is a dashed arc between two beads.
  void stroke(const Cells& cells, const std::vector<Point>& course, const Pen& pen) {
    std::vector<Point> run;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      run.push_back(course[i]);
      const int jump = i + 1 < cells.size() ? kings_moves(cells[i], cells[i + 1]) : 0;
      if (jump == 1) continue;
      if (run.size() > 1) sketch_.add(Plane::lines, Polyline{run, pen});
      run.clear();
      if (jump == 0) continue;
      settle_for(Fit::partial);
      const std::vector<Point> hop = arc(course[i], course[i + 1], 0.4, 8 * jump + 1);
      for (std::size_t j = 1; j < hop.size(); j += 2)
        sketch_.add(Plane::lines, Polyline{{hop[j - 1], hop[j]}, {pen.colour, 0.03}});
      for (const Point end : {hop.front(), hop.back()})
        sketch_.disc(Plane::lines, end, pen.width + 0.12, {.fill = pale(pen.colour)});
    }
  }

  Sketch& sketch_;
  const Kind& kind_;
  const Look& look_;
  const Clue& clue_;
  std::size_t index_;  // among the clues of its kind
  std::vector<Cells> groups_;
  Cells cells_;
  std::string text_;   // the look's label, filled in
  std::string label_;  // and what tells the clue from others
  Fit fit_ = Fit::usual;
};

}  // namespace

Fit draw_item(Sketch& sketch, const Kind& kind, const Item& item) { return Painter(sketch, kind, item).draw(); }

// A label of the setter's own, such as an emoji, fills the cell unless a digit does. Numbers would pass for givens.
void draw_in_cell(Sketch& sketch, const Look& look, Cell cell, const std::string& label) {
  const Pen pen = look.filled ? Pen{.fill = pale(look.colour)} : Pen{look.colour, 0.03};
  draw_mark(sketch, Plane::shapes, look.mark.value_or(Mark::none), centre(cell), 0.72, pen);
  if (label.empty() || label != look.label || sketch.has_digit(cell))
    return sketch.corner_label(cell, label, look.colour);
  const double size = std::min(look.mark == Mark::none ? 0.6 : 0.4, 0.85 / text_width(label, 1));
  sketch.add(Plane::marks, Text{centre(cell), label, size, deep(look.colour)});
}

}  // namespace satoku::scene
