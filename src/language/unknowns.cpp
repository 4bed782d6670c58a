// The grammar of unknowns. Their names ignore case, but are kept as declared.
#include "language/unknowns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"
#include "language/nouns.hpp"
#include "language/sizes.hpp"
#include "language/values.hpp"
#include "puzzle/drawn_unknowns.hpp"
#include "puzzle/validate.hpp"

namespace satoku {
namespace {

constexpr int max_unknown_entries = 10'000;
constexpr const char* declaration_forms = "write, for example, `unknown A X[12] Y[2,9] shaded[cell] in 1..9`";
constexpr const char* drawn_forms =
    "write, for example, `unknown rat is path from r1c1 to r9c9 by kings`, `... is loop` or `... is regions`";

// 0 if no unknown has this name.
int sheet_named(const std::string& name, const Meaning& puzzle) {
  const auto found = std::ranges::find_if(puzzle.unknowns, [&](const Unknown& unknown) {
    return boost::algorithm::iequals(unknown.name, name, std::locale::classic());
  });
  return found == puzzle.unknowns.end() ? 0 : static_cast<int>(found - puzzle.unknowns.begin()) + 1;
}

void give_edges(Unknown& unknown, const Geometry& geometry, const Place& place) {
  unknown.edges = possible_links(unknown, geometry);
  unknown.width = static_cast<int>(unknown.edges.size());
  if (unknown.edges.empty()) throw InputError(place, "no two cells of this board are neighbours", "use a larger one");
}

// `is` could always be the name of an unknown, but then `in` follows.
bool declares_drawing(Scanner scanner) {
  if (!scanner.keyword("is")) return false;
  while (!scanner.at_end()) {
    if (scanner.keyword("in")) return false;
    if (!scanner.name()) scanner.skip_character();
  }
  return true;
}

// What follows `is`.
Unknown read_drawn_form(Scanner& scanner, const Geometry& geometry) {
  const std::size_t begin = scanner.mark();
  Unknown unknown{.domain = {0, 1}, .partial = scanner.keyword("some")};
  const Scanner at_kind = scanner;
  const std::string kind = scanner.name().value_or("");
  if (kind != "regions" &&
      (unknown.partial || (kind != "path" && kind != "paths" && kind != "loop" && kind != "loops")))
    throw at_kind.expected("path, paths, loop, loops, regions or some regions", drawn_forms);
  unknown.form = kind == "regions" ? Unknown::Form::regions
                 : kind[0] == 'p'  ? Unknown::Form::path
                                   : Unknown::Form::loop;
  unknown.several = kind.ends_with('s');

  std::vector<std::pair<Cell, Place>> ends;
  const auto read_end = [&](const char* word, std::optional<Cell>& end) {
    if (kind != "path" || !scanner.keyword(word)) return;
    const std::size_t at = scanner.mark();
    end = scanner.required(scanner.cell(), "a cell", drawn_forms);
    ends.emplace_back(*end, scanner.place_from(at));
  };
  read_end("from", unknown.from);
  read_end("to", unknown.to);
  if (kind != "regions" && scanner.keyword("by")) {
    const bool kings = scanner.keyword("kings");
    if (!kings && !scanner.keyword("borders")) throw scanner.expected("`kings` or `borders`", drawn_forms);
    unknown.moves = kings ? Unknown::Moves::kings : Unknown::Moves::borders;
  }
  scanner.require_end(drawn_forms);

  give_edges(unknown, geometry, scanner.place_from(begin));
  for (const auto& [end, place] : ends) {
    if (std::ranges::find(unknown.edges, end, &std::pair<Cell, Cell>::first) != unknown.edges.end()) continue;
    throw InputError(place, fmt::format("no path can reach {}", to_string(end)), "name a cell of the board");
  }
  return unknown;
}

// What follows the '['.
void read_extent(Scanner& scanner, const Geometry& geometry, Unknown& unknown) {
  const std::size_t begin = scanner.mark();
  const auto length = [&] {
    return scanner.required(scanner.number(), "a length, `cell` or `edge`", declaration_forms);
  };
  if (scanner.keyword("edge")) {
    unknown.form = Unknown::Form::per_edge;
    give_edges(unknown, geometry, scanner.place_from(begin));
  } else if (scanner.keyword("cell")) {
    unknown.form = Unknown::Form::per_cell;
    unknown.height = geometry.height;
    unknown.width = geometry.width;
  } else {
    unknown.form = Unknown::Form::array;
    unknown.width = length();
    if (scanner.symbol(",")) unknown.height = std::exchange(unknown.width, length());
  }
  if (std::min(unknown.height, unknown.width) < 1 ||
      std::int64_t{unknown.height} * unknown.width > max_unknown_entries) {
    throw InputError(scanner.place_from(begin),
                     fmt::format("the length of {} cannot be {}", unknown.name, scanner.written_from(begin)),
                     fmt::format("give it from 1 to {} entries", max_unknown_entries));
  }
  if (!scanner.symbol("]")) throw scanner.expected("']'", declaration_forms);
}

Unknown read_declared_name(Scanner& scanner, const Meaning& puzzle, const char* wanted) {
  const std::size_t begin = scanner.mark();
  if (Scanner(scanner).keyword("in")) throw scanner.expected("a name", declaration_forms);
  const bool reserved = Scanner(scanner).keyword("on");
  const std::string name = scanner.required(scanner.identifier(), wanted, declaration_forms);
  if (puzzle.unknowns.size() >= max_unknowns) {
    throw InputError(scanner.place_from(begin), fmt::format("there are over {} unknowns", max_unknowns),
                     "gather some in an array, as in `unknown X[12] in 1..9`");
  }
  Unknown unknown{.name = name, .article = article_before(name)};
  if (reserved || sheet_named(name, puzzle) != 0) {
    throw InputError(scanner.place_from(begin), fmt::format("the name '{}' is taken", name),
                     reserved ? "choose another" : "choose another; letter case makes no difference");
  }
  if (scanner.symbol("[")) read_extent(scanner, puzzle.geometry, unknown);
  return unknown;
}

}  // namespace

Cell read_subscript(Scanner& scanner, const Meaning& puzzle, int sheet) {
  const Unknown& unknown = puzzle.unknown(sheet);
  const std::string remedy = fmt::format("write, for example, {}", puzzle.name_of({1, 1, sheet}));
  const auto index = [&] { return scanner.required(scanner.number(), "a number", remedy); };
  Cell entry{.sheet = sheet};
  if (unknown.form == Unknown::Form::scalar)
    throw scanner.expected(fmt::format("no index after {}", unknown.name), remedy);
  if (unknown.form >= Unknown::Form::per_edge) {
    const std::size_t begin = scanner.mark();
    const auto a = scanner.cell();
    scanner.skip_commas();
    const auto b = scanner.cell();
    if (!a || !b) throw scanner.expected("two cells", remedy);
    const std::optional<Cell> edge = puzzle.entry_between(sheet, *a, *b);
    if (!edge) throw InputError(scanner.place_from(begin), "these cells are no neighbours", remedy);
    entry = *edge;
  } else if (unknown.form == Unknown::Form::per_cell) {
    entry = scanner.required(scanner.cell(), "a cell", remedy).on(sheet);
  } else {
    entry.column = index();
    if (scanner.symbol(",")) {
      entry.row = std::exchange(entry.column, index());
    } else if (unknown.height > 1) {
      throw scanner.expected("',' and a column", remedy);
    }
  }
  if (!scanner.symbol("]")) throw scanner.expected("']'", remedy);
  return entry;
}

void read_declaration(Scanner scanner, Meaning& puzzle) {
  const bool helper = scanner.name() == "helper";
  const std::size_t first = puzzle.unknowns.size();
  const char* wanted = "a name";
  for (bool more = true; more; more = !declares_drawing(scanner) && !scanner.keyword("in")) {
    puzzle.unknowns.push_back(read_declared_name(scanner, puzzle, wanted));
    wanted = "`in` and the values, or another name";
    scanner.skip_commas();
  }
  const std::size_t begin = scanner.mark();
  const std::optional<Unknown> drawn =
      scanner.keyword("is") ? std::optional(read_drawn_form(scanner, puzzle.geometry)) : std::nullopt;
  const auto domain = drawn ? drawn->domain : scanner.keyword("digits") ? puzzle.geometry.digits : read_total(scanner);
  if (!domain) throw scanner.expected("the values, such as 1..9", declaration_forms);
  scanner.require_end(declaration_forms);

  std::uint64_t choices = 0;
  for (std::size_t i = 0; i < puzzle.unknowns.size(); ++i) {
    Unknown& unknown = puzzle.unknowns[i];
    if (i >= first && drawn) {
      if (unknown.form != Unknown::Form::scalar)
        throw InputError(scanner.place_from(begin), unknown.name + " takes no [ ] before `is`", drawn_forms);
      unknown.name = std::exchange(unknown, *drawn).name;
    }
    if (i >= first) {
      unknown.domain = *domain;
      unknown.helper = helper;
    }
    choices += unknown.domain.size() * static_cast<std::uint64_t>(unknown.height * unknown.width);
    if (choices > max_domain_size) {
      throw InputError(scanner.place_from(begin),
                       fmt::format("the unknowns have over {} values between them", max_domain_size),
                       "use fewer entries or narrower ranges");
    }
  }
}

int read_unknown_name(Scanner& scanner, const Meaning& puzzle) {
  Scanner ahead = scanner;
  const std::optional<std::string> name = ahead.identifier();
  const int sheet = name ? sheet_named(*name, puzzle) : 0;
  if (sheet != 0) scanner = ahead;
  return sheet;
}

std::optional<int> read_drawing(Scanner& scanner, const Meaning& puzzle) {
  Scanner ahead = scanner;
  const int sheet = ahead.cell() ? 0 : read_unknown_name(ahead, puzzle);
  if (sheet == 0 || !puzzle.unknown(sheet).is_drawn() || Scanner(ahead).symbol("[")) return std::nullopt;
  scanner = ahead;
  return sheet;
}

std::optional<Cells> read_named_cells(Scanner& scanner, const Meaning& puzzle) {
  const std::size_t begin = scanner.mark();
  std::optional<Cell> cell = scanner.cell();
  if (!cell) {
    Scanner ahead = scanner;
    const int sheet = read_drawing(ahead, puzzle) ? 0 : read_unknown_name(scanner, puzzle);
    if (sheet == 0) return std::nullopt;
    if (!scanner.symbol("[")) return puzzle.entries(sheet);
    cell = read_subscript(scanner, puzzle, sheet);
  }
  placed(scanner.place_from(begin), [&] { validate_cell(*cell, puzzle); });
  return Cells{*cell};
}

std::optional<Cell> read_one_cell(Scanner& scanner, const Meaning& puzzle) {
  Scanner ahead = scanner;
  const std::optional<Cells> cells = read_named_cells(ahead, puzzle);
  if (!cells || cells->size() != 1) return std::nullopt;
  scanner = ahead;
  return cells->front();
}

}  // namespace satoku
