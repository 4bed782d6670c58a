// The meaning of each header key.
#include "formats/sudoku/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "puzzle/suggest.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

Cells read_code_part(Scanner& scanner, const Geometry& geometry) {
  const std::string remedy = "write, for example, `solution-code: row 4, column 5`";
  const std::size_t begin = scanner.mark();
  const bool is_row = scanner.symbol("row");
  if (!is_row && !scanner.symbol("column") && !scanner.symbol("col"))
    throw scanner.expected("a row or a column", remedy);
  const int number = scanner.required(scanner.number(), "a number", remedy);
  const int last = is_row ? geometry.height : geometry.width;
  Cells line = number < 1 || number > last ? Cells() : is_row ? geometry.row(number) : geometry.column(number);
  if (line.empty()) {
    throw InputError(scanner.place_from(begin), fmt::format("the grid has no {}", scanner.written_from(begin)),
                     fmt::format("name one from 1 to {}", last));
  }
  return line;
}

void read_solution_code(Scanner value, Reading& reading) {
  std::vector<Cells> parts{read_code_part(value, reading.puzzle.geometry)};
  for (value.skip_commas(); !value.at_end(); value.skip_commas())
    parts.push_back(read_code_part(value, reading.puzzle.geometry));
  reading.puzzle.shown.solution_code = parts;
}

// The puzzle's own comes before that of an added file.
template <std::string Presentation::*Text>
void read_unless_set(Scanner value, Reading& reading) {
  if (std::string& text = reading.puzzle.shown.*Text; text.empty()) text = value.rest();
}

void read_rules_header(Scanner value, Reading& reading) {
  reading.puzzle.shown.rules += (reading.puzzle.shown.rules.empty() ? "" : "\n") + value.rest();
}

const std::vector<HeaderKey> header_keys{
    {.name = "title", .read = read_unless_set<&Presentation::title>, .holds_prose = true},
    {.name = "author", .read = read_unless_set<&Presentation::author>, .holds_prose = true},
    {.name = "rules", .read = read_rules_header, .may_repeat = true, .holds_prose = true},
    {.name = "size", .in_plan = &GridPlan::size},
    {.name = "digits", .in_plan = &GridPlan::digits},
    {.name = "boxes", .in_plan = &GridPlan::boxes},
    {.name = "houses", .in_plan = &GridPlan::houses},
    {.name = "solution-code", .read = read_solution_code},
    {.name = "grid"},  // whose rows the outline takes
    {.name = "grids", .in_plan = &GridPlan::grids},
    {.name = "holes", .in_plan = &GridPlan::holes},
    {.name = "empty", .in_plan = &GridPlan::empty},
    {.name = "fog", .read = read_fog_header},
    {.name = "reveal", .read = read_reveal_header, .may_repeat = true},
    {.name = "open", .read = read_open_header, .may_repeat = true, .holds_prose = true},
    {.name = "solution", .read = read_solution_header},
    {.name = "drawing", .read = read_drawing_header, .may_repeat = true},
};

}  // namespace

std::optional<std::string> read_header_key(Scanner& scanner, bool own_name) {
  Scanner after_word = scanner;
  const std::string word = after_word.name().value_or("");
  Scanner ahead = scanner;
  const std::string key = ahead.phrase();
  if (key.empty() || !Scanner(ahead).symbol(":")) {
    if (find_header_key(word) == nullptr || find_rule(word) || own_name) return std::nullopt;
    throw after_word.expected("':'", "a header line is `key: value`");
  }
  if (find_header_key(key) == nullptr) {
    const auto names = each(header_keys, [](const HeaderKey& one) { return one.name; });
    const std::string list = fmt::format("the headers are {}", fmt::join(names, ", "));
    throw InputError(ahead.place_from(scanner.mark()),
                     fmt::format("there is no header '{}'", ahead.written_from(scanner.mark())),
                     find_rule(word) ? "a clue takes no colon" : suggest(key, names, list));
  }
  scanner = ahead;
  scanner.symbol(":");
  return key;
}

const HeaderKey* find_header_key(const std::string& name) {
  const auto found = std::ranges::find(header_keys, name, &HeaderKey::name);
  return found == header_keys.end() ? nullptr : &*found;
}

void Header::add(const std::string& key, Scanner value) {
  const HeaderKey& known = *find_header_key(key);
  if (const auto earlier = values_.find(key); earlier != values_.end() && !known.may_repeat) {
    throw InputError(value.place_from(0),
                     fmt::format("`{}:` is already on line {}", key, earlier->second.place_from(0).line),
                     "keep one of them");
  }
  values_.emplace(key, value);
  if (known.in_plan != nullptr) plan_.*known.in_plan = value;
}

void Header::describe(Puzzle& puzzle, Faults& faults) const {
  Reading reading{puzzle};
  for (const auto& entry : values_) {  // which has `reveal` after `fog`
    if (const auto read = find_header_key(entry.first)->read) faults.attempt([&] { read(entry.second, reading); });
  }
}

}  // namespace satoku
