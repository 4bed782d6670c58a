// The grammar of a clue that calls a definition: NAME NUMBERS CELLS / CELLS on LAYER.
#include "language/own_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "language/clue_reader.hpp"
#include "language/expression/functions.hpp"
#include "language/unknowns.hpp"
#include "language/values.hpp"
#include "puzzle/direction.hpp"

namespace satoku {
namespace {

using OwnItem = OwnArgument::Item;

std::optional<OwnItem> read_own_number(Scanner& scanner, const Puzzle& puzzle) {
  scanner.skip_commas();
  refuse_open_value(scanner);
  const std::size_t begin = scanner.mark();
  if (auto text = scanner.quoted()) return OwnItem{OwnItem::Kind::text, std::move(*text)};
  Scanner ahead = scanner;
  const bool negative = ahead.symbol("-");
  if (const auto numeral = ahead.mark() == begin + (negative ? 1 : 0) ? ahead.numeral() : std::nullopt) {
    if (Scanner(ahead).symbol("|") || Scanner(ahead).symbol("..")) {
      return OwnItem{.kind = OwnItem::Kind::choice, .choice = read_total(scanner).value_or(Domain())};
    }
    if (ahead.mark() == ahead.position() && Scanner(ahead).symbol("-"))
      throw ahead.expected("a space", "a range is 10..15");
    scanner = ahead;
    return OwnItem{OwnItem::Kind::numeral, (negative ? "-" : "") + *numeral};
  }
  ahead = scanner;
  const auto named = read_named_cells(ahead, puzzle);
  if (!named || named->front().sheet == 0 || puzzle.unknowns[named->front().sheet - 1].form != Unknown::Form::scalar)
    return std::nullopt;
  scanner = ahead;
  return OwnItem{.kind = OwnItem::Kind::unknown, .cell = named->front()};
}

OwnArgument argument_of_cells(const Cells& cells) {
  return {each(cells, [](Cell cell) { return OwnItem{.kind = OwnItem::Kind::cell, .cell = cell}; })};
}

// Nothing if the clue does not suit the definition. Unless `loosely`, each parameter takes one number or one group.
std::optional<OwnArguments> share_out(const Definition& definition, std::vector<OwnItem> numbers, OwnArguments read,
                                      bool loosely) {
  const std::size_t wanted = definition.parameters.size();
  std::vector<Cells>& groups = read.groups;
  // Where no number is due, an unknown is one of the cells.
  while (read.step == Step() && numbers.size() + groups.size() > wanted && !numbers.empty() &&
         numbers.back().kind == OwnItem::Kind::unknown) {
    if (groups.empty()) groups.emplace_back();
    groups.front().insert(groups.front().begin(), numbers.back().cell);
    numbers.pop_back();
  }
  const std::size_t given = numbers.size() + groups.size();
  const bool a_cell_each =
      given < wanted && groups.size() == 1 && read.step == Step() && numbers.size() + groups.front().size() == wanted;
  const bool one_list = given > wanted && groups.size() < wanted;
  if (given != wanted && !(loosely && (a_cell_each || one_list))) return std::nullopt;

  for (OwnItem& number : numbers) {
    if (read.arguments.size() + groups.size() < wanted) read.arguments.emplace_back();
    read.arguments.back().items.push_back(std::move(number));
  }
  if (a_cell_each) {
    for (const Cell cell : groups.front()) read.arguments.push_back({argument_of_cells({cell}).items, false});
  } else {
    for (const Cells& group : groups) read.arguments.push_back(argument_of_cells(group));
  }
  read.definition = &definition;
  return read;
}

// After one cell, a direction makes it the start of a ray.
void read_own_direction(Scanner& scanner, const Geometry& geometry, OwnArguments& read) {
  Cells& group = read.groups.back();
  if (group.size() != 1 || group.front().sheet != 0) return;
  for (const auto& [name, step] : directions) {
    if (!scanner.keyword(name)) continue;
    group = geometry.ray(group.front(), step);
    read.step = step;
    return;
  }
}

}  // namespace

OwnArguments read_own_arguments(Scanner& scanner, const Program& program, Reading& reading) {
  const std::size_t begin = scanner.mark();
  const Puzzle& puzzle = reading.puzzle;
  const Rule named{.name = scanner.name().value_or(""), .shape = Shape::groups};
  const auto definitions = program.named(named.name);

  std::vector<OwnItem> numbers;
  while (auto number = read_own_number(scanner, puzzle)) {
    reading.mention(1 + number->choice.size(), scanner);
    numbers.push_back(std::move(*number));
  }
  OwnArguments read;
  for (bool more = true; more; more = scanner.symbol("/")) {
    Cells group = read_cell_list(scanner, reading, named);
    if (group.empty() && !read.groups.empty())
      throw scanner.expected("a cell such as r1c1", "a '/' has cells on both sides");
    if (group.empty()) continue;
    read.groups.push_back(std::move(group));
    read_own_direction(scanner, puzzle.geometry, read);
  }
  read.layer = read_clue_ending(scanner, reading, named);

  for (const bool loosely : {false, true}) {
    for (const Definition* definition : definitions) {
      if (auto shared = share_out(*definition, numbers, read, loosely)) return std::move(*shared);
    }
  }
  const auto forms = each(definitions, [](const Definition* one) { return signature(one->name, one->parameters); });
  throw InputError(
      scanner.place_from(begin),
      fmt::format("{} number{} and {} group{} of cells do not suit {}", numbers.size(), numbers.size() == 1 ? "" : "s",
                  read.groups.size(), read.groups.size() == 1 ? "" : "s", fmt::join(forms, " or ")),
      "numbers fill its first parameters and cells its last, with / between groups");
}

}  // namespace satoku
