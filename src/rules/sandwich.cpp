// The sum between the smallest and the largest value: of a row or a column, or in a lunchbox of any line.
#include <array>
#include <cstddef>
#include <optional>

#include "encodings/model/automaton.hpp"
#include "encodings/model/expressions.hpp"
#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

// For each cell, whether it lies between the smallest and the largest value. Right only where the values differ.
Exprs between_crusts(const Terms& values) {
  const Domain alphabet = values_among(values);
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
  require_filled_cells(call);
  const Terms& values = call.values();
  const Domain alphabet = values_among(values);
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

}  // namespace

std::vector<Rule> sandwiches() {
  return {
      {
          .name = "sandwich",
          .parameters = {{Parameter::Kind::total, "TOTAL"}},
          .shape = Shape::line,
          .help = "The values of the row or column differ, and those between the smallest and the largest sum to the "
                  "total.",
          .example = "sandwich 15 r1c4 down",
          .look =
              {.form = Form::outside,
               .colour = "#111111",
               .wording =
                   "A clue is the sum of the digits between the smallest and the largest digit of its row or column."},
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
          .look = {.form = Form::line,
                   .colour = "#f58f8f",
                   .directed = false,
                   .wording = "Digits on the line do not repeat, and those between its smallest and its largest sum to "
                              "its number."},
          .build = sandwich,
          .finding = sandwich_finding,
      },
  };
}

}  // namespace satoku::rules
