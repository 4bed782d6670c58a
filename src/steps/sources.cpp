#include "steps/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/parts.hpp"
#include "language/write.hpp"
#include "puzzle/colour.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "puzzle/fog.hpp"
#include "rules/registry.hpp"
#include "steps/phrases.hpp"

namespace satoku::steps {
namespace {

constexpr std::size_t longest_quotation = 22;  // in words

// "little killer", "X"
std::string rule_words(const std::string& name) { return name.size() == 1 ? capitalised(name) : spaced(name); }

std::string noun_for(const Rule& rule, const char* figure) {
  return rule.noun.empty() ? rule_words(rule.name) + figure : fmt::format(fmt::runtime(rule.noun), figure);
}

// The numbers that a player sees on it.
std::string label_of(const Clue& clue, const Puzzle& puzzle) {
  const Look& look = clue.rule->look;
  if (look.form == Form::line && !look.label) return "";
  Words numbers;
  for (const Argument& argument : clue.arguments) {
    if (!std::holds_alternative<std::monostate>(argument)) numbers.push_back(puzzle.spell(argument));
  }
  const std::string label = fmt::to_string(fmt::join(numbers, " "));
  return label.empty() || word_count(label) > 4 ? "" : label + ' ';
}

std::string words_of(const Clue& clue, const Puzzle& puzzle, bool with_end) {
  const Look look = clue.style ? clue.style->applied_to(clue.rule->look) : clue.rule->look;
  const Cells cells = cells_named(clue);
  const std::string layer = clue.layer ? clue.layer->name + ' ' : "";
  const auto rule = [&](const char* figure) { return layer + noun_for(*clue.rule, figure); };
  if (cells.empty()) return fmt::format("the {} rule", clue.rule->name);

  const std::string label = label_of(clue, puzzle);
  const std::string first = puzzle.name_of(cells.front());
  const std::string last = puzzle.name_of(cells.back());
  const std::string end = with_end && cells.size() > 1 ? " to " + last : "";
  if (clue.rule->assigns) return "the given at " + first;
  if (clue.step.rows * clue.step.columns != 0)
    return fmt::format("the {}{}diagonal from {}{}", label, layer, first, end);
  if (clue.step != Step{}) {
    return fmt::format("the {}{} of {} {}{}", label, rule(" clue"), clue.step.rows == 0 ? "row" : "column",
                       clue.step.rows == 0 ? cells[0].row : cells[0].column, with_end ? " at " + first : "");
  }
  if (look.form == Form::line) {
    const bool is_plain = look.start == Mark::none && look.end == Mark::none && !look.colour.empty();
    return fmt::format("the {}{}{} from {}{}", is_plain ? colour_name(look.colour) + ' ' : "", label,
                       rule(is_plain ? " line" : ""), first, end);
  }
  if (cells.size() == 2 && look.form != Form::cage)
    return fmt::format("the {}{} {}–{}", label, rule(clue.rule->is_built_in() ? "" : " clue"), first, last);
  if (look.form == Form::cage)
    return fmt::format("the {}{} at {}{}", label, rule(" cage"), puzzle.name_of(std::ranges::min(cells)), end);
  return fmt::format("the {}{} at {}{}", label, rule(look.form == Form::corner ? "" : " clue"), first, end);
}

std::string words_of(const Demand& demand, const Clue& clue, const Puzzle& puzzle) {
  const std::string place = demand.cells.empty() ? "" : " at " + puzzle.name_of(demand.cells[0]);
  if (demand.rule.empty() || place.empty()) return quotation_of(clue, demand.gist, place);
  const std::shared_ptr<const Rule> rule = find_rule(puzzle, demand.rule);
  return "the " + (rule ? noun_for(*rule, "") : rule_words(demand.rule)) + place;
}

void add_clues(const Puzzle& puzzle, Board& board, std::vector<Source>& sources) {
  std::map<std::string, int> namesakes;
  for (const Clue& clue : puzzle.clues) ++namesakes[words_of(clue, puzzle, false)];
  for (std::size_t index = 0; index < puzzle.clues.size(); ++index) {
    const auto add = [&](const Clue& clue, std::string words, std::string text, Expr holds) -> Source& {
      Source& source =
          sources.emplace_back(Source{Source::Kind::clue, std::move(words), std::move(text), index, holds});
      if (puzzle.shown.fog) source.shown_at = cells_showing(puzzle, clue);
      return source;
    };
    const Clue& whole = puzzle.clues[index];
    if (whole.rule->demands) {
      for (const Demand& demand : whole.rule->demands(board, std::nullopt))
        add(whole, words_of(demand, whole, puzzle), "require " + demand.expression, demand.holds).is_nameless =
            demand.rule.empty() || demand.cells.empty();
      continue;
    }
    const std::vector<Clue> parts = one_by_one(whole, board);
    for (const Clue& clue : parts) {
      const bool is_whole = parts.size() == 1;
      Source& source = add(clue, words_of(clue, puzzle, namesakes[words_of(clue, puzzle, false)] > 1),
                           clue.parts.empty() ? clue.text : write_clue(puzzle, clue),
                           is_whole ? board.statements()[index] : board.statement(clue));
      source.is_local = !cells_named(clue).empty() || !clue.drawings.empty();
      if (source.shown_at.empty() || clue.rule->look.form != Form::cage || label_of(clue, puzzle).empty()) continue;

      // A cage shows its number in one corner. Until then a player knows only that it has no repeat.
      const Cells cells = std::exchange(source.shown_at, {std::ranges::min(source.shown_at)});
      if (!clue.rule->traits.distinct || clue.layer || puzzle.geometry.may_be_empty) continue;
      const Source outline{.kind = Source::Kind::clue,
                           .words = "the cage around " + to_string(cells[0]),
                           .text = distinct_text(cells),
                           .index = index,
                           .holds = distinct(board.digits(cells)),
                           .shown_at = cells};
      sources.insert(sources.end() - 1, outline);
    }
  }
}

// The model has a path's laws by its directed steps. A player also sees its links without a direction.
std::vector<Law> laws_in_mind(const Board& board, int sheet) {
  const Unknown& unknown = board.puzzle().unknown(sheet);
  std::vector<Law> laws = laws_of(board, sheet);
  std::erase_if(laws, [](const Law& law) { return law.is_implied; });
  if (unknown.form != Unknown::Form::path || unknown.moves == Unknown::Moves::borders) return laws;
  std::map<Cell, Exprs> around;
  std::map<Cells, Expr> steps;
  std::vector<Law> more;
  for (const auto& [feature, holds] : features_of(board, sheet)) {
    const Cells& ends = feature.cells;
    for (const Cell end : feature.kind == Feature::Kind::link ? ends : Cells()) around[end].push_back(holds);
    if (feature.kind != Feature::Kind::step) continue;
    steps.emplace(ends, holds);
    if (const auto back = steps.find({ends[1], ends[0]}); back != steps.end())
      more.push_back({!(holds && back->second), "the {0} cannot go there and back", "", ends});
  }
  for (const auto& [cell, links] : around) {
    if (cell == unknown.from || cell == unknown.to) {
      more.push_back({count(links) == 1, "the {0} has one link at its end {1}", "", {cell}});
    } else if (unknown.from && unknown.to) {
      more.push_back({member(count(links), {0, 2}), "the {0} has two links at {1} or none", "", {cell}});
    }
  }
  laws.insert(laws.begin(), more.begin(), more.end());
  return laws;
}

}  // namespace

std::vector<Source> sources_of(const Puzzle& puzzle, Board& board, const Clue* goal) {
  std::vector<Source> sources;
  for (const House& house : puzzle.geometry.houses())
    sources.push_back({Source::Kind::house, house.name, distinct_text(house.cells), sources.size(), true});
  add_clues(puzzle, board, sources);
  for (int sheet = 1; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    const Unknown& unknown = puzzle.unknown(sheet);
    for (const Law& law : unknown.is_drawn() ? laws_in_mind(board, sheet) : std::vector<Law>()) {
      const std::string cells = series(each(law.cells, [](Cell cell) { return to_string(cell); }));
      const std::string words = fmt::format(fmt::runtime(law.demand), rule_words(unknown.name), cells);
      sources.push_back(
          {.kind = Source::Kind::law, .words = "the rule that " + words, .text = words, .holds = law.holds});
    }
  }
  if (goal != nullptr)
    sources.push_back({Source::Kind::goal, "the supposition", goal->rule->expression, 0, !board.statement(*goal)});
  for (Source& source : sources) source.since = source.shown_at.empty() ? 0 : nothing;
  return sources;
}

std::string quotation_of(const Clue& clue, const std::string& text, const std::string& place) {
  if (word_count(text) <= longest_quotation) return fmt::format("the rule `{}`", text);
  return clue.origin == Origin::puzzle ? fmt::format("the rule on line {}{}", clue.place.line, place)
                                       : fmt::format("the rule that line {} includes{}", clue.place.line, place);
}

// A row or a column is one run.
std::string distinct_text(const Cells& cells) {
  const Cell first = cells.front();
  const Cell last = cells.back();
  const auto length = static_cast<std::size_t>(last.row - first.row + last.column - first.column) + 1;
  const auto is_in_line = [&](Cell cell) {
    return first.row == last.row ? cell.row == last.row : cell.column == last.column;
  };
  if (cells.size() > 1 && length == cells.size() && std::ranges::all_of(cells, is_in_line) &&
      std::ranges::is_sorted(cells))
    return fmt::format("distinct {}-{}", to_string(first), to_string(last));
  return fmt::format("distinct {}", fmt::join(each(cells, [](Cell cell) { return to_string(cell); }), " "));
}

bool takes_no_step(const Clue& clue, const Geometry& geometry) {
  const Domain* const digits = given_digits(clue);
  return digits != nullptr && (clue.is_pencil_mark || (digits->fixed() && geometry.digits.contains(digits->min())));
}

}  // namespace satoku::steps
