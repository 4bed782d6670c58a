// Chooses one look for each rule, from the shapes of all its clues, and keeps source code from the player.
#include "render/publication.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <set>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/write.hpp"
#include "language/write_puzzle.hpp"
#include "puzzle/total.hpp"
#include "render/own_source.hpp"

namespace satoku {
namespace {

constexpr std::array<Ink, 6> spare_inks{{{"teal", "#00796b", "#8fd3ca"},
                                         {"orange", "#c2410c", "#f7b98f"},
                                         {"purple", "#5e35b1", "#c5b3ea"},
                                         {"navy", "#203890", "#a9b8e8"},
                                         {"olive", "#7a6a00", "#d6cd85"},
                                         {"crimson", "#a21c4b", "#eba9bf"}}};
constexpr Ink plain_ink{"grey", "#444444", "#cccccc"};
constexpr std::array<std::string_view, 4> look_signs{"★", "◆", "§", "¶"};
constexpr std::size_t longest_label = 16;  // more would not be legible in a corner

// Nothing if they do not fit a label, as patterns and machines do not.
std::optional<std::string> numbers_of(const Clue& clue) {
  std::vector<std::string> words;
  if (!clue.rule->is_built_in()) words.push_back(own_numbers(clue));
  for (std::size_t i = 0; clue.rule->is_built_in() && i < clue.arguments.size() && i < clue.rule->parameters.size();
       ++i) {
    const Argument& argument = clue.arguments[i];
    if (clue.rule->parameters[i].kind == Parameter::Kind::text) return std::nullopt;
    if (const auto* number = std::get_if<int>(&argument)) words.push_back(std::to_string(*number));
    if (const auto* total = std::get_if<Domain>(&argument)) words.push_back(spell_total(*total));
    if (const auto* list = std::get_if<std::vector<int>>(&argument))
      words.push_back(fmt::to_string(fmt::join(*list, ",")));
    if (const auto* numeral = std::get_if<std::string>(&argument)) words.push_back(*numeral);
  }
  const std::string numbers = fmt::to_string(fmt::join(words, " "));
  return numbers.size() <= longest_label ? std::optional(numbers) : std::nullopt;
}

bool is_numbered_line(const Rule& rule) {
  static const std::set<std::string> names{"whisper", "lockout", "modular", "sum-line", "sum-loop", "lunchbox"};
  return rule.is_built_in() && names.contains(rule.name);
}

bool reads_both_ways(const Rule& rule) {
  static const std::set<std::string> names{"between", "palindrome", "entropic", "region-sum", "zipper", "double-arrow"};
  return is_numbered_line(rule) || (rule.is_built_in() && names.contains(rule.name));
}

std::set<Cell> cell_set(const Cells& cells) { return {cells.begin(), cells.end()}; }

class Publisher {
 public:
  explicit Publisher(const Puzzle& puzzle) : puzzle_(puzzle), source_(puzzle), has_prose_(!puzzle.rules.empty()) {
    add_declarations();
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) add(puzzle.clues[i], i);
    if (has_prose_) add_mentions(source_.in_definitions(), std::nullopt);
    note_unmarked_cells();
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) choose_look(kind);
    share_out_inks();
    share_out_signs();
  }

  Publication take() { return std::move(result_); }

 private:
  // The clues that share a look.
  struct Kind {
    std::shared_ptr<const Rule> rule;
    std::shared_ptr<const Layer> layer;
    bool holds;
    CellUse use;
    std::vector<std::size_t> members;

    bool is_of(const Rule& other) const {
      return rule->name == other.name && rule->is_built_in() == other.is_built_in();
    }
  };

  void add_declarations() {
    for (const std::string& text : puzzle_.definitions) {
      if (text.starts_with("include ")) result_.left_to_words.push_back(text);
    }
    if (has_prose_) return;
    for (const Unknown& unknown : puzzle_.unknowns) {
      if (unknown.origin != Origin::library) result_.notes.push_back(write_unknown(unknown));
    }
    result_.notes.insert(result_.notes.end(), puzzle_.definitions.begin(), puzzle_.definitions.end());
  }

  void add(const Clue& clue, std::size_t origin) {
    if (clue.origin == Origin::library) return;
    if (clue.rule->is("all-of")) {
      for (const Clue& part : clue.parts) add(part, origin);
    } else if (!is_requirement(clue)) {
      exhibit(has_prose_ ? without_source(clue, origin) : clue, origin, true);
    } else if (has_prose_) {
      leave_to_prose(clue, origin);
    } else {
      name_in_warning(clue);
      result_.notes.push_back(clue.text);
    }
  }

  void name_in_warning(const Clue& requirement) {
    result_.left_to_words.push_back(fmt::format("require on line {}", requirement.place.line));
  }

  void leave_to_prose(const Clue& requirement, std::size_t origin) {
    name_in_warning(requirement);
    add_mentions(source_.in_requirement(requirement), origin);
  }

  Clue without_source(Clue clue, std::size_t origin) {
    for (Clue& part : clue.parts) part = without_source(part, origin);
    if (!clue.parts.empty()) clue.text = clue.rule->name;  // that of a `not` quotes its part
    if (!is_requirement(clue)) return clue;
    leave_to_prose(clue, origin);
    clue.text = "see the rules";
    clue.rule =
        std::make_shared<const Rule>(Rule{.name = "require", .shape = Shape::none, .kind = Rule::Kind::requirement});
    return clue;
  }

  void add_mentions(const Named& mentions, std::optional<std::size_t> origin) {
    unmarked_.insert(mentions.other_cells.begin(), mentions.other_cells.end());
    for (const Clue& clue : mentions.clues) {
      const bool is_list = !clue.rule->is_built_in() && source_.use_of(*clue.rule) == CellUse::region;
      const auto outlines_it = [&](const Exhibit& other) {
        const Cells cells = grid_cells(other.clue);
        return source_.use_of(*other.clue.rule) != CellUse::each && cells == clue.groups.front();
      };
      if (is_list && std::ranges::any_of(result_.exhibits, outlines_it)) continue;
      if (mentioned_.insert(write_clue(puzzle_, clue)).second) exhibit(clue, origin, false);
    }
  }

  void exhibit(const Clue& clue, std::optional<std::size_t> origin, bool holds) {
    auto kind = std::ranges::find_if(kinds_, [&](const Kind& other) {
      return other.is_of(*clue.rule) && other.layer == clue.layer && other.holds == holds &&
             grid_cells(result_.exhibits[other.members.front()].clue).empty() == grid_cells(clue).empty();
    });
    if (kind == kinds_.end()) kind = kinds_.insert(kind, {clue.rule, clue.layer, holds, source_.use_of(*clue.rule)});
    kind->members.push_back(result_.exhibits.size());
    const bool is_plain = on_grid(clue) && clue.parts.empty();
    const std::optional<std::string> numbers = is_plain ? numbers_of(clue) : std::nullopt;
    result_.exhibits.push_back({.clue = clue,
                                .origin = origin,
                                .look = static_cast<std::size_t>(kind - kinds_.begin()),
                                .figures = is_plain ? clue.groups : std::vector<Cells>{grid_cells(clue)},
                                .label = numbers.value_or(""),
                                .needs_words = !numbers || clue.groups.size() != 1 || clue.groups.front().empty()});
    std::erase(result_.exhibits.back().figures, Cells());
  }

  // An expression names these, but nothing is drawn there and the prose does not say where they are.
  void note_unmarked_cells() {
    const std::string prose = boost::algorithm::to_lower_copy(puzzle_.rules, std::locale::classic());
    std::vector<std::string> names;
    for (const Cell cell : unmarked_) {
      if (prose.find(to_string(cell)) == std::string::npos) names.push_back(to_string(cell));
    }
    if (!names.empty()) result_.notes.push_back(fmt::format("The rules concern {}.", fmt::join(names, ", ")));
  }

  template <class Predicate>
  bool every_clue(const Kind& kind, Predicate holds) const {
    return std::ranges::all_of(kind.members, [&](std::size_t index) { return holds(result_.exhibits[index]); });
  }

  template <class Predicate>
  bool every_figure(const Kind& kind, Predicate holds) const {
    return every_clue(kind, [&](const Exhibit& one) { return std::ranges::all_of(one.figures, holds); });
  }

  bool is_in_one_piece(const Cells& cells) const { return connected_parts(puzzle_.geometry, cells).size() == 1; }

  Outline form_of(const Kind& kind) const {
    const Exhibit& first = result_.exhibits[kind.members.front()];
    if (first.figures.empty()) return Outline::text;
    const auto is_outside = [&](const Exhibit& one) {
      return one.clue.step != Step{} && one.clue.groups.size() == 1 && !puzzle_.geometry.contains(before_ray(one.clue));
    };
    if (every_clue(kind, is_outside)) return Outline::outside;
    if (!first.clue.parts.empty() || kind.use == CellUse::region) return Outline::cage;
    const bool numberless = every_clue(kind, [](const Exhibit& one) { return one.label.empty(); });
    if (!numberless && !is_numbered_line(*kind.rule)) return Outline::cage;
    if (kind.use == CellUse::each || every_figure(kind, [](const Cells& cells) { return cells.size() == 1; }))
      return Outline::circles;
    if (every_figure(kind, is_unbroken)) return Outline::line;
    // Two scattered sets of circles would look like one.
    const bool is_one_set = !kind.rule->is_built_in() && kind.members.size() == 1 && first.figures.size() == 1;
    return is_one_set && !is_in_one_piece(first.figures.front()) ? Outline::circles : Outline::cage;
  }

  bool loses_something(const Kind& kind, Outline form, const Cells& cells) const {
    if (form == Outline::outside || kind.use == CellUse::each) return false;
    if (cell_set(cells).size() < cells.size()) return true;
    if (form == Outline::line) return kind.rule->is("sum-loop");
    if (form == Outline::cage && !is_in_one_piece(cells)) return true;
    // A defined list may be put to any use. In reading order, at least, it is as a player would take it.
    if (kind.use == CellUse::region && !kind.rule->is_built_in()) return !std::ranges::is_sorted(cells);
    return kind.use == CellUse::sequence && cells.size() > 1;
  }

  void choose_look(std::size_t index) {
    const Kind& kind = kinds_[index];
    const auto any_namesake = [&](auto differs) {
      return std::ranges::any_of(kinds_, [&](const Kind& other) { return other.is_of(*kind.rule) && differs(other); });
    };
    const bool layer_is_in_prose = has_prose_ && kind.layer && kind.layer->help.empty() && !kind.rule->assigns &&
                                   !any_namesake([&](const Kind& other) { return other.layer != kind.layer; });
    Style& look = result_.looks.emplace_back();
    look.names_layer = kind.layer && !layer_is_in_prose;
    look.name = kind.rule->name + (look.names_layer ? " on " + kind.layer->name : "");
    look.form = form_of(kind);
    // The help would contradict the prose, or name cells of its own.
    const bool misleads = layer_is_in_prose || !kind.holds || (kind.rule->assigns && look.form == Outline::text);
    if (!misleads) look.help = kind.rule->help;
    look.directed = look.form == Outline::line && kind.use == CellUse::sequence && !reads_both_ways(*kind.rule);
    look.holds = kind.holds;
    // A clue that may be false must not pass for one that is true.
    look.customary =
        kind.rule->is_built_in() && (kind.holds || !any_namesake([](const Kind& other) { return other.holds; }));
    for (const std::size_t member : kind.members) {
      Exhibit& one = result_.exhibits[member];
      for (const Cells& cells : one.figures) one.needs_words |= loses_something(kind, look.form, cells);
      if (kind.use != CellUse::each || look.form != Outline::cage) continue;
      one.figures = each(grid_cells(one.clue), [](Cell cell) { return Cells{cell}; });
    }
  }

  // The setter's rules come first, since most of the others have figures and colours of their own.
  void share_out_inks() {
    std::size_t inks = 0;
    std::size_t marks = 0;
    for (const bool customary : {false, true}) {
      for (std::size_t i = 0; i < kinds_.size(); ++i) {
        Style& look = result_.looks[i];
        if (look.customary != customary) continue;
        const bool is_plain = look.form == Outline::text || (customary && !look.holds) || is_given(i);
        look.ink = is_plain ? plain_ink : spare_inks.at(inks++ % spare_inks.size());
        if (look.form == Outline::circles && marks++ % 2 == 1) look.form = Outline::squares;
      }
    }
  }

  bool is_given(std::size_t kind) const { return kinds_[kind].rule->assigns && !kinds_[kind].layer; }

  // Colour is lost in print and on some eyes, so an invented look that has a double gets a sign too.
  bool needs_sign(std::size_t index) const {
    const auto is_bare = [&](std::size_t i) {
      return is_given(i) || (!kinds_[i].rule->is_built_in() && kinds_[i].use == CellUse::region);
    };
    const Style& look = result_.looks[index];
    if (look.form == Outline::text || is_bare(index)) return false;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      const Style& other = result_.looks[i];
      if (i == index || other.form != look.form || is_bare(i)) continue;
      const bool is_like_custom = look.form == Outline::cage || look.form == Outline::outside;
      if (other.ink.name == look.ink.name || (!look.customary && (!other.customary || is_like_custom))) return true;
    }
    return false;
  }

  void share_out_signs() {
    std::size_t signs = 0;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (!needs_sign(i)) continue;
      std::string& sign = result_.looks[i].sign;
      for (std::size_t n = 0; n <= signs / look_signs.size(); ++n) sign += look_signs.at(signs % look_signs.size());
      ++signs;
      for (const std::size_t member : kinds_[i].members) result_.exhibits[member].label += sign;
    }
  }

  const Puzzle& puzzle_;
  OwnSource source_;
  bool has_prose_;
  std::vector<Kind> kinds_;  // one for each look
  std::set<std::string> mentioned_;
  std::set<Cell> unmarked_;
  Publication result_;
};

}  // namespace

Publication publish(const Puzzle& puzzle) { return Publisher(puzzle).take(); }

Cells grid_cells(const Clue& clue) {
  Cells cells;
  for (const Cells& group : clue.groups) {
    std::ranges::copy_if(group, std::back_inserter(cells), [](Cell cell) { return cell.sheet == 0; });
  }
  for (const Clue& part : clue.parts) std::ranges::copy(grid_cells(part), std::back_inserter(cells));
  return cells;
}

std::vector<Cells> connected_parts(const Geometry& geometry, const Cells& cells) {
  std::set<Cell> rest = cell_set(cells);
  std::vector<Cells> parts;
  while (!rest.empty()) {
    Cells part = {rest.extract(rest.begin()).value()};
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const Cell next : geometry.neighbours(part[i])) {
        if (rest.erase(next) > 0) part.push_back(next);
      }
    }
    std::ranges::sort(part);
    parts.push_back(std::move(part));
  }
  return parts;
}

// A line that jumped would seem to hold the cells that it crosses.
bool is_unbroken(const Cells& cells) {
  const auto jumps = [](Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column)) != 1;
  };
  return cells.size() > 1 && std::ranges::adjacent_find(cells, jumps) == cells.end();
}

bool on_grid(const Clue& clue) {
  return std::ranges::none_of(clue.groups, [](const Cells& group) { return std::ranges::any_of(group, &Cell::sheet); });
}

Cell before_ray(const Clue& clue) { return clue.groups.front().front() + Step{-clue.step.rows, -clue.step.columns}; }

std::string_view arrow_glyph(Step step) {
  constexpr std::array<std::array<std::string_view, 3>, 3> glyphs{{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}};
  const int row = step.rows + 1;
  const int column = step.columns + 1;
  return glyphs.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column));
}

std::string line_label(const Style& look, const Exhibit& exhibit, const Cells& line) {
  const Cell from = line[labelled_step(line) - 1];
  const Cell to = line[labelled_step(line)];
  return exhibit.label + std::string(look.directed ? arrow_glyph({to.row - from.row, to.column - from.column}) : "");
}

}  // namespace satoku
