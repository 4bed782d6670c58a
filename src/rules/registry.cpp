// The table of rules, in the order of the reference.
#include "rules/registry.hpp"

#include <algorithm>
#include <initializer_list>

#include "encodings/model/expressions.hpp"
#include "puzzle/puzzle.hpp"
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

// Declares the function of a file of rules and calls it, so that the file needs no header.
#define SATOKU_RULES(function)           \
  [] {                                   \
    extern std::vector<Rule> function(); \
    return (function)();                 \
  }()

namespace rules {

static std::vector<RuleFamily> declared_families() {
  // clang-format off
  return {
      under_heading("Cells", {
          SATOKU_RULES(givens),
          SATOKU_RULES(cell_marks),
          SATOKU_RULES(indexers),
      }),
      under_heading("Cages and sums", {
          SATOKU_RULES(sums),
          SATOKU_RULES(product_cages),
          SATOKU_RULES(distinct_values),
          SATOKU_RULES(rellik_cages),
          SATOKU_RULES(equality_cages),
          SATOKU_RULES(circles),
      }),
      under_heading("Groups of cells", {
          SATOKU_RULES(quadruples),
          SATOKU_RULES(clones),
      }),
      under_heading("The whole grid", {
          SATOKU_RULES(extra_houses),
          SATOKU_RULES(neighbourhoods),
          SATOKU_RULES(doppelganger),
          SATOKU_RULES(full_rank),
      }),
      under_heading("Lines", {
          SATOKU_RULES(thermometers),
          SATOKU_RULES(whisper_lines),
          SATOKU_RULES(palindromes),
          SATOKU_RULES(renbans),
          SATOKU_RULES(modular_lines),
          SATOKU_RULES(sum_lines),
          SATOKU_RULES(arrows),
      }),
      under_heading("Pairs", {
          SATOKU_RULES(dots),
      }),
      under_heading("Outside clues", {
          SATOKU_RULES(sandwiches),
          SATOKU_RULES(x_sums),
          SATOKU_RULES(skyscrapers),
      }),
      under_heading("Patterns", {
          SATOKU_RULES(patterns),
      }),
      under_heading("Look-and-say", {
          SATOKU_RULES(look_and_say),
      }),
      under_heading("Regions", {
          SATOKU_RULES(connected_values),
          SATOKU_RULES(chaos),
      }),
      under_heading("Cycles", {
          SATOKU_RULES(cycle_killer),
      }),
      under_heading("Logic", {
          SATOKU_RULES(logic),
      }),
  };
  // clang-format on
}

}  // namespace rules

const std::vector<RuleFamily>& rule_families() {
  static const std::vector<RuleFamily> families = rules::declared_families();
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
  static const auto all =
      each(rules::layers(), [](const Layer& layer) { return std::make_shared<const Layer>(layer); });
  return all;
}

std::shared_ptr<const Rule> find_rule(std::string_view name) { return find_named(all_rules(), name); }

std::shared_ptr<const Rule> find_rule(const Meaning& puzzle, std::string_view name) {
  const auto& own = puzzle.own_rules;
  const auto found = std::find_if(own.rbegin(), own.rend(), [&](const auto& rule) { return rule->name == name; });
  return found == own.rend() ? find_rule(name) : *found;
}

std::shared_ptr<const Layer> find_layer(std::string_view name) { return find_named(all_layers(), name); }

std::shared_ptr<const Rule> given_rule() { return find_rule("given"); }

std::shared_ptr<const Rule> all_of_rule() { return find_rule("all-of"); }

std::string usage(const Rule& rule) {
  if (rule.assigns) return rule.name + " CELL=" + rule.parameters.front().name + " ...";
  std::string text = rule.name;
  for (const Parameter& parameter : rule.parameters) {
    text += parameter.optional ? " [" + parameter.name + "]" : " " + parameter.name;
  }
  return text + usage_of_cells(rule);
}

}  // namespace satoku
