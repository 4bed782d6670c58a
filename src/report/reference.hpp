// The reference of rules, layers and functions, read from their declarations.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "language/expression/functions.hpp"
#include "report/json.hpp"
#include "report/palette.hpp"
#include "rules/registry.hpp"

namespace satoku {

struct Reference {
  std::vector<RuleFamily> families;
  std::vector<std::shared_ptr<const Layer>> layers;
  std::vector<Function> functions;
};

Json reference_json(const Reference& reference);
std::string reference_text(const Reference& reference, const Palette& palette);
std::string reference_markdown(const Reference& reference);  // docs/rules.md

}  // namespace satoku
