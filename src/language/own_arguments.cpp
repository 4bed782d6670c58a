// A definition does not say which of its parameters are numbers, so each clue shows it.
#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <utility>
#include <variant>

#include "encodings/model/expressions.hpp"
#include "language/expression/functions.hpp"
#include "language/own_rules.hpp"
#include "language/unknowns.hpp"
#include "language/values.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

// After one cell, a direction makes it the start of a ray.
void read_own_direction(Scanner& scanner, const Geometry& geometry, Clue& clue) {
  Cells& group = clue.groups.back();
  if (items_of(clue, clue.groups.size() - 1).size() != group.size() || group.size() != 1 ||
      !geometry.contains(group.front()))
    return;
  for (const auto& [name, step] : directions) {
    if (!scanner.keyword(name)) continue;
    group = geometry.sight(group.front(), step);
    clue.step = step;
    return;
  }
}

// From the best to the worst.
enum class Fit {
  exact,        // each parameter takes one number or one group
  a_cell_each,  // the one group is spread over the last parameters
  one_list,     // the last number parameter takes several
  none,
};

Fit fit_of(const Definition& definition, const Clue& clue) {
  const std::size_t wanted = definition.parameters.size();
  const std::size_t given = clue.arguments.size() + clue.groups.size();
  if (given == wanted) return Fit::exact;
  if (given > wanted) return clue.groups.size() < wanted ? Fit::one_list : Fit::none;
  const bool spreads =
      clue.groups.size() == 1 && clue.step == Step() && clue.arguments.size() + items_of(clue, 0).size() == wanted;
  return spreads ? Fit::a_cell_each : Fit::none;
}

// Where no number is due, an unknown is one of the cells.
Clue with_spare_unknowns_as_cells(const Definition& definition, Clue clue) {
  while (clue.step == Step() && clue.arguments.size() + clue.groups.size() > definition.parameters.size() &&
         !clue.arguments.empty() && std::holds_alternative<Cell>(clue.arguments.back())) {
    if (clue.groups.empty()) clue.groups.emplace_back();
    clue.groups.front().insert(clue.groups.front().begin(), std::get<Cell>(clue.arguments.back()));
    clue.arguments.pop_back();
    for (NamedDrawing& drawing : clue.drawings) drawing.position += drawing.group == 0 ? 1 : 0;
  }
  return clue;
}

InputError unsuited(const Clue& clue, const std::vector<const Definition*>& definitions) {
  const auto forms = each(definitions, [](const Definition* one) { return signature(one->name, one->parameters); });
  return {clue.place,
          fmt::format("{} and {} of cells do not suit {}", counted(clue.arguments.size(), "number"),
                      counted(clue.groups.size(), "group"), fmt::join(forms, " or ")),
          "numbers fill its first parameters and cells its last, with / between groups"};
}

}  // namespace

std::optional<Argument> read_own_number(Scanner& scanner, const Meaning& puzzle) {
  scanner.skip_commas();
  if (auto open = read_open_value(scanner)) return std::move(*open);
  const std::size_t begin = scanner.mark();
  if (auto text = scanner.quoted()) return std::move(*text);

  Scanner ahead = scanner;
  const bool negative = ahead.symbol("-");
  if (const auto numeral = ahead.mark() == begin + (negative ? 1 : 0) ? ahead.numeral() : std::nullopt) {
    if (Scanner(ahead).symbol("|") || Scanner(ahead).symbol("..")) return read_total(scanner).value_or(Domain());
    if (ahead.mark() == ahead.position() && Scanner(ahead).symbol("-"))
      throw ahead.expected("a space", "a range is 10..15");
    scanner = ahead;
    return numeral_argument((negative ? "-" : "") + *numeral);
  }

  ahead = scanner;
  const auto named = read_named_cells(ahead, puzzle);
  if (!named || named->front().sheet == 0 || puzzle.unknown(named->front().sheet).form != Unknown::Form::scalar)
    return std::nullopt;
  scanner = ahead;
  return named->front();
}

const Definition& read_own_arguments(Scanner& scanner, const Program& program, Reading& reading, Clue& clue) {
  reading.lists.clear();
  const std::size_t begin = scanner.mark();
  const Rule named{.name = scanner.name().value_or(""), .shape = Shape::groups};

  while (auto number = read_own_number(scanner, reading.puzzle)) {
    const auto* choice = std::get_if<Domain>(&*number);
    reading.mention(1 + (choice == nullptr ? 0 : choice->size()), scanner);
    clue.arguments.push_back(std::move(*number));
  }
  for (bool more = true; more; more = scanner.symbol("/")) {
    read_group(scanner, reading, named, clue);
    const bool is_empty = items_of(clue, clue.groups.size() - 1).empty();
    if (is_empty && clue.groups.size() > 1)
      throw scanner.expected("a cell such as r1c1", "a '/' has cells on both sides");
    is_empty ? clue.groups.clear() : read_own_direction(scanner, reading.puzzle.geometry, clue);
  }
  finish_clue(scanner, reading, named, clue, begin);

  const auto definitions = program.named(named.name);
  for (const Fit worst : {Fit::exact, Fit::one_list}) {
    for (const Definition* definition : definitions) {
      Clue suited = with_spare_unknowns_as_cells(*definition, clue);
      if (fit_of(*definition, suited) > worst) continue;
      clue = std::move(suited);
      return *definition;
    }
  }
  throw unsuited(clue, definitions);
}

std::vector<Allotment> share_out(const Definition& definition, const Clue& clue) {
  const Fit fit = fit_of(definition, clue);
  if (fit == Fit::none) throw unsuited(clue, {&definition});

  std::vector<Allotment> shares;
  for (std::span numbers = clue.arguments; !numbers.empty(); numbers = numbers.subspan(shares.back().numbers.size())) {
    const bool is_last = shares.size() + 1 + clue.groups.size() == definition.parameters.size();
    shares.push_back({.numbers = is_last ? numbers : numbers.first(1)});
  }
  if (fit == Fit::a_cell_each) {
    for (const GroupItem& item : items_of(clue, 0)) shares.push_back({.cells = {item}, .may_be_list = false});
  } else {
    for (std::size_t group = 0; group < clue.groups.size(); ++group) shares.push_back({.cells = items_of(clue, group)});
  }
  return shares;
}

}  // namespace satoku
