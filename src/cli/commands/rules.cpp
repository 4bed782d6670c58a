// satoku rules: the reference, read from the declarations of the rules and layers.
#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "puzzle/suggest.hpp"
#include "render/json.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

struct Reference {
  std::vector<RuleFamily> families;
  std::vector<std::shared_ptr<const Layer>> layers;
};

Reference reference_for(const std::string& word) {
  const std::string name = boost::algorithm::to_lower_copy(word);
  Reference found;
  if (const auto rule = find_rule(name)) found.families.push_back({.rules = {rule}});
  if (const auto layer = find_layer(name)) found.layers.push_back(layer);
  if (!found.families.empty() || !found.layers.empty()) return found;

  std::vector<std::string> names;
  for (const auto& rule : all_rules()) names.push_back(rule->name);
  for (const auto& layer : all_layers()) names.push_back(layer->name);
  throw InputError(fmt::format("there is no rule or layer '{}'", word),
                   suggest(name, names, "'satoku rules' lists them all"));
}

JsonText reference_json(const Reference& reference) {
  std::vector<JsonText> rules;
  for (const RuleFamily& family : reference.families) {
    for (const auto& rule : family.rules) {
      JsonText& entry = rules.emplace_back(JsonText::object());
      entry.set("name", rule->name).set("usage", usage(*rule)).set("help", rule->help).set("example", rule->example);
    }
  }
  std::vector<JsonText> layers;
  layers.reserve(reference.layers.size());
  for (const auto& layer : reference.layers) {
    layers.push_back(JsonText::object().set("name", layer->name).set("help", layer->help));
  }
  return JsonText::object().set("rules", rules).set("layers", layers);
}

std::string reference_text(const Reference& reference, const Palette& palette) {
  std::vector<std::string> paragraphs;
  const auto entry = [&](const std::string& head, const std::string& help) {
    return fmt::format("  {}\n      {}\n", palette.paint(Tone::strong, head), wrapped(help, 6));
  };
  for (const RuleFamily& family : reference.families) {
    if (!family.heading.empty()) paragraphs.push_back(family.heading + '\n');
    for (const auto& rule : family.rules) {
      paragraphs.push_back(fmt::format("{}      Example: {}\n", entry(usage(*rule), rule->help), rule->example));
    }
  }
  if (!reference.layers.empty()) paragraphs.emplace_back("Layers: end a clue with 'on LAYER' to apply it to one\n");
  for (const auto& layer : reference.layers) paragraphs.push_back(entry(layer->name, layer->help));
  return fmt::to_string(fmt::join(paragraphs, "\n"));
}

}  // namespace

Exit rules_command(Context& context) {
  const std::vector<std::string>& names = context.options.operands;
  const Reference reference = names.empty() ? Reference{rule_families(), all_layers()} : reference_for(names.front());
  context.out << (context.options.json ? reference_json(reference).text() + '\n'
                                       : reference_text(reference, context.palette));
  return Exit::yes;
}

}  // namespace satoku
