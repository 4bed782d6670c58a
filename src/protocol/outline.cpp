// What the page knows of rules and clues, all of it from their declarations.
#include <algorithm>
#include <array>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/expression/functions.hpp"
#include "language/values.hpp"
#include "protocol/uses.hpp"
#include "puzzle/direction.hpp"
#include "report/reference.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku::protocol {
namespace {

Json rule_json(const Rule& rule, const std::string& family, const std::string& help) {
  constexpr std::array kinds{"number", "total", "numbers", "numeral", "text"};
  constexpr std::array shapes{"none", "set", "list", "groups", "diagonal", "line", "block", "prefix"};
  static_assert(kinds.size() == static_cast<std::size_t>(Parameter::Kind::text) + 1);
  static_assert(shapes.size() == static_cast<std::size_t>(Shape::prefix) + 1);
  const auto parameter_json = [&](const Parameter& one) -> Json {
    return {{"name", one.name}, {"kind", kinds.at(static_cast<std::size_t>(one.kind))}, {"optional", one.optional}};
  };
  return {{"name", rule.name},
          {"family", family},
          {"usage", usage(rule)},
          {"help", help},
          {"nicknames", nicknames_of(rule.name)},
          {"mostCells", rule.max_cells},
          {"example", rule.example},
          {"parameters", each(rule.parameters, parameter_json)},
          {"shape", shapes.at(static_cast<std::size_t>(rule.shape))},
          {"needsCells", rule.shape != Shape::none && rule.min_cells > 0},
          {"assigns", rule.assigns}};
}

// Its sentence for players, or else its definition.
std::string help_for(const Rule& rule, const Puzzle& puzzle) {
  if (!rule.look.wording.empty()) return rule.look.wording;
  for (const Declaration& one : puzzle.shown.declarations) {
    if (one.kind == Declaration::Kind::define && one.name == rule.name && one.has_parameters) return one.text;
  }
  return "";
}

// A form can hold a clue of one line that names only cells of the board.
Json clue_json(const Clue& clue, const Puzzle& puzzle) {
  const Cells cells = board_cells(clue);
  const bool is_own = clue.origin == Origin::puzzle && clue.place.line > 0;
  const bool fits_form = is_own && clue.parts.empty() && clue.rule->kind != Rule::Kind::requirement &&
                         clue.last_line <= clue.place.line && !names_unknown(clue);
  Json json{{"rule", clue.rule->name},
            {"text", clue.text},
            {"span", {{"line", clue.place.line}, {"column", clue.place.column}, {"length", clue.place.length}}},
            {"isOwn", is_own},
            {"cells", cells_json(cells)}};
  if (fits_form) json["form"] = form_json(clue, puzzle);
  return json;
}

Json warning_json(const Warning& warning, const Desk& desk) {
  const Place& place = warning.place;
  if (place.file != desk.name || place.line == 0) return {{"message", warning.message()}};
  return {{"message", warning.text}, {"span", {{"line", place.line}, {"column", place.column}, {"length", 0}}}};
}

std::string title_of(const EmbeddedFile& example) {
  const std::string title = read_puzzle(example.text, "example").shown.title;
  return title.empty() ? std::string(example.name) : title;
}

}  // namespace

Json form_json(const Clue& clue, const Puzzle& puzzle) {
  std::vector<std::string> arguments;
  for (const Argument& argument : clue.arguments) {
    const bool needs_quotes = !clue.rule->is_built_in() && std::holds_alternative<std::string>(argument);
    const std::string value = write_value(puzzle, clue, arguments.size());
    arguments.push_back(needs_quotes ? '"' + value + '"' : value);
  }
  return {{"arguments", arguments},
          {"groups", each(clue.groups, cells_json)},
          {"direction", direction_name(clue.step)},
          {"layer", clue.layer ? clue.layer->name : ""}};
}

void send_reference(const Json& /*request*/, const Desk& desk) {
  Json event = reference_json({{}, all_layers(), all_functions()});
  event["event"] = "reference";
  for (const RuleFamily& family : rule_families()) {
    for (const auto& rule : family.rules) event["rules"] += rule_json(*rule, family.heading, rule->help);
  }
  event["libraries"] = each(shipped_libraries(), [](const EmbeddedFile& library) { return std::string(library.name); });
  for (const EmbeddedFile& example : shipped_examples())
    event["examples"] += {{"name", example.name}, {"title", title_of(example)}, {"text", example.text}};
  desk.emit(event);
}

Json outline_event(const Puzzle& puzzle, const Desk& desk) {
  const Geometry& board = puzzle.geometry;
  Json rules = Json::array();
  std::vector<std::string> layers = each(puzzle.layers, [](const auto& layer) { return layer->name; });
  for (const auto& rule : puzzle.own_rules) {
    const auto is_its_clue = [&](const Clue& clue) { return clue.rule == rule; };
    const auto is_on_it = [&](const Clue& clue) { return clue.layer && clue.layer->name == rule->name; };
    if (rule->is_built_in()) continue;
    if (rule->max_cells != 1) std::erase(layers, rule->name);  // its one parameter is no cell
    if (std::ranges::any_of(puzzle.clues, is_on_it) && std::ranges::none_of(puzzle.clues, is_its_clue)) continue;
    const bool takes_something = rule->shape != Shape::none || !rule->parameters.empty();
    if (takes_something || rule->look.form == Form::words || std::ranges::any_of(puzzle.clues, is_its_clue))
      rules += rule_json(*rule, "Your rules", help_for(*rule, puzzle));
  }
  return {{"event", "outline"},
          {"title", puzzle.shown.title},
          {"isOpen", is_open(puzzle)},
          {"height", board.height},
          {"width", board.width},
          {"cells", cells_json(board.cells())},
          {"highestDigit", board.digits.max()},
          {"clues", each(puzzle.clues, [&](const Clue& clue) { return clue_json(clue, puzzle); })},
          {"rules", rules},
          {"layers", layers},
          {"unknowns", each(puzzle.unknowns, [](const Unknown& unknown) { return unknown.name; })},
          {"warnings", each(warnings_of(puzzle), [&](const Warning& warning) { return warning_json(warning, desk); })}};
}

}  // namespace satoku::protocol
