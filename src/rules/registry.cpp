// The table of rules, in the order of the reference.
#include "rules/registry.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>

#include "puzzle/puzzle.hpp"
#include "puzzle/suggest.hpp"
#include "rules/families.hpp"
#include "rules/layers.hpp"

namespace satoku {
namespace {

RuleFamily under_heading(const char* heading, std::initializer_list<std::vector<Rule>> files) {
  RuleFamily family{.heading = heading};
  for (const std::vector<Rule>& file : files) {
    for (const Rule& rule : file) family.rules.push_back(std::make_shared<const Rule>(rule));
  }
  return family;
}

template <class Named>
std::shared_ptr<const Named> find_named(const std::vector<std::shared_ptr<const Named>>& all, std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](const auto& item) { return item->name == name; });
  return found == all.end() ? nullptr : *found;
}

std::string usage_of_cells(const Rule& rule) {
  switch (rule.shape) {
    case Shape::none:
      return "";
    case Shape::block:
      return " ... end";
    case Shape::prefix:
      return " CLUE";
    case Shape::groups:
      return " CELLS / CELLS ...";
    case Shape::diagonal:
    case Shape::line:
      return " CELL DIRECTION";
    case Shape::set:
    case Shape::list:
      break;
  }
  if (rule.min_cells == 0) return " [CELLS]";
  if (rule.max_cells == 1) return " CELL";
  return rule.min_cells == 2 && rule.max_cells == 2 ? " CELL CELL" : " CELLS";
}

}  // namespace

const std::vector<RuleFamily>& rule_families() {
  static const std::vector<RuleFamily> families{
      under_heading("Cells", {rules::givens(), rules::cell_marks(), rules::indexers()}),
      under_heading("Cages and sums", {rules::sums(), rules::distinct_values(), rules::rellik_cages(),
                                       rules::equality_cages(), rules::circles()}),
      under_heading("Groups of cells", {rules::quadruples(), rules::clones()}),
      under_heading("The whole grid",
                    {rules::extra_houses(), rules::neighbourhoods(), rules::doppelganger(), rules::full_rank()}),
      under_heading("Lines", {rules::thermometers(), rules::whisper_lines(), rules::palindromes(), rules::renbans(),
                              rules::modular_lines(), rules::sum_lines(), rules::arrows()}),
      under_heading("Pairs", {rules::dots()}),
      under_heading("Outside clues", {rules::sandwiches(), rules::x_sums(), rules::skyscrapers()}),
      under_heading("Patterns", {rules::patterns()}),
      under_heading("Look-and-say", {rules::look_and_say()}),
      under_heading("Regions", {rules::connected_values(), rules::chaos()}),
      under_heading("Cycles", {rules::cycle_killer()}),
      under_heading("Logic", {rules::logic()}),
  };
  return families;
}

const std::vector<std::shared_ptr<const Rule>>& all_rules() {
  static const auto all = [] {
    std::vector<std::shared_ptr<const Rule>> listed;
    for (const RuleFamily& family : rule_families())
      listed.insert(listed.end(), family.rules.begin(), family.rules.end());
    return listed;
  }();
  return all;
}

const std::vector<std::shared_ptr<const Layer>>& all_layers() {
  static const auto all = [] {
    std::vector<std::shared_ptr<const Layer>> listed;
    for (const Layer& layer : rules::layers()) listed.push_back(std::make_shared<const Layer>(layer));
    return listed;
  }();
  return all;
}

std::shared_ptr<const Rule> find_rule(std::string_view name) { return find_named(all_rules(), name); }

std::shared_ptr<const Rule> find_rule(const Puzzle& puzzle, std::string_view name) {
  const auto& own = puzzle.own_rules;
  const auto found = std::find_if(own.rbegin(), own.rend(), [&](const auto& rule) { return rule->name == name; });
  return found == own.rend() ? find_rule(name) : *found;
}

std::shared_ptr<const Layer> find_layer(std::string_view name) { return find_named(all_layers(), name); }

std::string usage(const Rule& rule) {
  if (rule.assigns) return rule.name + " CELL=" + rule.parameters.front().name + " ...";
  std::string text = rule.name;
  for (const Parameter& parameter : rule.parameters) {
    text += parameter.optional ? " [" + parameter.name + "]" : " " + parameter.name;
  }
  return text + usage_of_cells(rule);
}

std::string suggest_rule(const std::string& word, const std::vector<std::string>& names, const std::string& otherwise) {
  static const std::map<std::string, std::string> ours{
      {"killer", "'cage'"},
      {"killer-cage", "'cage'"},
      {"kropki", "'white-dot' or 'black-dot'"},
      {"xv", "'x' or 'v'"},
      {"german-whisper", "'whisper'"},
      {"german-whispers", "'whisper'"},
      {"dutch-whisper", "'whisper 4'"},
      {"dutch-whispers", "'whisper 4'"},
      {"extra-region", "'distinct'"},
      {"nonconsecutive", "'anti-consecutive'"},
      {"non-consecutive", "'anti-consecutive'"},
  };
  return ours.contains(word) ? "did you mean " + ours.at(word) + "?" : suggest(word, names, otherwise);
}

}  // namespace satoku
