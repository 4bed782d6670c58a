// A Puzzle keeps its definitions as text, so they are parsed again here. Their names stay unresolved.
#include "render/own_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <set>

#include "encodings/model/expressions.hpp"
#include "language/charset.hpp"
#include "language/expression/parser.hpp"
#include "language/expression/program.hpp"
#include "puzzle/validate.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

Line source_line(const std::string& text) { return {"", 1, decode_text(text, "")}; }

CellUse built_in_use(const Rule& rule) {
  static const std::map<std::string, CellUse> exceptions{
      {"odd", CellUse::each},         {"even", CellUse::each},           {"cycle-shaded", CellUse::each},
      {"row-indexer", CellUse::each}, {"column-indexer", CellUse::each}, {"box-indexer", CellUse::each},
      {"sum", CellUse::region},       {"contains", CellUse::region},     {"contains-exactly", CellUse::region},
      {"renban", CellUse::set},       {"nabner", CellUse::set},          {"lunchbox", CellUse::sequence}};
  if (exceptions.contains(rule.name)) return exceptions.at(rule.name);
  return rule.shape == Shape::set ? CellUse::region : CellUse::sequence;
}

bool is_name(const Syntax& node, const std::string& name) {
  return node.kind == Syntax::Kind::name && node.text == name;
}

int times_named(const Syntax& node, const std::string& name) {
  int times = is_name(node, name) ? 1 : 0;
  for (const Syntax& operand : node.operands) times += times_named(operand, name);
  return times;
}

// `all(... for c in list)` or `not any(... for c in list)`, with no other use of the list; or several such.
bool tests_each(const Syntax& node, const std::string& list) {
  if (node.kind == Syntax::Kind::conjunction)
    return std::ranges::all_of(node.operands, [&](const Syntax& part) { return tests_each(part, list); });
  const bool negated = node.kind == Syntax::Kind::negation;
  const Syntax& call = negated ? node.operands.front() : node;
  if (call.kind != Syntax::Kind::call || call.text != (negated ? "any" : "all") || call.operands.size() != 1)
    return false;
  const Syntax& loop = call.operands.front();
  return loop.kind == Syntax::Kind::comprehension && is_name(loop.operands[1].operands.front(), list) &&
         times_named(loop, list) == 1;
}

// Empty unless the node is a list of nothing but cells of the grid.
Cells listed_cells(const Syntax& node, const Geometry& geometry) {
  const auto is_cell = [&](const Syntax& item) {
    return item.kind == Syntax::Kind::cell && geometry.contains(item.cell);
  };
  if (node.kind != Syntax::Kind::list || !std::ranges::all_of(node.operands, is_cell)) return {};
  return each(node.operands, [](const Syntax& item) { return item.cell; });
}

Clue own_mention(const std::string& name, std::vector<std::string> words, const Cells& cells) {
  for (const Cell cell : cells) words.push_back(to_string(cell));
  const std::string text = fmt::format("{} {}", name, fmt::join(words, " "));
  return {
      .rule = std::make_shared<const Rule>(Rule{.name = name, .shape = Shape::groups, .kind = Rule::Kind::definition}),
      .groups = {cells},
      .text = text};
}

std::optional<Clue> built_in_mention(const std::string& name, const std::vector<std::string>& numerals,
                                     const Cells& cells, const Puzzle& puzzle) {
  Clue clue{.rule = find_rule(name), .groups = {cells}};
  if (!clue.rule || clue.rule->assigns || (clue.rule->shape != Shape::set && clue.rule->shape != Shape::list) ||
      numerals.size() > clue.rule->parameters.size()) {
    return std::nullopt;
  }
  clue.arguments.resize(clue.rule->parameters.size());
  for (std::size_t i = 0; i < clue.arguments.size(); ++i) {
    const Parameter& parameter = clue.rule->parameters[i];
    if (i >= numerals.size() && parameter.optional) continue;
    if (i >= numerals.size() || parameter.kind == Parameter::Kind::text) return std::nullopt;
    int number = 0;
    std::from_chars(numerals[i].data(), numerals[i].data() + numerals[i].size(), number);
    if (parameter.kind == Parameter::Kind::number) clue.arguments[i] = number;
    if (parameter.kind == Parameter::Kind::total) clue.arguments[i] = Domain::range(number, number);
    if (parameter.kind == Parameter::Kind::numbers) clue.arguments[i] = std::vector{number};
    if (parameter.kind == Parameter::Kind::numeral) clue.arguments[i] = numerals[i];
  }
  try {
    validate(clue, puzzle);
  } catch (const InputError&) {
    return std::nullopt;  // a call may repeat a cell, where a clue may not
  }
  return clue;
}

}  // namespace

OwnSource::OwnSource(const Puzzle& puzzle) : puzzle_(puzzle) {
  for (const std::string& text : puzzle.definitions) {
    const Line line = source_line(text);
    if (!Scanner(line).keyword("define")) continue;
    Definition definition = parse_definition({Scanner(line)});
    const std::string name = clue_name(definition.name);
    definitions_.emplace(name, std::move(definition));
  }
}

CellUse OwnSource::use_of(const Rule& rule) {
  if (rule.is_built_in()) return built_in_use(rule);
  const auto [first, last] = definitions_.equal_range(rule.name);
  CellUse most = first == last ? CellUse::sequence : CellUse::each;
  for (auto entry = first; entry != last; ++entry) {
    const Definition& definition = entry->second;
    if (definition.parameters.empty()) {
      most = std::max(most, CellUse::region);
    } else if (!tests_each(definition.body, definition.parameters.back())) {
      most = std::max(most,
                      ignores_order(definition, definition.parameters.size() - 1) ? CellUse::set : CellUse::sequence);
    }
  }
  return most;
}

// Whether `node` ignores the order of this operand. `is_set` says whether the order of its own items is ignored.
bool OwnSource::takes_set(const Syntax& node, std::size_t operand, bool is_set) {
  static const std::set<std::string> functions{"all", "any", "count",     "sum",        "product",       "min",
                                               "max", "len", "connected", "components", "count-distinct"};
  if (node.kind == Syntax::Kind::comprehension) return is_set && operand > 0;
  if (node.kind == Syntax::Kind::for_clause) return is_set;
  if (node.kind == Syntax::Kind::comparison) return operand > 0 && node.operators[operand - 1].ends_with("in");
  if (node.kind != Syntax::Kind::call) return false;
  const std::string name = clue_name(node.text);
  const auto [first, last] = definitions_.equal_range(name);
  for (auto entry = first; entry != last; ++entry) {
    if (entry->second.parameters.size() == node.operands.size()) return ignores_order(entry->second, operand);
  }
  const auto rule = find_rule(name);
  return functions.contains(name) || (rule && built_in_use(*rule) != CellUse::sequence);
}

bool OwnSource::ignores_order(const Syntax& node, const std::string& list, bool is_set) {
  if (is_name(node, list)) return is_set;
  for (std::size_t i = 0; i < node.operands.size(); ++i) {
    if (!ignores_order(node.operands[i], list, takes_set(node, i, is_set))) return false;
  }
  return true;
}

bool OwnSource::ignores_order(const Definition& definition, std::size_t parameter) {
  const auto [entry, fresh] = unordered_.try_emplace({&definition, parameter}, false);
  if (fresh) entry->second = ignores_order(definition.body, definition.parameters[parameter], false);
  return entry->second;
}

// A call is a clue if it has numerals, and then a list of cells.
void OwnSource::gather(const Syntax& node, Named& mentions) const {
  if (node.kind == Syntax::Kind::cell) mentions.other_cells.push_back(node.cell);
  if (node.kind == Syntax::Kind::call && !node.operands.empty()) {
    const Cells cells = listed_cells(node.operands.back(), puzzle_.geometry);
    std::vector<std::string> numerals;
    for (const Syntax& operand : node.operands) {
      if (operand.kind == Syntax::Kind::numeral) numerals.push_back(operand.text);
    }
    if (!cells.empty() && numerals.size() + 1 == node.operands.size()) {
      const std::string name = clue_name(node.text);
      const std::optional<Clue> clue = definitions_.contains(name) ? own_mention(name, numerals, cells)
                                                                   : built_in_mention(name, numerals, cells, puzzle_);
      if (clue) return mentions.clues.push_back(*clue);
    }
  }
  for (const Syntax& operand : node.operands) gather(operand, mentions);
}

Named OwnSource::in_definitions() const {
  Named mentions;
  for (const auto& [name, definition] : definitions_) {
    const Syntax& body = definition.body;
    std::vector<Cells> lists{listed_cells(body, puzzle_.geometry)};
    if (body.kind == Syntax::Kind::list && lists.front().empty())
      lists = each(body.operands, [&](const Syntax& item) { return listed_cells(item, puzzle_.geometry); });
    if (!definition.parameters.empty() || std::ranges::any_of(lists, &Cells::empty)) {
      gather(body, mentions);
      continue;
    }
    for (const Cells& cells : lists) mentions.clues.push_back(own_mention(name, {}, cells));
  }
  return mentions;
}

Named OwnSource::in_requirement(const Clue& requirement) const {
  const Line line = source_line(requirement.text);
  Named mentions;
  gather(parse_requirement({Scanner(line)}), mentions);
  return mentions;
}

std::string own_numbers(const Clue& clue) {
  const Line line = source_line(clue.text);
  Scanner scanner(line);
  scanner.name();
  scanner.skip_commas();
  const std::size_t begin = scanner.mark();
  std::string numbers;
  while (!scanner.at_end() && !Scanner(scanner).cell()) {
    if (!scanner.quoted() && !scanner.numeral() && !scanner.identifier()) scanner.skip_character();
    numbers = scanner.written_from(begin);
    scanner.skip_commas();
  }
  std::erase(numbers, '"');
  return numbers;
}

}  // namespace satoku
