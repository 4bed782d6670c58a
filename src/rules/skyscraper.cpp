// Values as buildings, seen from outside the grid.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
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
    return accepts(Automaton::explore({0, 0}, values_among(values), values.size(), step, enough), values);
  });
}

std::string skyscraper_finding(const Call& call, const Evaluator& grid) {
  int tallest = 0;
  int seen = 0;
  for (const Term height : call.values()) {
    if (grid.value(height) > tallest) ++seen;
    tallest = std::max(tallest, grid.value(height));
  }
  return fmt::format("{} show {}, not {}", listed(call, grid), seen, call.total(0).spell(grid));
}

// The machine remembers the tallest building so far, and nothing once it has met the first hidden one.
Expr hidden_skyscraper(const Call& call) {
  require_filled_cells(call);
  const Domain alphabet = values_among(call.values());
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
  const std::string line = listed(call, grid);
  if (before == heights.end()) return line + " hide nothing";
  return fmt::format("{} first hide {}, not {}", line, *(before + 1), call.total(0).spell(grid));
}

}  // namespace

std::vector<Rule> skyscrapers() {
  return {
      {
          .name = "skyscraper",
          .parameters = {{Parameter::Kind::total, "COUNT"}},
          .shape = Shape::line,
          .help = "This many values are above 0 and greater than all before them.",
          .example = "skyscraper 3 r9c2 up",
          .look = {.form = Form::outside,
                   .colour = "#111111",
                   .wording = "Digits are the heights of buildings. A clue counts those that can be seen from it: a "
                              "building hides all behind it that are no taller."},
          .build = skyscraper,
          .finding = skyscraper_finding,
      },
      {
          .name = "hidden-skyscraper",
          .parameters = {{.kind = Parameter::Kind::total, .name = "HEIGHT", .holds_values = true}},
          .shape = Shape::line,
          .help = "This is the first value that is not greater than all before it.",
          .example = "hidden-skyscraper 4 r1c2 down",
          .look = {.form = Form::outside,
                   .colour = "#111111",
                   .wording = "Digits are the heights of buildings. A clue is the height of the first that is no "
                              "taller than one in front of it."},
          .build = hidden_skyscraper,
          .finding = hidden_skyscraper_finding,
      },
  };
}

}  // namespace satoku::rules
