// satoku rules.
#include <fmt/format.h>

#include <ostream>

#include "cli/commands/commands.hpp"
#include "language/expression/functions.hpp"
#include "language/expression/program.hpp"
#include "report/reference.hpp"
#include "rules/nicknames.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

Reference reference_for(const std::string& word) {
  const std::string name = clue_name(word);
  Reference found;
  if (const auto rule = find_rule(name)) found.families.push_back({.rules = {rule}});
  if (const auto layer = find_layer(name)) found.layers.push_back(layer);
  for (const Function& function : all_functions()) {
    if (function.name == function_name(name)) found.functions.push_back(function);
  }
  if (!found.families.empty() || !found.layers.empty() || !found.functions.empty()) return found;

  std::vector<std::string> names;
  for (const auto& rule : all_rules()) names.push_back(rule->name);
  for (const auto& layer : all_layers()) names.push_back(layer->name);
  for (const Function& function : all_functions()) names.push_back(function.name);
  throw InputError(fmt::format("there is no rule or layer '{}'", word),
                   suggest_rule(name, names, "'satoku rules' lists them all"));
}

}  // namespace

Exit rules_command(Context& context) {
  const std::vector<std::string>& names = context.options.operands;
  const Reference reference =
      names.empty() ? Reference{rule_families(), all_layers(), all_functions()} : reference_for(names.front());
  if (context.options.json) {
    context.out << json_text(reference_json(reference)) << '\n';
  } else {
    context.out << (context.options.markdown ? reference_markdown(reference)
                                             : reference_text(reference, context.palette));
  }
  return Exit::yes;
}

}  // namespace satoku
