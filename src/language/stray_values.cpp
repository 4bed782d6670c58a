// Finds a number in a clue that was meant as several: digits run together, or a range whose dash became a minus sign.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "language/expression/misreadings.hpp"
#include "language/slips.hpp"

namespace satoku {
namespace {

bool is_one_figure(int number) { return number >= 0 && number <= 9; }

Domain numbers_in(const Argument& argument) {
  if (const auto* list = std::get_if<std::vector<int>>(&argument)) return Domain(*list);
  const auto* total = std::get_if<Domain>(&argument);
  return total != nullptr ? *total : Domain();
}

// As -3 does in 1-3.
bool ends_range(int number, const Argument& argument) {
  const auto* list = std::get_if<std::vector<int>>(&argument);
  const auto is_range = [&](int low, int next) { return next == number && low >= 0 && low < -next; };
  return list != nullptr && std::ranges::adjacent_find(*list, is_range) != list->end();
}

// A local is the total of a built-in rule, which takes several numbers as a choice.
bool passes_total(const Syntax& node) {
  for (std::size_t i = 0; node.rule != nullptr && i < std::min(node.rule->parameters.size(), node.operands.size());
       ++i) {
    if (node.operands[i].kind == Syntax::Kind::local && !node.rule->parameters[i].holds_values) return true;
  }
  return false;
}

// Nothing if it fails, which is reported when the clue is built.
template <class Work>
auto tried(Work work) -> std::optional<decltype(work())> try {
  return work();
} catch (const InputError&) {
  return std::nullopt;
} catch (const TooLarge&) {
  return std::nullopt;
}

}  // namespace

Domain StrayValues::values_of(const Cells& cells, const Layer* layer) {
  Domain values;
  for (const Cell cell : cells.empty() ? puzzle_.geometry.cells() : cells)
    values = values | (layer != nullptr ? layer->value(board(), cell).domain() : puzzle_.values_of(cell));
  return values;
}

std::optional<bool> StrayValues::depends_on_grid(const Clue& clue) {
  return tried([&] { return !board().statement(clue).term().is_constant(); });
}

std::optional<InputError> StrayValues::slip_in(const Clue& clue) {
  for (std::size_t i = 0; i < std::min(clue.arguments.size(), clue.rule->parameters.size()); ++i) {
    const Parameter& parameter = clue.rule->parameters[i];
    if (!parameter.holds_values) continue;
    const Domain numbers = numbers_in(clue.arguments[i]);
    if (std::ranges::all_of(numbers, is_one_figure)) continue;
    const Cells cells = clue.groups.empty() ? Cells() : clue.groups.front();
    const Domain possible = tried([&] { return values_of(cells, clue.layer.get()); }).value_or(Domain());
    const bool is_choice = parameter.kind == Parameter::Kind::total;
    const bool can_be_met = numbers.intersects(possible);
    for (const int number : numbers) {
      const bool in_generous_range =
          is_choice && can_be_met && (numbers.contains(number - 1) || numbers.contains(number + 1));
      if (in_generous_range || possible.empty() || possible.contains(number)) continue;
      const std::string cause = fmt::format("no cell here can hold {}", number);
      if (ends_range(number, clue.arguments[i]))
        return InputError(clue.place, cause, "a dash before a number is a minus sign, so list each value");
      if (const std::vector<int> figures = digits_run_together(number, possible); !figures.empty()) {
        return InputError(clue.place, cause,
                          fmt::format("for several digits write `{}`", fmt::join(figures, is_choice ? "|" : " ")));
      }
    }
  }
  return std::nullopt;
}

// A definition does not say what its numbers are. So try the clue with the figures apart, and see which makes sense.
std::optional<InputError> StrayValues::slip_in(const Clue& clue, const Definition& definition) {
  for (std::size_t i = 0; i < clue.arguments.size(); ++i) {
    const int* const number = std::get_if<int>(&clue.arguments[i]);
    const auto figures = number == nullptr ? std::vector<int>() : digits_run_together(*number, puzzle_.geometry.digits);
    if (figures.empty() || any_within(definition.body, passes_total)) continue;
    Clue apart = clue;
    apart.arguments.insert(apart.arguments.erase(apart.arguments.begin() + static_cast<std::ptrdiff_t>(i)),
                           figures.begin(), figures.end());
    if (!depends_on_grid(apart).value_or(false) || depends_on_grid(clue).value_or(true)) continue;
    return InputError(clue.place, fmt::format("with the one number {}, this clue says the same of every grid", *number),
                      fmt::format("for several digits write `{}`", fmt::join(figures, " ")));
  }
  return std::nullopt;
}

}  // namespace satoku
