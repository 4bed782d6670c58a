#include "app/hypothesis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cstddef>
#include <optional>
#include <utility>

#include "language/charset.hpp"
#include "language/unknowns.hpp"
#include "puzzle/total.hpp"

namespace satoku::app {
namespace {

const Unknown& unknown_on(Cell cell, const Puzzle& puzzle) {
  return puzzle.unknowns.at(static_cast<std::size_t>(cell.sheet) - 1);
}

// A drawing with one cell as its index. That is no entry of it, so no clue can name it.
std::optional<Cell> read_visit(Scanner& scanner, const Puzzle& puzzle) {
  Scanner ahead = scanner;
  const std::optional<std::string> name = ahead.identifier();
  const auto unknown = std::ranges::find_if(puzzle.unknowns, [&](const Unknown& one) {
    return name && one.is_drawn() && boost::algorithm::iequals(one.name, *name, std::locale::classic());
  });
  if (unknown == puzzle.unknowns.end()) return std::nullopt;
  if (!ahead.symbol("[")) {
    throw ahead.expected(
        "a cell or two in brackets",
        fmt::format("write {0}[r1c1]=1 for a cell that it has, or {0}[r1c1,r1c2]=1 for a link", unknown->name));
  }
  const std::size_t begin = ahead.mark();
  const std::optional<Cell> cell = ahead.cell();
  const Place place = ahead.place_from(begin);
  if (!cell || !ahead.symbol("]")) return std::nullopt;
  const auto is_at = [&](const auto& link) { return link.first == *cell || link.second == *cell; };
  if (!puzzle.geometry.contains(*cell) && std::ranges::none_of(unknown->edges, is_at))
    throw InputError(place, fmt::format("{} is not on the board", to_string(*cell)), "name a cell that is");
  scanner = ahead;
  return Cell{cell->row, cell->column, static_cast<int>(unknown - puzzle.unknowns.begin()) + 1};
}

}  // namespace

Hypothesis read_hypothesis(const std::string& argument, const Puzzle& puzzle) {
  const std::string form = "write one cell or entry of an unknown, and one value, as in r3c4=5";
  const Line line("<argument>", 1, decode_text(argument, "<argument>"));
  Scanner scanner(line);
  const Scanner start = scanner;
  const std::optional<Cell> visit = read_visit(scanner, puzzle);
  const std::optional<Cells> cells = visit ? Cells{*visit} : read_named_cells(scanner, puzzle);
  if (!cells || cells->size() != 1) throw start.expected("one cell", form);
  const std::string name = scanner.written_from(start.mark());
  if (!scanner.symbol("=")) throw scanner.expected("'=' and a value", form);
  const std::size_t begin = scanner.mark();
  const std::optional<int> value = scanner.number();
  if (!value) throw scanner.expected("a value", form);
  if (!scanner.at_end()) throw scanner.expected("nothing more", form);

  const Cell cell = cells->front();
  const Domain& values = cell.sheet == 0 ? puzzle.geometry.digits : unknown_on(cell, puzzle).domain;
  if (!values.contains(*value)) {
    throw InputError(scanner.place_from(begin),
                     fmt::format("{} is not a value of {}", *value, visit ? name : puzzle.name_of(cell)),
                     fmt::format("write one of {}", spell_total(values)));
  }
  return {cell, *value, visit.has_value()};
}

std::string spell_hypothesis(const Hypothesis& hypothesis, const Puzzle& puzzle) {
  const auto& [cell, value, is_visit] = hypothesis;
  if (cell.sheet == 0 || !unknown_on(cell, puzzle).is_drawn()) return fmt::format("{}={}", puzzle.name_of(cell), value);
  const Unknown& unknown = unknown_on(cell, puzzle);
  const Cell place{cell.row, cell.column};
  const auto [a, b] = is_visit ? std::pair(place, place) : unknown.edges.at(static_cast<std::size_t>(cell.column) - 1);
  const char* negation = value == 1 ? "" : "not ";
  if (unknown.form == Unknown::Form::regions) {
    if (a == b) return fmt::format("{} {}in a region of {}", to_string(a), negation, unknown.name);
    return fmt::format("{} and {} {}in one region of {}", to_string(a), to_string(b), negation, unknown.name);
  }
  const char* corner = unknown.moves == Unknown::Moves::borders ? "corner " : "";
  if (is_visit)
    return fmt::format("{} {} {}{}", unknown.name, value == 1 ? "visiting" : "avoiding", corner, to_string(a));
  const bool is_path = unknown.form == Unknown::Form::path;
  return fmt::format("{} {}stepping {} {}{} {} {}{}", unknown.name, negation, is_path ? "from" : "between", corner,
                     to_string(a), is_path ? "to" : "and", corner, to_string(b));
}

}  // namespace satoku::app
