// The meaning of each header key.
#include "formats/sudoku/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "formats/sudoku/fog_headers.hpp"
#include "formats/sudoku/open_headers.hpp"
#include "puzzle/suggest.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

const std::vector<std::string> header_keys{"title",  "author",        "rules", "size",     "digits", "boxes",
                                           "houses", "solution-code", "grid",  "grids",    "holes",  "empty",
                                           "fog",    "reveal",        "open",  "solution", "drawing"};

Cells read_code_part(Scanner& scanner, const Geometry& geometry) {
  const std::string remedy = "write, for example, `solution-code: row 4, column 5`";
  const std::size_t begin = scanner.mark();
  const bool is_row = scanner.symbol("row");
  if (!is_row && !scanner.symbol("column") && !scanner.symbol("col"))
    throw scanner.expected("a row or a column", remedy);
  const auto number = scanner.number();
  if (!number) throw scanner.expected("a number", remedy);
  const int last = is_row ? geometry.height : geometry.width;
  Cells line = *number < 1 || *number > last ? Cells() : is_row ? geometry.row(*number) : geometry.column(*number);
  if (line.empty()) {
    throw InputError(scanner.place_from(begin), fmt::format("the grid has no {}", scanner.written_from(begin)),
                     fmt::format("name one from 1 to {}", last));
  }
  return line;
}

std::vector<Cells> read_solution_code(Scanner scanner, const Geometry& geometry) {
  std::vector<Cells> parts{read_code_part(scanner, geometry)};
  for (scanner.skip_commas(); !scanner.at_end(); scanner.skip_commas())
    parts.push_back(read_code_part(scanner, geometry));
  return parts;
}

void describe_by(const std::string& key, Scanner value, Reading& reading) {
  Puzzle& puzzle = reading.puzzle;
  Presentation& shown = puzzle.shown;
  if (key == "title" && shown.title.empty()) shown.title = value.rest();
  if (key == "author" && shown.author.empty()) shown.author = value.rest();
  if (key == "rules") shown.rules += (shown.rules.empty() ? "" : "\n") + value.rest();
  if (key == "fog") read_fog_header(value, reading);
  if (key == "reveal") read_reveal_header(value, reading);  // the map has it after `fog`
  if (key == "open") puzzle.open.parts.push_back(read_open_header(value));
  if (key == "solution") puzzle.open.stored_solution = read_solution_header(value, puzzle.geometry);
  if (key == "drawing") shown.artwork.push_back(read_drawing_header(value));
  if (key == "solution-code") shown.solution_code = read_solution_code(value, puzzle.geometry);
}

}  // namespace

std::optional<std::string> read_header_key(Scanner& scanner, bool own_name) {
  Scanner ahead = scanner;
  auto key = ahead.name();
  if (!key) return std::nullopt;
  const bool rule_name = find_rule(*key) != nullptr;
  const bool known_word = is_header_key(*key);
  const Scanner after_word = ahead;
  while (const auto more = ahead.name()) *key += "-" + *more;  // "solution code"

  const Place place = ahead.place_from(scanner.mark());
  const std::string written = ahead.written_from(scanner.mark());
  if (!ahead.symbol(":")) {
    if (known_word && !rule_name && !own_name) throw after_word.expected("':'", "a header line is `key: value`");
    return std::nullopt;
  }
  if (!is_header_key(*key)) {
    throw InputError(place, fmt::format("there is no header '{}'", written),
                     rule_name
                         ? "a clue takes no colon"
                         : suggest(*key, header_keys, fmt::format("the headers are {}", fmt::join(header_keys, ", "))));
  }
  scanner = ahead;
  return key;
}

bool is_header_key(const std::string& key) { return std::ranges::count(header_keys, key) > 0; }

bool may_repeat(const std::string& key) {
  return key == "rules" || key == "reveal" || key == "open" || key == "drawing";
}

bool holds_prose(const std::string& key) {
  return key == "title" || key == "author" || key == "rules" || key == "open";
}

void Header::add(const std::string& key, Scanner value) {
  if (const auto earlier = values_.find(key); earlier != values_.end() && !may_repeat(key)) {
    throw InputError(value.place_from(0),
                     fmt::format("`{}:` is already on line {}", key, earlier->second.place_from(0).line),
                     "keep one of them");
  }
  values_.emplace(key, value);
}

GridPlan Header::plan() const {
  const auto value_of = [&](const std::string& key) {
    const auto found = values_.find(key);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
  };
  return {.size = value_of("size"),
          .digits = value_of("digits"),
          .boxes = value_of("boxes"),
          .houses = value_of("houses"),
          .grids = value_of("grids"),
          .holes = value_of("holes"),
          .empty = value_of("empty")};
}

void Header::describe(Puzzle& puzzle, Faults& faults) const {
  Reading reading{puzzle};
  for (const auto& entry : values_) faults.attempt([&] { describe_by(entry.first, entry.second, reading); });
}

}  // namespace satoku
