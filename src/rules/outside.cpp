// Clues outside a row or a column, and the lunchbox, which is a sandwich on any line.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/families.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

// For each cell, whether it lies between the smallest and the largest value. Right only where the values differ.
Exprs between_crusts(const Terms& values) {
  const Domain alphabet = alphabet_of(values);
  const bool all_occur = alphabet.size() == values.size();
  const Term low = all_occur ? Term(alphabet.min()) : minimum(values);
  const Term high = all_occur ? Term(alphabet.max()) : maximum(values);
  const Exprs crusts = each(values, [&](Term value) {
    return all_occur ? member(value, {alphabet.min(), alphabet.max()}) : value == low || value == high;
  });
  Exprs inside;
  for (auto cell = crusts.begin(); cell != crusts.end(); ++cell) {
    inside.push_back(any_of({crusts.begin(), cell}) && any_of({cell + 1, crusts.end()}));
  }
  return inside;
}

// Reasons about the filling as a set, as people do. The automaton reads for each value whether it is in the filling,
// and then the number of cells between the crusts, so a total limits both which values and how many.
Expr sandwich(const Call& call) {
  const Terms& values = call.values();
  const Domain alphabet = alphabet_of(values);
  if (values.size() < 2 || alphabet.size() < 2) return false;
  const Domain fillings = alphabet - Domain{alphabet.min(), alphabet.max()};
  const Exprs inside = between_crusts(values);
  Terms word;
  Domain possible{0};
  for (const int filling : fillings) {
    Exprs places;
    for (std::size_t i = 0; i < values.size(); ++i) places.push_back(inside[i] && values[i] == filling);
    word.push_back(any_of(places).term());
    possible = possible.plus({0, filling});
  }
  word.push_back(count(inside));

  const int most_cells = static_cast<int>(values.size()) - 2;
  const auto fills = [&](const Domain& totals) {
    const auto step = [&](const Automaton::Memory& memory, int symbol) -> std::optional<Automaton::Memory> {
      const auto [read, cells, so_far] = std::array{memory[0], memory[1], memory[2]};
      if (read == std::ssize(fillings)) {
        return symbol == cells && totals.contains(so_far) ? std::optional(Automaton::Memory{read + 1, 0, 0})
                                                          : std::nullopt;
      }
      if (symbol > 1 || cells + symbol > most_cells) return std::nullopt;
      const int added = symbol * fillings[static_cast<std::size_t>(read)];
      if (added > 0 && so_far + added > totals.max()) return std::nullopt;
      return Automaton::Memory{read + 1, cells + symbol, so_far + added};
    };
    const auto done = [&](const Automaton::Memory& memory) { return memory[0] == std::ssize(word); };
    return accepts(Automaton::explore({0, 0, 0}, Domain::range(0, most_cells), word.size(), step, done), word);
  };
  return distinct(values) && reaches_total(call.total(0), possible, fills);
}

std::string sandwich_finding(const Call& call, const Evaluator& grid) {
  const Terms& values = call.values();
  if (values.size() < 2) return "one cell cannot be both crusts";
  if (!grid.holds(distinct(values))) return repeated_values(call.plural(), values, grid);
  const Exprs inside = between_crusts(values);
  Terms filling;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (grid.holds(inside[i])) filling.push_back(values[i]);
  }
  if (filling.empty()) return "nothing is between the crusts, so the sum is 0, not " + call.total(0).spell(grid);
  return wrong_sum("sandwiched " + call.plural(), filling, call.total(0), grid);
}

// Completes a rule whose first value N counts cells of the line, and whose total is the sum of `chosen(values, N)`.
Rule counted_by_first(Terms (*chosen)(const Terms&, int), Rule rule) {
  rule.build = [=](const Call& call) {
    const Terms& values = call.values();
    const Domain counts = values.front().domain() & Domain::range(1, static_cast<int>(values.size()));
    Exprs cases{member(values.front(), counts)};
    for (const int n : counts) {
      Terms known = values;
      known.front() = n;
      cases.push_back(implies(values.front() == n, call.total(0).matches(sum(chosen(known, n)))));
    }
    return all_of(cases);
  };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    const int n = grid.value(call.values().front());
    if (n < 1 || n > std::ssize(call.values())) return fmt::format("the first value is {}, which names no cell", n);
    return fmt::format("the first value is {}: {}", n,
                       wrong_sum(call.plural(), chosen(call.values(), n), call.total(0), grid));
  };
  return rule;
}

Terms first_cells(const Terms& values, int n) { return {values.begin(), values.begin() + n}; }
Terms nth_cell(const Terms& values, int n) { return {values[static_cast<std::size_t>(n) - 1]}; }

Expr skyscraper(const Call& call) {
  const Terms& values = call.values();
  return reaches_total(call.total(0), Domain::range(0, static_cast<int>(values.size())), [&](const Domain& counts) {
    const auto step = [&](const Automaton::Memory& memory, int height) -> std::optional<Automaton::Memory> {
      const auto [tallest, seen] = std::array{memory[0], memory[1]};
      if (height <= tallest) return memory;
      if (seen == counts.max()) return std::nullopt;
      return Automaton::Memory{height, seen + 1};
    };
    const auto enough = [&](const Automaton::Memory& memory) { return counts.contains(memory[1]); };
    return accepts(Automaton::explore({0, 0}, alphabet_of(values), values.size(), step, enough), values);
  });
}

std::string skyscraper_finding(const Call& call, const Evaluator& grid) {
  int tallest = 0;
  int seen = 0;
  for (const Term height : call.values()) {
    if (grid.value(height) > tallest) ++seen;
    tallest = std::max(tallest, grid.value(height));
  }
  return fmt::format("{} show {}, not {}", listed(call.plural(), call.values(), grid), seen, call.total(0).spell(grid));
}

// The machine remembers the tallest building so far, and nothing once it has met the first hidden one.
Expr hidden_skyscraper(const Call& call) {
  const Domain alphabet = alphabet_of(call.values());
  return reaches_total(call.total(0), alphabet, [&](const Domain& heights) {
    const auto step = [&](const Automaton::Memory& tallest, int height) -> std::optional<Automaton::Memory> {
      if (tallest.empty()) return tallest;
      if (height > tallest[0]) return Automaton::Memory{height};
      return heights.contains(height) ? std::optional(Automaton::Memory{}) : std::nullopt;
    };
    const auto met = [](const Automaton::Memory& tallest) { return tallest.empty(); };
    return accepts(Automaton::explore({alphabet.min() - 1}, alphabet, call.values().size(), step, met), call.values());
  });
}

std::string hidden_skyscraper_finding(const Call& call, const Evaluator& grid) {
  const std::vector<int> heights = each(call.values(), [&](Term height) { return grid.value(height); });
  const auto before = std::ranges::adjacent_find(heights, std::greater_equal{});
  const std::string line = listed(call.plural(), call.values(), grid);
  if (before == heights.end()) return line + " hide nothing";
  return fmt::format("{} first hide {}, not {}", line, *(before + 1), call.total(0).spell(grid));
}

}  // namespace

std::vector<Rule> outside_clues() {
  return {
      {
          .name = "sandwich",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::line,
          .help = "The values of the row or column differ, and those between the smallest and the largest sum to the "
                  "total.",
          .example = "sandwich 15 r1c4 down",
          .build = sandwich,
          .finding = sandwich_finding,
      },
      {
          .name = "lunchbox",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::set,
          .min_cells = 2,
          .help = "A sandwich on any line: the values differ, and those between the line's smallest and largest sum to "
                  "the total.",
          .example = "lunchbox 7 r1c1-r1c5",
          .build = sandwich,
          .finding = sandwich_finding,
      },
      counted_by_first(first_cells,
                       {
                           .name = "x-sum",
                           .parameters = {{Parameter::Kind::total, "TOTAL"}},
                           .shape = Shape::line,
                           .help = "The first X values sum to the total, where X is the first value and at least 1.",
                           .example = "x-sum 20 r3c1 right",
                       }),
      counted_by_first(nth_cell,
                       {
                           .name = "numbered-room",
                           .parameters = {{Parameter::Kind::total, "VALUE"}},
                           .shape = Shape::line,
                           .help = "The Nth cell has this value, where N is the first value.",
                           .example = "numbered-room 7 r3c9 left",
                       }),
      {
          .name = "skyscraper",
          .parameters = {{Parameter::Kind::total, "COUNT"}},
          .shape = Shape::line,
          .help = "This many values are above 0 and greater than all before them.",
          .example = "skyscraper 3 r9c2 up",
          .build = skyscraper,
          .finding = skyscraper_finding,
      },
      {
          .name = "hidden-skyscraper",
          .parameters = {{Parameter::Kind::total, "HEIGHT"}},
          .shape = Shape::line,
          .help = "This is the first value that is not greater than all before it.",
          .example = "hidden-skyscraper 4 r1c2 down",
          .build = hidden_skyscraper,
          .finding = hidden_skyscraper_finding,
      },
  };
}

}  // namespace satoku::rules
