// Look-and-say cages, and heliopolix's Psycho Look-and-Say Killers (2024).
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "puzzle/chosen_lists.hpp"
#include "rules/findings.hpp"
#include "rules/layers.hpp"

namespace satoku::rules {
namespace {

struct Saying {
  int times;
  int digit;
};

// "1324" is one 3 and two 4s.
std::vector<Saying> sayings_of(const std::string& clue) {
  if (clue.empty() || clue.size() % 2 != 0 || clue.find_first_not_of("0123456789") != std::string::npos) {
    throw InputError(fmt::format("the look-and-say clue {} is not a list of (count, digit) pairs", clue),
                     "write an even number of digits: 28 is two 8s, and 05 is no 5");
  }
  std::vector<Saying> sayings;
  for (std::size_t i = 0; i < clue.size(); i += 2) {
    const Saying saying{clue[i] - '0', clue[i + 1] - '0'};
    if (std::ranges::find(sayings, saying.digit, &Saying::digit) != sayings.end()) {
      throw InputError(fmt::format("the look-and-say clue {} names the digit {} twice", clue, saying.digit),
                       "give each digit one count");
    }
    sayings.push_back(saying);
  }
  return sayings;
}

Expr says(const std::string& clue, const Terms& values) {
  return all_of(each(sayings_of(clue), [&](Saying saying) { return count(values, saying.digit) == saying.times; }));
}

std::string wrong_counts(const std::string& plural, const Terms& values, const std::string& clue,
                         const Evaluator& grid) {
  std::vector<std::string> faults;
  for (const auto& [times, digit] : sayings_of(clue)) {
    const int found = grid.value(count(values, digit));
    if (found != times) faults.push_back(fmt::format("the count of {}s is {}, not {}", digit, found, times));
  }
  return faults.empty() ? "" : fmt::format("{}: {}", listed(plural, values, grid), fmt::join(faults, "; "));
}

Terms pointed_at(const Call& call) { return call.board().values(psycho_layer(), call.cells()); }

Expr plain_look_and_say(const Call& call) { return says(call.text(0), call.values()); }

std::string look_and_say_finding(const Call& call, const Evaluator& grid) {
  return wrong_counts(call.plural(), call.values(), call.text(0), grid);
}

Expr psycho_look_and_say(const Call& call) {
  const Expr different = distinct(call.values());
  return different && says(call.text(0), pointed_at(call));
}

Expr kept_psycho(const Call& call, const Selected& list) {
  return distinct(list) && says(call.text(0), padded_with({pointed_at(call), list.kept}, -1));
}

std::string psycho_finding(const Call& call, const Evaluator& grid) {
  return joined({repeated_values(call.plural(), call.values(), grid),
                 wrong_counts(psycho_layer().plural(), pointed_at(call), call.text(0), grid)});
}

}  // namespace

std::vector<Rule> look_and_say() {
  const Parameter pairs{.kind = Parameter::Kind::numeral, .name = "PAIRS", .validate = sayings_of};
  return {
      {
          .name = "look-and-say",
          .noun = "look-and-say{}",
          .parameters = {pairs},
          .shape = Shape::set,
          .traits = {.any_order = true, .neutral = -1},
          .help = "The clue is (count, digit) pairs: 1324 means exactly one 3 and exactly two 4s. Values may repeat.",
          .example = "look-and-say 1324 r1c1 r2c3 r3c2 r4c4",
          .look = {.form = Form::cage,
                   .colour = "#111111",
                   .label = "#{}",
                   .wording = "Read the clue as pairs of a count and a digit: 1324 means that the cage holds exactly "
                              "one 3 and exactly two 4s.",
                   .repeats = true},
          .build = plain_look_and_say,
          .finding = look_and_say_finding,
      },
      {
          .name = "psycho-look-and-say",
          .noun = "psycho-look-and-say{}",
          .parameters = {pairs},
          .shape = Shape::set,
          .traits = {.any_order = true, .selected = kept_psycho},
          .help = "The values differ, and the digits that the cells point at obey the look-and-say clue (heliopolix).",
          .example = "psycho-look-and-say 28 r1c5 r2c5",
          .look = {.form = Form::cage,
                   .colour = "#e0308c",
                   .wording = "Digits in the cage do not repeat. A digit D points at the cell of box D that has the "
                              "same position in its box. Read the clue as pairs of a count and a digit: 28 means that "
                              "exactly two of the cage's cells point at an 8."},
          .build = psycho_look_and_say,
          .finding = psycho_finding,
      },
  };
}

}  // namespace satoku::rules
