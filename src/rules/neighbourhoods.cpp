// Rules for the whole grid about the cells near each cell: chess moves, 2x2 squares and flatmates.
#include <fmt/core.h>

#include <cstddef>
#include <cstdlib>
#include <functional>

#include "encodings/model/expressions.hpp"
#include "rules/conditions.hpp"
#include "rules/wording.hpp"

namespace satoku::rules {
namespace {

// `moves` has one of each pair of opposite moves.
Conditions at_each_move(const Call& call, const std::vector<Step>& moves, Expr (*allowed)(Term, Term),
                        const char* fault) {
  Conditions conditions;
  for (const Cell from : call.geometry().cells()) {
    for (const Step move : moves) {
      const Cell to = from + move;
      if (!call.geometry().contains(to)) continue;
      const Term a = call.value(from);
      const Term b = call.value(to);
      conditions.push_back({{from, to}, any_of({is_empty(call, a), is_empty(call, b), allowed(a, b)}), fault});
    }
  }
  return conditions;
}

// As `distinct`, from which the presolve learns which cells see each other.
Expr kept_apart(Term a, Term b) { return distinct({a, b}); }

// A clause for each forbidden pair, since they are far fewer than the allowed ones.
Expr not_consecutive(Term a, Term b) {
  return all_of(each(a.domain(), [&](int value) {
    const Expr apart = b != value - 1 && b != value + 1;
    return implies(a == value, apart);
  }));
}

Conditions anti_knight(const Call& call) {
  return at_each_move(call, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}, kept_apart, "are a knight's move apart");
}

Conditions anti_king(const Call& call) {
  return at_each_move(call, {{0, 1}, {1, -1}, {1, 0}, {1, 1}}, kept_apart, "are a king's move apart");
}

Conditions anti_consecutive(const Call& call) {
  return at_each_move(call, {{0, 1}, {1, 0}}, not_consecutive, "are consecutive");
}

Conditions anti_taxicab(const Call& call) {
  const Cells cells = call.geometry().cells();
  const Terms values = call.values(cells);
  Conditions conditions;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = i + 1; j < cells.size(); ++j) {
      const int distance = std::abs(cells[i].row - cells[j].row) + std::abs(cells[i].column - cells[j].column);
      const Expr clash = values[i] == distance && values[j] == distance;
      if (!clash.is_false()) conditions.push_back({{cells[i], cells[j]}, !clash, "are that far apart"});
    }
  }
  return conditions;
}

// Every 2x2 square has a value of each of the classes 0, 1 and 2.
Conditions three_classes_in_squares(const Call& call, const std::function<int(int)>& class_of,
                                    const std::vector<std::string>& faults) {
  Conditions conditions;
  for (const Cells& square : call.geometry().blocks(2, 2)) {
    int wanted = 0;
    for (const std::string& fault : faults) {
      const auto is_wanted = [&](int value) { return class_of(value) == wanted; };
      const auto has_class = [&](Term value) { return member(value, value.domain().where(is_wanted)); };
      conditions.push_back({square, any_of(each(call.values(square), has_class)), fault});
      ++wanted;
    }
  }
  return conditions;
}

Conditions global_entropy(const Call& call) {
  const Domain& digits = call.geometry().digits;
  if (digits.size() % 3 != 0) {
    throw InputError(fmt::format("global-entropy cannot split {} digits into low, middle and high", digits.size()),
                     "use a multiple of three digits, such as 6 or 9");
  }
  const auto third_of = [&](int value) {
    return digits.contains(value) ? static_cast<int>(digits.rank(value) * 3 / digits.size()) : -1;
  };
  return three_classes_in_squares(call, third_of, {"have no low value", "have no middle value", "have no high value"});
}

Conditions global_mod(const Call& call) {
  require_filled_cells(call);
  return three_classes_in_squares(
      call, [](int value) { return (value % 3 + 3) % 3; },
      {"have no multiple of 3", "have no value that is 1 modulo 3", "have no value that is 2 modulo 3"});
}

Conditions dutch_flatmates(const Call& call) {
  const Geometry& geometry = call.geometry();
  const Domain& digits = geometry.digits;
  if (digits.size() % 2 == 0) {
    throw InputError(fmt::format("dutch-flatmates needs a middle digit, and {} digits have none", digits.size()),
                     "use an odd number of digits, such as 9");
  }
  const auto holds = [&](Cell cell, int digit) {
    return geometry.contains(cell) ? call.value(cell) == digit : Expr(false);
  };
  const std::string fault = fmt::format("has no {} above it and no {} below it", digits.min(), digits.max());
  return each(geometry.cells(), [&](Cell cell) {
    const Expr has_flatmate = holds(cell + Step{-1, 0}, digits.min()) || holds(cell + Step{1, 0}, digits.max());
    return Condition{{cell}, implies(holds(cell, digits[digits.size() / 2]), has_flatmate), fault};
  });
}

Rule everywhere(const char* name, Conditions (*conditions)(const Call&), const char* help, Look look) {
  look.form = Form::words;
  return with_conditions(conditions,
                         {.name = name, .shape = Shape::none, .help = help, .example = name, .look = std::move(look)});
}

std::string flatmates_in_words(const Clue& /*clue*/, const Geometry& geometry) {
  const Domain& digits = geometry.digits;
  return fmt::format("Every {} has a {} just above it or a {} just below it.", digits[digits.size() / 2], digits.min(),
                     digits.max());
}

}  // namespace

std::vector<Rule> neighbourhoods() {
  return {
      everywhere("anti-knight", anti_knight, "Cells a knight's move apart hold different values.",
                 {.wording = "Cells a knight's move apart hold different digits."}),
      everywhere("anti-king", anti_king, "Cells a king's move apart hold different values.",
                 {.wording = "Cells a king's move apart hold different digits."}),
      everywhere("anti-taxicab", anti_taxicab, "No two cells that hold V are exactly V orthogonal steps apart.",
                 {.wording = "No two cells that hold the same digit are exactly that many orthogonal steps apart."}),
      everywhere("anti-consecutive", anti_consecutive, "Orthogonal neighbours do not hold consecutive values.",
                 {.wording = "Orthogonal neighbours do not hold consecutive digits."}),
      everywhere("global-entropy", global_entropy,
                 "Every 2x2 square has a value from each third of the digits: 123, 456 and 789.",
                 {.wording = "Every 2x2 square has a digit from each of {}.", .detail = thirds_in_words}),
      everywhere("global-mod", global_mod,
                 "Every 2x2 square has a value with each remainder modulo 3: 147, 258 and 369.",
                 {.wording = "Every 2x2 square has digits that leave all three remainders on division by 3."}),
      everywhere("dutch-flatmates", dutch_flatmates,
                 "Every 5 has a 1 just above it or a 9 just below it: the middle, lowest and highest digits.",
                 {.wording = "{}", .detail = flatmates_in_words}),
  };
}

}  // namespace satoku::rules
