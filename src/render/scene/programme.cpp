// Finds all that there is to draw, and keeps source code from a player who has prose to read.
#include "render/scene/programme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/find_iterator.hpp>
#include <boost/algorithm/string/finder.hpp>
#include <map>
#include <memory>
#include <set>

#include "formats/sudoku/write.hpp"
#include "language/write.hpp"
#include "render/scene/drawings.hpp"
#include "render/scene/wording.hpp"

namespace satoku::scene {
namespace {

Note note_of(const Unknown& unknown) {
  Note note{write_unknown(unknown)};
  for (const std::optional<Cell>& end : {unknown.from, unknown.to}) {
    if (end) note.cells.push_back(*end);
  }
  return note;
}

Note note_of(const Declaration& declaration, const Puzzle& puzzle) {
  const auto is_its_figure = [&](const Figure& figure) {
    return figure.name == declaration.name && figure.look.form > Form::hidden;
  };
  return {declaration.text, declaration.cells,
          !declaration.has_parameters && std::ranges::any_of(puzzle.shown.figures, is_its_figure)};
}

// In the setter's own words, where r1c10 is not r1c1.
bool names_cell(const std::string& prose, Cell cell) {
  const std::string name = to_string(cell);
  for (auto at = boost::make_find_iterator(prose, boost::first_finder(name, boost::is_iequal(std::locale::classic())));
       !at.eof(); ++at) {
    if (at->end() == prose.end() || *at->end() < '0' || *at->end() > '9') return true;
  }
  return false;
}

class Gatherer {
 public:
  Gatherer(const Puzzle& puzzle, const SolutionView* solution)
      : puzzle_(puzzle), has_prose_(!puzzle.shown.rules.empty()) {
    add_declarations();
    for (std::size_t i = 0; i < puzzle.clues.size(); ++i) add(puzzle.clues[i], i);
    add_figures(solution);
    note_unmarked_cells();
    find_clues_told_in_words();
    choose_looks(puzzle, result_.kinds);
  }

  Programme take() { return std::move(result_); }

 private:
  void note(std::string text, Cells cells = {}) { result_.notes.push_back({std::move(text), std::move(cells)}); }

  void add_declarations() {
    std::vector<Note> source;
    for (const Declaration& one : puzzle_.shown.declarations) {
      if (one.kind == Declaration::Kind::draw || one.goes_without_saying) continue;
      source.push_back(note_of(one, puzzle_));
      if (one.kind == Declaration::Kind::include) result_.left_to_words.push_back(one.text);
    }
    for (const std::string& rule : unsupported_rules(puzzle_)) note("Left out of this copy: " + rule);
    for (const auto& guess : puzzle_.open.recognition.guesses) note("Guessed in this copy: " + guess.name());
    if (has_prose_) return;
    const auto is_outside = [](const Clue& clue) { return clue.step != Step{}; };
    if (!puzzle_.geometry.is_rectangle() && std::ranges::any_of(puzzle_.clues, is_outside))
      note("An outside clue sees to the far edge of its own grid, over any holes.");
    if (puzzle_.geometry.rows.empty()) note("Digits may repeat in rows and columns if the other rules allow.");
    if (puzzle_.geometry.may_be_empty) note("A cell may stay empty, and then counts as 0.");
    // Without prose, the source is all that explains a rule that has no wording.
    if (are_worded(puzzle_.clues) && result_.left_to_words.empty()) return;
    for (const Unknown& unknown : puzzle_.unknowns) {
      if (unknown.origin != Origin::library) result_.notes.push_back(note_of(unknown));
    }
    result_.notes.insert(result_.notes.end(), source.begin(), source.end());
  }

  bool are_worded(const std::vector<Clue>& clues) const {
    return std::ranges::all_of(clues,
                               [&](const Clue& clue) { return clue.origin == Origin::library || is_worded(clue); });
  }

  bool is_worded(const Clue& clue) const {
    const Look& look = clue.rule->look;
    return (!look.wording.empty() || look.form == Form::hidden) &&
           (!names_unknown(clue) || drawing_of(puzzle_, clue)) && (!clue.layer || !clue.layer->help.empty()) &&
           are_worded(clue.parts);
  }

  bool is_about_hidden_unknowns(const Clue& clue) const {
    const auto is_hidden = [&](const auto& named) {
      return named.sheet > 0 && puzzle_.unknown(named.sheet).look.form == Form::hidden;
    };
    return names_unknown(clue) && std::ranges::all_of(clue.drawings, is_hidden) &&
           std::ranges::all_of(clue.groups, [&](const Cells& group) { return std::ranges::all_of(group, is_hidden); });
  }

  void add(const Clue& clue, std::size_t origin) {
    if (clue.origin == Origin::library || is_about_hidden_unknowns(clue)) return;
    if (clue.rule->look.as_parts) {
      for (const Clue& part : clue.parts) add(part, origin);
      return;
    }
    add_expressions(clue, origin);
    if (clue.rule->kind != Rule::Kind::requirement) {
      show({clue, &clue, origin});
    } else if (!has_prose_) {
      note(quote(puzzle_, clue), cells_quoted(puzzle_, clue));
    }
  }

  void add_expressions(const Clue& clue, std::size_t origin) {
    for (const Clue& part : clue.parts) add_expressions(part, origin);
    if (clue.rule->kind == Rule::Kind::requirement)
      result_.left_to_words.push_back(fmt::format("require on line {}", clue.place.line));
    add_mentions(*clue.rule, origin);
  }

  // Without prose the expression is quoted, so only what the setter asks for is drawn.
  void add_mentions(const Rule& rule, std::size_t origin) {
    if (!rule.mentions || !searched_.insert(&rule).second) return;
    const Mentions mentions = rule.mentions(puzzle_);
    if (has_prose_) unmarked_.insert(mentions.cells.begin(), mentions.cells.end());
    for (const Clue& call : mentions.calls) {
      const bool is_wanted = has_prose_ || (!call.rule->is_built_in() && call.rule->look.form);
      if (is_wanted && mentioned_.insert(quote(puzzle_, call)).second) show({call, nullptr, origin});
    }
  }

  void add_figures(const SolutionView* solution) {
    if (puzzle_.shown.figures.empty()) return;
    Board board(puzzle_);
    for (const Figure& figure : puzzle_.shown.figures) {
      const std::optional<Form> form = figure.look.form;
      if (form == Form::hidden || (!form && !has_prose_)) continue;
      const auto rule =
          std::make_shared<const Rule>(Rule{.name = figure.name, .look = figure.look, .kind = Rule::Kind::definition});
      const std::vector<Cells> lists = figure.cells(board, solution != nullptr ? &solution->whole : nullptr);
      // The player who is to find a figure needs its sentence most.
      if (lists.empty() && form != Form::words && !figure.look.wording.empty()) note(figure.look.wording);
      for (const Cells& cells : lists) {
        if (!cells.empty() && (form || !shown_.contains(cells))) show({{.rule = rule, .groups = {cells}}});
      }
    }
  }

  // Clues of one style are a kind, as if `draw` had given it to their rule.
  std::shared_ptr<const Rule> styled_rule(const Clue& clue) {
    std::shared_ptr<const Rule>& styled = styled_[{clue.rule.get(), *clue.style}];
    if (styled) return styled;
    Rule rule = *clue.rule;
    rule.look = clue.style->applied_to(rule.look);
    return styled = std::make_shared<const Rule>(std::move(rule));
  }

  void show(Item item) {
    if (item.clue.style) item.clue.rule = styled_rule(item.clue);
    const Clue& clue = item.clue;
    if (clue.rule->look.form == Form::hidden) return;
    if (item.held != nullptr && drawing_of(puzzle_, clue)) return result_.about_drawings.push_back(std::move(item));
    shown_.insert(clue.groups.begin(), clue.groups.end());
    if (!clue.rule->is_built_in() && clue.rule->look.form) {
      for (const Cell cell : board_cells(clue)) (clue.rule->look.form == Form::words ? worded_ : figured_).insert(cell);
    }
    auto kind = std::ranges::find_if(result_.kinds, [&](const Kind& other) {
      return &other.rule() == clue.rule.get() && other.layer() == clue.layer.get() &&
             other.holds() == (item.held != nullptr) &&
             board_cells(other.items.front().clue).empty() == board_cells(clue).empty();
    });
    if (kind == result_.kinds.end()) kind = result_.kinds.emplace(kind);
    kind->items.push_back(std::move(item));
  }

  // An expression names these, but nothing is drawn there and the prose does not say where they are.
  void note_unmarked_cells() {
    std::erase_if(unmarked_, [&](Cell cell) { return figured_.contains(cell) || worded_.contains(cell); });
    const std::set<Cell> lit = lit_cells(puzzle_, {});
    std::vector<std::string> names;
    for (const Cell cell : unmarked_) {
      if (names_cell(puzzle_.shown.rules, cell)) continue;
      // Fog lifts from each on its own.
      if (!lit.contains(cell)) note(fmt::format("The rules concern {}.", to_string(cell)), {cell});
      if (lit.contains(cell)) names.push_back(to_string(cell));
    }
    if (!names.empty()) note(fmt::format("The rules concern {}.", fmt::join(names, ", ")));
  }

  // A lone clue in words needs no list of its cells if each bears a figure, or the sentence names it.
  void find_clues_told_in_words() {
    for (Kind& kind : result_.kinds) {
      const Look& look = kind.rule().look;
      if (look.form != Form::words || kind.items.size() > 1 || !has_own_wording(kind.rule())) continue;
      Item& item = kind.items.front();
      const auto is_plain = [&](Cell cell) { return figured_.contains(cell) || names_cell(look.wording, cell); };
      const bool has_numbers = look.wording.find('{') != std::string::npos || fill_in("{}", puzzle_, item.clue).empty();
      item.is_told = has_numbers && !names_unknown(item.clue) && std::ranges::all_of(board_cells(item.clue), is_plain);
    }
  }

  const Puzzle& puzzle_;
  bool has_prose_;
  std::set<const Rule*> searched_;
  std::map<std::pair<const Rule*, Style>, std::shared_ptr<const Rule>> styled_;
  std::set<std::string> mentioned_;
  std::set<Cells> shown_;
  std::set<Cell> unmarked_;
  std::set<Cell> figured_;  // by something that the setter has drawn
  std::set<Cell> worded_;   // by a rule that the setter has put into words
  Programme result_;
};

}  // namespace

Programme gather(const Puzzle& puzzle, const SolutionView* solution) { return Gatherer(puzzle, solution).take(); }

std::optional<Step> entry_step(const Geometry& geometry, const Clue& clue) {
  if (clue.groups.size() != 1) return std::nullopt;
  const Cells& cells = clue.groups.front();
  const Step step = is_kings_path(cells) ? step_between(cells[0], cells[1]) : clue.step;
  if (step == Step{} || cells.empty() || geometry.contains(cells.front() + Step{-step.rows, -step.columns}))
    return std::nullopt;
  return geometry.starts_sight(cells.front(), step) && cells == geometry.sight(cells.front(), step)
             ? std::optional(step)
             : std::nullopt;
}

}  // namespace satoku::scene
