#include "language/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/clue_reader.hpp"
#include "language/own_rules.hpp"
#include "language/unknowns.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "puzzle/total.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

Line line_of_argument(const std::string& argument) { return {"<argument>", 1, decode_text(argument, "<argument>")}; }

// One cell or two in brackets, after the name of a drawing.
Feature read_feature(Scanner& scanner, const Meaning& puzzle, int sheet) {
  const Unknown& unknown = puzzle.unknown(sheet);
  if (!scanner.symbol("[")) {
    throw scanner.expected(
        "a cell or two in brackets",
        fmt::format("write {0}[r1c1]=1 for a cell that it has, or {0}[r1c1,r1c2]=1 for a link", unknown.name));
  }
  Scanner ahead = scanner;
  const std::optional<Cell> cell = ahead.cell();
  const Place place = ahead.place_from(scanner.mark());
  if (!cell || !ahead.symbol("]")) {
    const auto [a, b] = puzzle.edge_of(read_subscript(scanner, puzzle, sheet));
    if (a == b) return {sheet, Feature::Kind::visit, {a}};
    return {sheet, unknown.form == Unknown::Form::path ? Feature::Kind::step : Feature::Kind::link, {a, b}};
  }
  const auto is_at = [&](const auto& link) { return link.first == *cell || link.second == *cell; };
  if (!puzzle.geometry.contains(*cell) && std::ranges::none_of(unknown.edges, is_at))
    throw InputError(place, fmt::format("{} is not on the board", to_string(*cell)), "name a cell that is");
  scanner = ahead;
  return {sheet, Feature::Kind::visit, {*cell}};
}

std::string feature_in_words(const Feature& feature, int value, const Meaning& puzzle) {
  const auto& [sheet, kind, cells] = feature;
  const Unknown& unknown = puzzle.unknown(sheet);
  const char* const corner = unknown.moves == Unknown::Moves::borders ? "corner " : "";
  const std::string a = corner + to_string(cells.front());
  const std::string b = corner + to_string(cells.back());
  const char* const negation = value == 1 ? "" : "not ";
  if (unknown.form == Unknown::Form::regions) {
    if (kind == Feature::Kind::visit) return fmt::format("{} {}in a region of {}", a, negation, unknown.name);
    return fmt::format("{} and {} {}in one region of {}", a, b, negation, unknown.name);
  }
  if (kind == Feature::Kind::visit)
    return fmt::format("{} {} {}", unknown.name, value == 1 ? "visiting" : "avoiding", a);
  if (kind == Feature::Kind::step) return fmt::format("{} {}stepping from {} to {}", unknown.name, negation, a, b);
  return fmt::format("{} {}stepping between {} and {}", unknown.name, negation, a, b);
}

// A name, perhaps with brackets, and a single '='. A cell alone is taken for the start of one.
bool is_short_form(Scanner scanner) {
  if (scanner.cell()) {
    if (scanner.at_end()) return true;
  } else if (!scanner.name()) {
    return scanner.at_end();
  }
  if (scanner.symbol("[")) {
    while (!scanner.at_end() && !scanner.symbol("]")) scanner.skip_character();
  }
  return !scanner.symbol("==") && scanner.symbol("=");
}

Hypothesis read_short_form(Scanner scanner, const Meaning& puzzle) {
  const std::string form = "write a cell and a value, as in r3c4=5, or an expression, as in 'r3c4 == r1c1 + 1'";
  const Scanner start = scanner;
  std::variant<Cell, Feature> subject;
  if (const int sheet = read_unknown_name(scanner, puzzle); sheet != 0 && puzzle.unknown(sheet).is_drawn()) {
    subject = read_feature(scanner, puzzle, sheet);
  } else {
    scanner = start;
    subject = scanner.required(read_one_cell(scanner, puzzle), "one cell", form);
  }
  const Cell* const cell = std::get_if<Cell>(&subject);
  const std::string name = cell != nullptr ? puzzle.name_of(*cell) : scanner.written_from(start.mark());
  if (!scanner.symbol("=")) throw scanner.expected("'=' and a value", form);
  const std::size_t begin = scanner.mark();
  const int value = scanner.required(scanner.number(), "a value", form);
  scanner.require_end(form, "nothing more");

  const Domain values = cell != nullptr ? puzzle.values_of(*cell) : Domain{0, 1};
  if (!values.contains(value)) {
    throw InputError(scanner.place_from(begin), fmt::format("{} is not a value of {}", value, name),
                     fmt::format("write one of {}", spell_total(values)));
  }
  if (cell != nullptr) {
    return {[cell = *cell, value](Board& board) { return board.digit(cell) == value; },
            fmt::format("{}={}", name, value)};
  }
  const Feature feature = std::get<Feature>(subject);
  const auto statement = [feature, value](Board& board) {
    const auto features = features_of(board, feature.sheet);
    return std::ranges::find(features, feature, &std::pair<Feature, Expr>::first)->second.term() == value;
  };
  return {statement, feature_in_words(feature, value, puzzle)};
}

// A rule's name, and then a value or a cell: no expression starts so.
void refuse_line_of_clue(Scanner scanner, const Meaning& puzzle) {
  const std::size_t begin = scanner.mark();
  const auto rule = find_rule(puzzle, scanner.name().value_or(""));
  if (!rule || rule->shape == Shape::prefix || !(scanner.numeral() || scanner.cell())) return;
  throw InputError(scanner.place_from(begin), "this is a clue, but a supposition is an expression",
                   rule->assigns ? "write it as in r3c4=5"
                                 : "write it as a call with a list of cells, as in 'cage(9, [r1c1, r1c2])'");
}

}  // namespace

Cell read_cell_argument(const std::string& argument, const Meaning& puzzle) {
  const std::string form = "write one cell of the grid, as in r3c4";
  const Line line = line_of_argument(argument);
  Scanner scanner(line);
  const Cell cell = scanner.required(read_one_cell(scanner, puzzle), "one cell", form);
  if (cell.sheet != 0) throw Scanner(line).expected("one cell", form);
  scanner.require_end(form, "nothing more");
  return cell;
}

Hypothesis read_hypothesis(const std::string& argument, const Meaning& puzzle) {
  const Line line = line_of_argument(argument);
  if (is_short_form(Scanner(line))) return read_short_form(Scanner(line), puzzle);
  refuse_line_of_clue(Scanner(line), puzzle);
  const Clue condition = read_condition(argument, "<argument>", puzzle);
  return {[condition](Board& board) { return board.statement(condition); }, condition.rule->expression};
}

Cells read_cells_argument(const std::string& argument, const Puzzle& puzzle) {
  const Line line = line_of_argument(argument);
  Scanner scanner(line);
  Puzzle board{{.geometry = puzzle.geometry}};
  Reading reading{board};
  Clue cells;
  read_group(scanner, reading, *given_rule(), cells);
  if (cells.groups.front().empty() || !scanner.at_end())
    throw scanner.expected("a cell", "write cells and runs, as in r1c1,r5c4-r5c6");
  return cells.groups.front();
}

std::vector<Clue> read_rules_argument(const std::string& argument, const Puzzle& puzzle) {
  const Line line("", 0, from_utf8(argument));
  Scanner scanner(line);
  std::vector<Clue> kinds;
  for (scanner.skip_commas(); !scanner.at_end(); scanner.skip_commas()) {
    const std::optional<std::string> name = scanner.name();
    if (!name) throw scanner.expected("the name of a rule", "write, for example, `thermo, cage on row-cycle`");
    Clue& kind = kinds.emplace_back(Clue{find_rule(puzzle, *name)});
    if (!kind.rule) {
      std::vector<std::string> names = each(all_rules(), [](const auto& rule) { return rule->name; });
      for (const auto& rule : puzzle.own_rules) names.push_back(rule->name);
      throw InputError(
          fmt::format("there is no rule '{}'", *name),
          suggest_rule(*name, names, "`satoku rules` lists ours; define yours in the puzzle or a --with file"));
    }
    if (scanner.keyword("on")) kind.layer = read_layer(scanner, puzzle);
  }
  return kinds;
}

}  // namespace satoku
