// Clues about other clues: any-of, all-of and not.
#include <fmt/core.h>

#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "rules/findings.hpp"

namespace satoku::rules {
namespace {

// "line 4: cage 5 r1c1 r1c2 (digits 1+2 = 3, not 5)", for each part that fails.
std::string failing_parts(const Call& call, const Evaluator& grid) {
  constexpr std::size_t most_quoted = 8;
  std::vector<std::string> quoted;
  std::size_t failing = 0;
  for (const Clue& part : call.part_clues()) {
    if (grid.holds(call.board().statement(part)) || ++failing > most_quoted) continue;
    const std::string line = part.place.line > 0 ? fmt::format("line {}: ", part.place.line) : "";
    quoted.push_back(fmt::format("{}{} ({})", line, part.text, finding_of(Call(call.board(), part), grid)));
  }
  if (failing > most_quoted) quoted.push_back(fmt::format("and {} more", failing - most_quoted));
  return joined(quoted);
}

}  // namespace

std::vector<Rule> logic() {
  return {
      {
          .name = "any-of",
          .shape = Shape::block,
          .help = "At least one of the clues up to `end` holds.",
          .example = "any-of\n  cage 10 r1c1 r1c2\n  thermo r1c1-r1c3\nend",
          .look = {.form = Form::words, .wording = "At least one of the clues in each “any-of” is true."},
          .build = [](const Call& call) { return any_of(call.parts()); },
          .finding =
              [](const Call& call, const Evaluator& grid) {
                return call.part_clues().empty() ? "it is empty" : "no part holds: " + failing_parts(call, grid);
              },
      },
      {
          .name = "all-of",
          .shape = Shape::block,
          .help = "Every clue up to `end` holds. This makes one clue of several, for any-of or not.",
          .example = "all-of\n  cage 10 r1c1 r1c2\n  thermo r1c1-r1c3\nend",
          .look = {.form = Form::words, .wording = "Every clue in an “all-of” is true.", .as_parts = true},
          .build = [](const Call& call) { return all_of(call.parts()); },
          .finding = failing_parts,
      },
      {
          .name = "not",
          .shape = Shape::prefix,
          .help = "The clue after it does not hold.",
          .example = "not thermo r1c1-r1c3",
          .look = {.form = Form::words, .wording = "A clue after “not” is false."},
          .build = [](const Call& call) { return !all_of(call.parts()); },
          .finding = [](const Call&, const Evaluator&) { return std::string("the clue after `not` holds"); },
      },
  };
}

}  // namespace satoku::rules
