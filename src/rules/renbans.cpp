// Lines about which values occur: renban and nabner by the set, modular and entropic lines by its classes.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

// For each value in ascending order, 1 if it occurs. One 0 stands for each gap in the alphabet.
Terms occurrences_in(const Terms& values) {
  const Domain alphabet = alphabet_of(values);
  Terms word;
  for (const int value : alphabet) {
    word.push_back(contains(values, value).term());
    if (value < alphabet.max() && !alphabet.contains(value + 1)) word.emplace_back(0);
  }
  return word;
}

// The occurrences are one run of 1s, as long as the line. The pairs add what follows from a cell's candidates alone.
Expr renban(const Call& call) {
  const int length = static_cast<int>(call.values().size());
  const Expr close = every_pair(call, Pairing::later, [&](const Call&, Term a, Term b) {
    return relation(a, b, [&](int x, int y) { return x != y && std::abs(x - y) < length; });
  });
  if (length <= 2) return close;
  const Terms word = occurrences_in(call.values());
  const auto one_run = Automaton::explore(
      {0}, {0, 1}, word.size(),
      [&](const Automaton::Memory& run, int occurs) -> std::optional<Automaton::Memory> {
        if (occurs == 1 ? run[0] == length : run[0] > 0 && run[0] < length) return std::nullopt;
        return Automaton::Memory{run[0] + occurs};
      },
      [&](const Automaton::Memory& run) { return run[0] == length; });
  return close && distinct(call.values()) && accepts(one_run, word);
}

// As many values occur as the line has cells, and no two of them in succession.
Expr nabner(const Call& call) {
  const int length = static_cast<int>(call.values().size());
  const Terms word = occurrences_in(call.values());
  const auto spaced = Automaton::explore(
      {0, 0}, {0, 1}, word.size(),
      [&](const Automaton::Memory& memory, int occurs) -> std::optional<Automaton::Memory> {
        const int seen = memory[0];
        const bool follows_one = memory[1] == 1;
        if (occurs == 1 && (follows_one || seen == length)) return std::nullopt;
        return Automaton::Memory{seen + occurs, occurs};
      },
      [&](const Automaton::Memory& memory) { return memory[0] == length; });
  return distinct(call.values()) && accepts(spaced, word);
}

// There are `period` classes, and any `period` cells in succession are in different ones. So the classes repeat.
Expr classes_rotate(const Terms& values, std::size_t period, const std::function<int(int)>& class_of) {
  const Terms classes = each(values, [&](Term value) { return tabulate(value, class_of); });
  const auto first_round = static_cast<std::ptrdiff_t>(std::min(period, classes.size()));
  Exprs parts{distinct({classes.begin(), classes.begin() + first_round})};
  for (std::size_t i = period; i < classes.size(); ++i) parts.push_back(classes[i] == classes[i - period]);
  return all_of(parts);
}

Expr modular(const Call& call) {
  const int modulus = setting_of(call, 1, 3);
  return classes_rotate(call.values(), static_cast<std::size_t>(modulus), [&](int value) {
    const int remainder = value % modulus;
    return remainder < 0 ? remainder + modulus : remainder;
  });
}

Expr entropic(const Call& call) {
  const Domain& digits = call.geometry().digits;
  if (digits.size() % 3 != 0) {
    throw InputError(fmt::format("entropic cannot split {} digits into equal thirds", digits.size()),
                     "list the pairs that you allow with all-pairs");
  }
  return classes_rotate(call.values(), 3, [&](int value) {
    return std::min(2, static_cast<int>(3 * digits.rank(value) / digits.size()));
  });
}

}  // namespace

std::vector<Rule> renbans() {
  return {
      {
          .name = "renban",
          .shape = Shape::set,
          .help = "The values are consecutive, in any order and without repeats.",
          .example = "renban r1c1-r1c4",
          .build = renban,
      },
      {
          .name = "nabner",
          .shape = Shape::set,
          .help = "No two values, anywhere on the line, are equal or consecutive.",
          .example = "nabner r1c1-r1c4",
          .build = nabner,
      },
      {
          .name = "modular",
          .parameters = {{.kind = Parameter::Kind::number, .name = "MODULUS", .optional = true}},
          .help = "Any MODULUS cells in succession (default 3) leave different remainders on division by it.",
          .example = "modular r1c1-r1c5",
          .build = modular,
      },
      {
          .name = "entropic",
          .help = "Any three cells in succession hold a low, a middle and a high value: 1-3, 4-6 and 7-9, or the "
                  "thirds of other digits.",
          .example = "entropic r1c1-r1c5",
          .build = entropic,
      },
  };
}

}  // namespace satoku::rules
