// What a player is asked to draw: paths, loops and regions, and the rules that they obey.
#include "render/scene/drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <span>
#include <string_view>
#include <variant>

#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

std::string noun_of(const Unknown& unknown) {
  return unknown.form == Unknown::Form::path ? "path" : unknown.form == Unknown::Form::loop ? "loop" : "region";
}

// Empty where the noun is enough.
std::string name_tag(const Puzzle& puzzle, const Unknown& unknown) {
  const bool is_alone = std::ranges::count(puzzle.unknowns, unknown.form, &Unknown::form) == 1;
  return is_alone ? "" : fmt::format(" “{}”", unknown.name);
}

std::string place_name(const Sketch& sketch, const Unknown& unknown, Cell vertex) {
  const Geometry& geometry = sketch.puzzle().geometry;
  if (unknown.moves != Unknown::Moves::borders) return sketch.hides(vertex) ? "a cell in the fog" : to_string(vertex);
  constexpr std::array corners{"top left", "top right", "bottom left", "bottom right"};
  int corner = 0;
  const auto cell = [&] { return vertex + Step{-(corner / 2), -(corner % 2)}; };
  while (corner < 3 && !geometry.contains(cell())) ++corner;
  if (sketch.hides(cell())) return "a corner in the fog";
  return fmt::format("the {} corner of {}", corners.at(static_cast<std::size_t>(corner)), to_string(cell()));
}

std::string task_sentence(const Sketch& sketch, const Unknown& unknown) {
  const std::string tag = name_tag(sketch.puzzle(), unknown);
  const auto order = [&](const std::string& verb) {
    return unknown.helper ? "It must be possible to " + verb : capitalised(verb);
  };
  if (unknown.partial)
    return fmt::format("{} orthogonally connected regions{} that share no cell. They need not cover the grid.",
                       order("draw"), tag);
  if (unknown.form == Unknown::Form::regions)
    return fmt::format("{} the grid into orthogonally connected regions{}.", order("divide"), tag);

  std::string text = fmt::format("{} {} {}{}{}", order("draw"), unknown.several ? "any number of" : "one",
                                 noun_of(unknown), unknown.several ? "s" : "", tag);
  if (unknown.from) text += " from " + place_name(sketch, unknown, *unknown.from);
  if (unknown.to) text += (unknown.from ? " to " : " that ends at ") + place_name(sketch, unknown, *unknown.to);
  if (unknown.moves == Unknown::Moves::borders) return text + ", along the sides of cells. No corner is visited twice.";
  return text + (unknown.moves == Unknown::Moves::kings
                     ? ", in orthogonal or diagonal steps that never cross. No cell is visited twice."
                     : ", in orthogonal steps. No cell is visited twice.");
}

// How a built-in rule takes the cells of a drawing, where that matters.
std::string_view reading_of(const Unknown& unknown, const Rule& rule) {
  const bool is_directed = rule.look.directed.value_or(false) || rule.look.start != rule.look.end;
  if (unknown.form == Unknown::Form::path) return is_directed ? ", read from its start," : "";
  if (rule.traits.any_order) return "";
  if (unknown.form == Unknown::Form::regions) return ", in reading order,";
  if (rule.traits.window) return is_directed ? ", read both ways round," : "";
  return rule.traits.round || rule.traits.along ? "" : ", read from some cell in one direction,";
}

std::string rule_sentence(const Puzzle& puzzle, std::size_t index, const Clue& clue) {
  const Unknown& unknown = puzzle.unknowns[index];
  const Look& look = clue.rule->look;
  const std::string numbers = fill_in("{}", puzzle, clue);
  const std::string sentence = sentence_of(puzzle, clue);
  const bool needs_numbers = !numbers.empty() && look.wording.find('{') == std::string::npos;
  const std::string with_numbers = needs_numbers ? " with the clue " + numbers : "";
  if (!puzzle.shown.rules.empty() && !has_own_wording(*clue.rule)) return "";  // the prose has said it
  if (sentence.empty() || !clue.rule->is_built_in()) {
    // A setter's rule is about all the pieces at once.
    const std::string whole =
        fmt::format("the {}{}{}", noun_of(unknown), unknown.several ? "s" : "", name_tag(puzzle, unknown));
    if (!sentence.empty()) return fmt::format("For {}{}: {}", whole, with_numbers, sentence);
    return fmt::format("The rule “{}”{} applies to {}.", clue.rule->name, with_numbers, whole);
  }
  const std::string& own = numbers.empty() ? look.of_drawing_without_number : look.of_drawing;
  if (!own.empty() && !has_own_wording(*clue.rule) && reading_of(unknown, *clue.rule).empty()) {
    const std::string where = (is_line(unknown.form) ? "on " : "in ") + subject_of(puzzle, index);
    return sentence_of(puzzle, clue, boost::replace_first_copy(own, "{where}", where));
  }
  // Other wordings speak of the line or the cage that a rule usually has, so the drawing is first said to be that.
  const char* figure = look.form == Form::line   ? "counts as a line"
                       : look.form == Form::cage ? "counts as a cage"
                                                 : "obeys this rule";
  return fmt::format("{}{} {}{}: {}", capitalised(subject_of(puzzle, index)), reading_of(unknown, *clue.rule), figure,
                     with_numbers, sentence);
}

// A line or a border that is given is drawn, and one that is ruled out is crossed.
void draw_given(Sketch& sketch, const Unknown& unknown, const Look& look, const Clue& clue) {
  const auto [a, b] = sketch.puzzle().edge_of(clue.groups.front().front());
  const int value = std::get<Domain>(clue.arguments.front()).min();
  const std::string tag = name_tag(sketch.puzzle(), unknown);
  const std::string noun = noun_of(unknown) + tag;
  const auto say = [&](const char* key, const std::string& text) { sketch.explain({key, look.colour, text}); };
  if (a == b) {
    sketch.corner_label(a, value == 1 ? "✓" : "×", look.colour);
    return say(value == 1 ? "✓" : "×", fmt::format("A cell with {} is in {} {}.", value == 1 ? "a tick" : "a cross",
                                                   value == 1 ? "a" : "no", noun));
  }
  const Stroke stroke = stroke_between(unknown, a, b);
  const Point middle = point_at(stroke.middle());
  const bool is_path = unknown.form == Unknown::Form::path;
  if (unknown.form == Unknown::Form::per_edge) {
    draw_edge_label(sketch, middle, std::to_string(value), look.colour);
    say("1", fmt::format("A number between two cells is the value of {} there.", unknown.name));
  } else if (unknown.form == Unknown::Form::regions && value == 1) {
    draw_edge_label(sketch, middle, "=", look.colour);
    say("=", fmt::format("The cells on either side of = are in one {}.", noun));
  } else if (unknown.form == Unknown::Form::regions) {
    const Point half = (point_at(stroke.to) - middle) * (sketch.puzzle().shown.fog ? 0.92 : 1);  // as a wall's ends
    sketch.add(Plane::cages, Polyline{{middle - half, middle + half}, {look.colour, 0.08}});
    say("┃", fmt::format("No {} crosses a heavy stroke.", noun));
  } else {
    // It stops short of the digits. A step that is ruled out lies to one side, since the opposite one may be given too.
    const Point half = (point_at(stroke.to) - middle) * 0.5;
    const Point aside = value == 0 && is_path ? Point{half.y, -half.x} * 0.7 : Point{};
    const Pen pen{look.colour, value == 1 ? 0.07 : 0.025};
    sketch.add(Plane::marks, Polyline{{middle + aside - half, middle + aside + half}, pen});
    if (is_path) sketch.arrowhead(Plane::marks, middle + aside, middle + aside + half, 0.11, pen);
    if (value == 0) sketch.add(Plane::labels, Text{middle + aside, "×", 0.3, deep(look.colour)});
    const char* stroke_name = is_path ? "arrow" : "stroke";
    say(value == 0 ? "×"
        : is_path  ? "→"
                   : "━",
        value == 1
            ? fmt::format("A short {} is a step of {} {}.", stroke_name, unknown.several ? "a" : "the", noun)
            : fmt::format("A crossed {} is no step of {} {}.", stroke_name, unknown.several ? "any" : "the", noun));
  }
}

// A rat or a cupcake of the setter's says more than our mark would.
void mark_ends(Sketch& sketch, const Unknown& unknown, const Look& look, const std::vector<Kind>& kinds) {
  const bool on_borders = unknown.moves == Unknown::Moves::borders;
  const auto is_free = [&](Cell cell) {
    return on_borders || std::ranges::none_of(kinds, [&](const Kind& kind) {
             const auto is_there = [&](const Item& item) {
               return std::ranges::count(board_cells(item.clue), cell) > 0;
             };
             return !kind.rule().is_built_in() && kind.rule().look.form == Form::cell &&
                    std::ranges::any_of(kind.items, is_there);
           });
  };
  for (const bool is_start : {true, false}) {
    const std::optional<Cell>& end = is_start ? unknown.from : unknown.to;
    if (!end || !is_free(*end)) continue;
    const double size = on_borders ? 0.28 : is_start ? 0.8 : 0.74;
    sketch.add(
        on_borders ? Plane::marks : Plane::shapes,
        Box{point_at(spot_of(unknown, *end)), size, size, {look.colour, 0.045, on_borders ? white : ""}, is_start});
    if (!on_borders) sketch.corner_label(*end, is_start ? "start" : "end", look.colour);
  }
}

}  // namespace

Look look_of_unknown(const Puzzle& puzzle, std::size_t index) {
  constexpr std::array inks{"#7b3fc4", "#00897b", "#ef7c00", "#c2187b", "#7a8500", "#8d5a34"};  // none is red or blue
  const Unknown& unknown = puzzle.unknowns[index];
  Look look = unknown.look;
  if (!look.form || look.form == Form::hidden) {  // a hidden one is shown where two solutions differ
    look.form = is_line(unknown.form)                     ? Form::line
                : unknown.partial                         ? Form::cage
                : unknown.is_drawn() || is_walls(unknown) ? Form::wall
                                                          : Form::edge;
  }
  const auto is_drawing = [](const Unknown& other) { return has_edges(other.form) && other.look.form != Form::hidden; };
  const auto before = std::ranges::count_if(std::span(puzzle.unknowns).first(index), is_drawing);
  if (look.colour.empty()) look.colour = inks.at(static_cast<std::size_t>(before) % inks.size());
  if (!look.directed) look.directed = unknown.form == Unknown::Form::path;
  if (!look.mark) look.mark = look.label ? Mark::none : Mark::circle;
  return look;
}

std::string subject_of(const Puzzle& puzzle, std::size_t index, const char* of_several) {
  const Unknown& unknown = puzzle.unknowns[index];
  if (!unknown.is_drawn()) return unknown.name;
  const bool is_one = is_line(unknown.form) && !unknown.several;
  return (is_one ? "the " : of_several) + noun_of(unknown) + name_tag(puzzle, unknown);
}

std::optional<std::size_t> drawing_of(const Puzzle& puzzle, const Clue& clue) {
  Cells cells;
  for (const Cells& group : clue.groups) cells.insert(cells.end(), group.begin(), group.end());
  if (cells.empty() && clue.drawings.size() == 1) return clue.drawings.front().sheet - 1;
  if (cells.size() != 1 || cells.front().sheet == 0 || !clue.drawings.empty()) return std::nullopt;
  const std::size_t index = static_cast<std::size_t>(cells.front().sheet) - 1;
  const auto* values = clue.rule->assigns && !clue.layer ? std::get_if<Domain>(&clue.arguments.front()) : nullptr;
  const bool is_given_link = values != nullptr && values->fixed() && has_edges(puzzle.unknowns[index].form) &&
                             puzzle.unknowns[index].domain.contains(values->min());
  return is_given_link ? std::optional(index) : std::nullopt;
}

void draw_tasks(Sketch& sketch, const Programme& programme, const std::vector<std::size_t>& stressed) {
  const Puzzle& puzzle = sketch.puzzle();
  for (std::size_t index = 0; index < puzzle.unknowns.size(); ++index) {
    const Unknown& unknown = puzzle.unknowns[index];
    if (unknown.look.form == Form::hidden || (!has_edges(unknown.form) && unknown.look.wording.empty())) continue;
    const Look look = look_of_unknown(puzzle, index);
    const auto say = [&](const std::string& text) {
      if (!text.empty()) sketch.explain({form_words(*look.form).key, look.colour, text});
    };
    // A library's helper is a means to state a rule that the prose has.
    const bool is_task = unknown.is_drawn() && !(unknown.helper && unknown.origin == Origin::library);
    say(!look.wording.empty() || !is_task || !puzzle.shown.rules.empty() ? look.wording
                                                                         : task_sentence(sketch, unknown));
    if (is_task && (unknown.from || unknown.to)) {
      sketch.begin({}, false);
      mark_ends(sketch, unknown, look, programme.kinds);
      sketch.end(false);
    }
    for (const Item& item : programme.about_drawings) {
      if (drawing_of(puzzle, item.clue) != index) continue;
      if (item.clue.rule->assigns) {
        if (!std::holds_alternative<Domain>(item.clue.arguments.front())) continue;  // a `?`
        sketch.begin({item.held, item.origin}, !stressed.empty() && std::ranges::count(stressed, *item.origin) == 0);
        draw_given(sketch, unknown, look, item.clue);
        sketch.end(false);
        continue;
      }
      const std::string sentence = rule_sentence(puzzle, index, item.clue);
      const Layer* layer = item.clue.layer.get();
      say(sentence.empty() || layer == nullptr ? sentence : sentence + layer_sentence(" This", *layer));
    }
  }
}

}  // namespace satoku::scene
