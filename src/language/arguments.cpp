#include "language/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>

#include "language/charset.hpp"
#include "language/unknowns.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

Line line_of_argument(const std::string& argument) { return {"<argument>", 1, decode_text(argument, "<argument>")}; }

// One cell or two in brackets, after the name of a drawing.
Feature read_feature(Scanner& scanner, const Meaning& puzzle, int sheet) {
  const Unknown& unknown = puzzle.unknown(sheet);
  if (!scanner.symbol("[")) {
    throw scanner.expected(
        "a cell or two in brackets",
        fmt::format("write {0}[r1c1]=1 for a cell that it has, or {0}[r1c1,r1c2]=1 for a link", unknown.name));
  }
  Scanner ahead = scanner;
  const std::optional<Cell> cell = ahead.cell();
  const Place place = ahead.place_from(scanner.mark());
  if (!cell || !ahead.symbol("]")) {
    const auto [a, b] = puzzle.edge_of(read_subscript(scanner, puzzle, sheet));
    if (a == b) return {sheet, Feature::Kind::visit, {a}};
    return {sheet, unknown.form == Unknown::Form::path ? Feature::Kind::step : Feature::Kind::link, {a, b}};
  }
  const auto is_at = [&](const auto& link) { return link.first == *cell || link.second == *cell; };
  if (!puzzle.geometry.contains(*cell) && std::ranges::none_of(unknown.edges, is_at))
    throw InputError(place, fmt::format("{} is not on the board", to_string(*cell)), "name a cell that is");
  scanner = ahead;
  return {sheet, Feature::Kind::visit, {*cell}};
}

}  // namespace

Cell read_cell_argument(const std::string& argument, const Meaning& puzzle) {
  const std::string form = "write one cell of the grid, as in r3c4";
  const Line line = line_of_argument(argument);
  Scanner scanner(line);
  const Cell cell = scanner.required(read_one_cell(scanner, puzzle), "one cell", form);
  if (cell.sheet != 0) throw Scanner(line).expected("one cell", form);
  scanner.require_end(form, "nothing more");
  return cell;
}

Hypothesis read_hypothesis(const std::string& argument, const Meaning& puzzle) {
  const std::string form = "write one cell or entry of an unknown, and one value, as in r3c4=5";
  const Line line = line_of_argument(argument);
  Scanner scanner(line);
  const Scanner start = scanner;
  Hypothesis hypothesis;
  if (const int sheet = read_unknown_name(scanner, puzzle); sheet != 0 && puzzle.unknown(sheet).is_drawn()) {
    hypothesis.subject = read_feature(scanner, puzzle, sheet);
  } else {
    scanner = start;
    hypothesis.subject = scanner.required(read_one_cell(scanner, puzzle), "one cell", form);
  }
  const Cell* const cell = std::get_if<Cell>(&hypothesis.subject);
  const std::string name = cell != nullptr ? puzzle.name_of(*cell) : scanner.written_from(start.mark());
  if (!scanner.symbol("=")) throw scanner.expected("'=' and a value", form);
  const std::size_t begin = scanner.mark();
  const int value = scanner.required(scanner.number(), "a value", form);
  scanner.require_end(form, "nothing more");

  const Domain values = cell != nullptr ? puzzle.values_of(*cell) : Domain{0, 1};
  if (!values.contains(value)) {
    throw InputError(scanner.place_from(begin), fmt::format("{} is not a value of {}", value, name),
                     fmt::format("write one of {}", spell_total(values)));
  }
  return {hypothesis.subject, value};
}

}  // namespace satoku
