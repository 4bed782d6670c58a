#include "language/stray_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/expansion.hpp"
#include "language/slips.hpp"

namespace satoku {
namespace {

bool is_one_figure(int number) { return number >= 0 && number <= 9; }

// `form` is how several values are written here, with `separator` between them.
std::string stray_warning(int number, const Domain& possible, std::string_view form, std::string_view separator) {
  const std::string figures = std::to_string(number);
  const std::string cause = fmt::format("no cell here can hold {}", number);
  if (number < 0) return cause + "; a dash before a number is a minus sign, so list each value";
  if (!std::ranges::all_of(figures, [&](char figure) { return possible.contains(figure - '0'); })) {
    return fmt::format("{}; check it, and write several values apart, as in `{}`", cause,
                       fmt::format(fmt::runtime(form), fmt::format("1{}2", separator)));
  }
  return fmt::format("{}; for several digits write `{}`", cause,
                     fmt::format(fmt::runtime(form), fmt::to_string(fmt::join(figures, separator))));
}

Domain numbers_in(const Argument& argument) {
  if (const auto* list = std::get_if<std::vector<int>>(&argument)) return Domain(*list);
  const auto* total = std::get_if<Domain>(&argument);
  return total != nullptr ? *total : Domain();
}

std::span<const Syntax> items_or_self(const Syntax& node) {
  return node.kind == Syntax::Kind::list ? std::span(node.operands) : std::span(&node, 1);
}

}  // namespace

// Empty if the layer fails, which is reported when the clue is built.
Domain StrayValues::values_of(const Cells& cells, const Layer* layer) {
  Domain values;
  try {
    for (const Cell cell : cells.empty() || is_whole_unknown(cells.front()) ? puzzle_.geometry.cells() : cells) {
      if (layer != nullptr) {
        values = values | layer->value(board_ ? *board_ : board_.emplace(puzzle_), cell).domain();
      } else {
        const auto sheet = static_cast<std::size_t>(cell.sheet);
        values = values | (sheet == 0 ? puzzle_.geometry.digits : puzzle_.unknowns[sheet - 1].domain);
      }
    }
  } catch (const InputError&) {
    return {};
  } catch (const TooLarge&) {
    return {};
  }
  return values;
}

void StrayValues::check(const Clue& clue) {
  for (const Clue& part : clue.parts) check(part);
  for (std::size_t i = 0; clue.rule->is_built_in() && i < clue.arguments.size(); ++i) {
    const Parameter& parameter = clue.rule->parameters[i];
    if (!parameter.holds_values) continue;
    const Domain numbers = numbers_in(clue.arguments[i]);
    if (std::ranges::all_of(numbers, is_one_figure)) continue;
    const Domain possible = values_of(clue.groups.front(), clue.layer.get());
    const bool is_choice = parameter.kind == Parameter::Kind::total;
    const bool can_be_met = numbers.intersects(possible);
    const auto stray = std::ranges::find_if(numbers, [&](int number) {
      const bool in_generous_range =
          is_choice && can_be_met && (numbers.contains(number - 1) || numbers.contains(number + 1));
      return !is_one_figure(number) && !possible.contains(number) && !in_generous_range;
    });
    if (stray == numbers.end() || possible.empty()) continue;
    warn_at(clue.place, stray_warning(*stray, possible, "{}", is_choice ? "|" : " "), puzzle_);
  }
}

void StrayValues::check(const Syntax& resolved) {
  const std::vector<Syntax>& operands = resolved.operands;
  if (resolved.kind == Syntax::Kind::comparison && operands[0].kind == Syntax::Kind::cell) {
    const std::string& sign = resolved.operators.front();
    if (sign == "in" || sign == "not in" || sign == "==" || sign == "!=") check_numerals(operands[1], operands[0]);
  }
  if (resolved.rule != nullptr && operands.size() > resolved.rule->parameters.size()) {
    const std::vector<Parameter>& parameters = resolved.rule->parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (parameters[i].holds_values) check_numerals(operands[i], operands[parameters.size()]);
    }
  }
  for (const Syntax& operand : operands) check(operand);
}

void StrayValues::check_numerals(const Syntax& numerals, const Syntax& cells) {
  const auto is_cell = [](const Syntax& node) { return node.kind == Syntax::Kind::cell; };
  if (!std::ranges::all_of(items_or_self(cells), is_cell)) return;
  const Domain& digits = puzzle_.geometry.digits;
  for (const Syntax& numeral : items_or_self(numerals)) {
    if (numeral.kind != Syntax::Kind::numeral) continue;
    const int number = numeral_value(numeral.text).term.constant();
    if (!is_one_figure(number) && !digits.contains(number))
      warn_at(numeral.place, stray_warning(number, digits, "[{}]", ", "), puzzle_);
  }
}

}  // namespace satoku
