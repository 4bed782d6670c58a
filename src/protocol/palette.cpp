// What the page knows of rules, all of it from their declarations.
#include <algorithm>
#include <array>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "generate/stages.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/program.hpp"
#include "language/slips.hpp"
#include "protocol/uses.hpp"
#include "render/scene/wording.hpp"
#include "report/reference.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"
#include "rules/repeats.hpp"

namespace satoku::protocol {
namespace {

std::string name_in_words(std::string name) {
  if (!name.starts_with("anti-")) std::ranges::replace(name, '-', ' ');
  return scene::capitalised(name);
}

// What holds of ours and of the setter's alike.
Json rule_json(const Rule& rule) {
  constexpr std::array kinds{"number", "total", "numbers", "numeral", "text"};
  constexpr std::array shapes{"none", "set", "list", "groups", "diagonal", "line", "block", "prefix"};
  static_assert(kinds.size() == static_cast<std::size_t>(Parameter::Kind::text) + 1);
  static_assert(shapes.size() == static_cast<std::size_t>(Shape::prefix) + 1);
  const auto parameter_json = [&](const Parameter& one) -> Json {
    return {{"name", one.name}, {"kind", kinds.at(static_cast<std::size_t>(one.kind))}, {"optional", one.optional}};
  };
  const Look& look = rule.look;
  return {{"name", rule.name},
          {"title", name_in_words(rule.name)},
          {"usage", usage(rule)},
          {"nicknames", Json::array()},
          {"isOwn", !rule.is_built_in()},
          {"isTyped", rule.shape >= Shape::block},
          {"line", 0},
          {"parameters", each(rule.parameters, parameter_json)},
          {"shape", shapes.at(static_cast<std::size_t>(rule.shape))},
          {"form", std::ranges::find(drawn_forms, drawn_as(rule), &NamedForm::form)->name},
          {"needsCells", rule.shape != Shape::none && rule.min_cells > 0},
          {"leastCells", rule.min_cells},
          {"mostCells", rule.max_cells},
          {"leastGroups", 2},
          {"assigns", rule.assigns},
          {"isDirected", look.directed.value_or(!look.form)},
          {"marksStart", look.start != Mark::none},
          {"marksEnd", look.end != Mark::none && look.end != Mark::arrow},
          {"hasPill", look.start == Mark::pill},
          {"colour", look.colour},
          {"sentence", look.wording}};
}

Json built_in_json(const Rule& rule, const std::string& family) {
  Json json = rule_json(rule);
  json.update({{"family", family},
               {"help", rule.help},
               {"nicknames", nicknames_of(rule.name)},
               {"takesLoop", takes_loop(rule)}});
  if (const std::string title = title_of_rule(rule.name); !title.empty()) json["title"] = title;
  if (!read_puzzle(rule.example, "example").unknowns.empty()) json["isTyped"] = true;
  return json;
}

// Its sentence for players, or else its definition.
std::string help_for(const Rule& rule, const Puzzle& puzzle) {
  if (!rule.look.wording.empty()) return rule.look.wording;
  for (const Declaration& one : puzzle.shown.declarations) {
    if (one.kind == Declaration::Kind::define && one.name == rule.name && one.has_parameters) return one.text;
  }
  return "";
}

// A loop's first cell comes again at its end, which only a rule about neighbours takes as it is meant.
Json own_json(const Rule& rule, const Puzzle& puzzle, const Desk& desk) {
  const Definition& definition = *puzzle.program->named(rule.name).front();
  const std::size_t lists =
      definition.parameters.size() - std::min(rule.parameters.size(), definition.parameters.size());
  const bool is_line = rule.shape == Shape::list && rule.max_cells == 0 && lists == 1;
  const ListUse use = is_line ? use_of_parameter(definition, rule.parameters.size()) : ListUse();
  Json json = rule_json(rule);
  json.update({{"family", "Your rules"},
               {"help", help_for(rule, puzzle)},
               {"line", definition.place.file == desk.name ? definition.place.line : 0},
               {"leastGroups", lists},
               {"takesLoop", is_line && use.window == 2 && !use.slip_in_loop({})}});
  return json;
}

std::string title_of(const EmbeddedFile& example) {
  const std::string title = read_puzzle(example.text, "example").shown.title;
  return title.empty() ? std::string(example.name) : title;
}

}  // namespace

// Circles all look alike, even where the rule is about them all together.
Form drawn_as(const Rule& rule) {
  return rule.look.form == Form::cell && rule.shape == Shape::set ? Form::cell : placed_as(rule);
}

void send_reference(const Json& /*request*/, const Desk& desk) {
  Json event = reference_json({{}, all_layers(), all_functions()});
  event["event"] = "reference";
  for (const RuleFamily& family : rule_families()) {
    for (const auto& rule : family.rules) event["rules"] += built_in_json(*rule, family.heading);
  }
  event["libraries"] = each(shipped_libraries(), [](const EmbeddedFile& library) { return std::string(library.name); });
  for (const EmbeddedFile& example : shipped_examples())
    event["examples"] += {{"name", example.name}, {"title", title_of(example)}, {"text", example.text}};
  desk.emit(event);
}

Json own_rules_json(const Puzzle& puzzle, const Desk& desk) {
  Json rules = Json::array();
  for (const auto& rule : puzzle.own_rules) {
    if (find_rule(puzzle, rule->name) != rule) continue;
    if (rule->is_built_in()) {
      for (const RuleFamily& family : rule_families()) {
        if (std::ranges::count(family.rules, find_rule(rule->name)) > 0) rules += built_in_json(*rule, family.heading);
      }
      continue;
    }
    const bool has_clue =
        std::ranges::any_of(puzzle.clues, [&](const Clue& one) { return one.rule->name == rule->name; });
    const auto is_on_it = [&](const Clue& clue) { return clue.layer && clue.layer->name == rule->name; };
    const bool takes_something = rule->shape != Shape::none || !rule->parameters.empty();
    if (!has_clue &&
        (std::ranges::any_of(puzzle.clues, is_on_it) || !(takes_something || rule->look.form == Form::words)))
      continue;
    rules += own_json(*rule, puzzle, desk);
  }
  return rules;
}

}  // namespace satoku::protocol
