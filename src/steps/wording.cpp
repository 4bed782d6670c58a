#include "steps/wording.hpp"

#include <fmt/format.h>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {

std::vector<std::string> wording_of(const Path& path, const Puzzle& /*puzzle*/) {
  return each(path.steps, [&](const Deduction& step) {
    const auto facts =
        each(step.facts, [&](const Fact& fact) { return expression_of(fact, path.subjects[fact.subject]); });
    return facts.empty() ? std::string("Contradiction.") : fmt::format("{}.", fmt::join(facts, ", "));
  });
}

}  // namespace satoku::steps
