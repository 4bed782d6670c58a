// Lines about which values occur: a renban has a run of them, and a nabner no two in succession.
#include <cstdlib>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

// For each value in ascending order, 1 if it occurs. One 0 stands for each gap in the alphabet.
Terms occurrences_in(const Terms& values) {
  const Domain alphabet = values_among(values);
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

Expr has_no_gap(const Selected& list) {
  Exprs parts;
  Expr has_lower = false;
  Expr has_ended = false;
  for (const int value : values_among(list.items)) {
    has_ended = has_ended || (has_lower && !occurs(list, value - 1));
    parts.push_back(!(has_ended && occurs(list, value)));
    has_lower = has_lower || occurs(list, value);
  }
  return all_of(parts);
}

Expr has_no_successors(const Selected& list) {
  return !any_of(
      each(values_among(list.items), [&](int value) { return occurs(list, value) && occurs(list, value + 1); }));
}

}  // namespace

std::vector<Rule> renbans() {
  return {
      {
          .name = "renban",
          .shape = Shape::set,
          .traits = {.any_order = true, .distinct = true, .of_set = has_no_gap},
          .help = "The values are consecutive, in any order and without repeats.",
          .example = "renban r1c1-r1c4",
          .look = {.form = Form::line,
                   .colour = "#e79cf0",
                   .directed = false,
                   .wording = "The digits on the line are consecutive, in any order and without repeats."},
          .build = renban,
      },
      {
          .name = "nabner",
          .shape = Shape::set,
          .traits = {.any_order = true, .distinct = true, .of_set = has_no_successors},
          .help = "No two values, anywhere on the line, are equal or consecutive.",
          .example = "nabner r1c1-r1c4",
          .look = {.form = Form::line,
                   .colour = "#ecd040",
                   .directed = false,
                   .wording = "No two digits anywhere on the line are equal or consecutive."},
          .build = nabner,
      },
  };
}

}  // namespace satoku::rules
