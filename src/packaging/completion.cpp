// Lays out the command table and the names of the rules as bash arrays, for satoku.bash.in.
#include <fmt/format.h>

#include <vector>

#include "cli/command.hpp"
#include "fields.hpp"
#include "language/expression/functions.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

std::vector<std::string> spellings_of(const Option& option) {
  std::vector<std::string> spellings{fmt::format("--{}", option.name)};
  if (option.letter != 0) spellings.push_back({'-', option.letter});
  return spellings;
}

template <class Words>
std::string array_row(std::string_view key, const Words& words) {
  return fmt::format("    [{}]='{}'\n", key, fmt::join(words, " "));
}

std::string flags_row(const Command& command) {
  std::vector<std::string> flags;
  for (const Option& option : all_options()) {
    if (!command.takes(option)) continue;
    for (const std::string& spelling : spellings_of(option)) flags.push_back(spelling);
  }
  return array_row(command.name, flags);
}

}  // namespace

TemplateFields completion_fields() {
  TemplateFields fields;
  for (const Command& command : all_commands()) {
    fields["@OPERANDS@"] += array_row(command.name, command.operands);
    fields["@FLAGS@"] += flags_row(command);
  }
  for (const Option& option : all_options()) {
    if (option.value.empty()) continue;
    for (const std::string& flag : spellings_of(option)) {
      fields["@VALUES@"] += array_row(flag, std::vector{option.value});
      if (!option.choices.empty()) fields["@CHOICES@"] += array_row(flag, option.choices);
    }
  }
  for (const auto& rule : all_rules()) fields["@RULES@"].append(rule->name).append(" ");
  for (const auto& layer : all_layers()) fields["@LAYERS@"].append(layer->name).append(" ");
  for (const Function& function : all_functions()) fields["@FUNCTIONS@"].append(function.name).append(" ");
  return fields;
}

}  // namespace satoku
