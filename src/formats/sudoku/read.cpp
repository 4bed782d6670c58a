// Three passes. The first gathers the definitions and what is included; the second sorts the lines into header, grid
// and statements; the third reads the statements in order, once the geometry is known.
#include "formats/sudoku/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/grid/gattai.hpp"
#include "formats/grid/typed_grid.hpp"
#include "formats/sudoku/header.hpp"
#include "language/blocks.hpp"
#include "language/draw.hpp"
#include "language/expression/parser.hpp"
#include "language/mentions.hpp"
#include "language/own_rules.hpp"
#include "language/sizes.hpp"
#include "language/sources.hpp"
#include "language/unknowns.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

struct Outline {
  Header header;
  Lines grid;
  std::optional<Place> grid_break;  // of words that cut the grid short
  Lines layout;
  std::vector<Statement> statements;
};

using OwnNames = std::set<std::string>;

// The first word of a line, unless it is one letter.
std::string own_word(const Line& line) {
  const std::string word = Scanner(line).name().value_or("");
  return word.size() > 1 ? word : "";
}

// The name of a setter's rule may look like a row of letters.
std::span<const Line> grid_lines_before_clues(std::span<const Line> lines, const OwnNames& names) {
  const auto is_own_clue = [&](const Line& line) {
    Scanner scanner(line);
    const std::string word = scanner.name().value_or("");
    return names.contains(word) && (word.size() > 1 || scanner.cell());
  };
  if (!lines.empty() && is_own_clue(lines.front())) return {};
  const auto block = leading_grid_lines(lines);
  return {block.begin(), std::ranges::find_if(block, is_own_clue)};
}

// Letters can be digits, but a short word on its own is a misspelt rule.
bool starts_bare_grid(std::span<const Line> lines, const OwnNames& names) {
  const auto block = grid_lines_before_clues(lines, names);
  if (std::ranges::all_of(block, &Line::is_blank)) return false;
  const Line& first = *std::ranges::find_if_not(block, &Line::is_blank);
  if (!Scanner(first).name()) return true;
  return std::ranges::count(block, false, &Line::is_blank) > 1 ||
         static_cast<int>(first.before_comment().size()) >= min_grid_size * min_grid_size;
}

// The first of the lines after a grid, if they are no statements and lead to more rows.
std::optional<Place> words_before_more_rows(std::span<const Line> lines, const OwnNames& names) {
  for (const Line& line : lines) {
    if (line.is_blank()) continue;
    if (starts_statement(line) || names.contains(own_word(line))) break;
    if (may_be_grid_line(line)) return lines.front().place(0, lines.front().before_comment().size());
  }
  return std::nullopt;
}

Outline outline_of(std::span<const Line> lines, const std::vector<Definition>& definitions) {
  OwnNames names;
  for (const Definition& definition : definitions) names.insert(clue_name(definition.name));
  Outline outline;
  const auto take_grid_lines = [&] {
    const auto block = grid_lines_before_clues(lines, names);
    outline.grid.insert(outline.grid.end(), block.begin(), block.end());
    lines = lines.subspan(block.size());
    outline.grid_break = words_before_more_rows(lines, names);
  };
  while (!lines.empty()) {
    const Line& line = lines.front();
    // A line of tabs may be the empty first row of a grid from a spreadsheet.
    const bool skippable = line.is_blank() && line.before_comment().find("\t\t\t") == std::string_view::npos;
    if (!skippable && outline.grid.empty() && starts_bare_grid(lines, names)) {
      take_grid_lines();
      continue;
    }
    const Statement statement = take_statement(lines);
    if (line.is_blank()) continue;
    Scanner scanner(line);
    const auto key = read_header_key(scanner, names.contains(own_word(line)));
    if (!key) {
      outline.statements.push_back(statement);
      continue;
    }
    outline.header.add(*key, scanner);
    if (*key == "boxes" && starts_layout(scanner)) {
      outline.layout.push_back(line.from(scanner.mark()));
      for (; scanner.at_end() && !lines.empty() && may_be_layout_line(lines.front()) &&
             !names.contains(own_word(lines.front()));
           lines = lines.subspan(1)) {
        outline.layout.push_back(lines.front());
      }
    }
    if (*key == "grid") {
      if (!outline.grid.empty())
        throw InputError(scanner.place_from(0), "the puzzle already has a grid", "keep one of them");
      outline.grid.push_back(line.from(scanner.mark()));
      take_grid_lines();
    }
  }
  return outline;
}

TypedGrid read_grid(const Outline& outline, const GridPlan& plan) {
  const auto geometry = plan.geometry(outline.grid);
  try {
    return read_typed_grid(outline.grid, geometry, [&](int side) { return plan.geometry(side, side); });
  } catch (const InputError&) {
    if (!outline.grid_break && !geometry) refuse_broken_gattai(outline.grid);
    if (!outline.grid_break) throw;
    throw InputError(*outline.grid_break, "these words stand among the rows of the grid",
                     "remove the line, or begin it with # to make it a comment");
  }
}

void add_givens(const TypedGrid& grid, Puzzle& puzzle) {
  const auto given = given_rule();
  const Cells cells = grid.geometry.cells();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto& [value, place, candidates] = grid.entries[i];
    puzzle.typed_grid.push_back(place);
    if (candidates.empty()) continue;
    Clue clue{.rule = given, .arguments = {Domain(candidates)}, .groups = {{cells[i]}}, .place = place};
    clue.text = write_clue(puzzle, clue);
    clue.is_pencil_mark = candidates.size() > 1;
    puzzle.clues.push_back(std::move(clue));
  }
}

// As a draft leaves it. The recogniser has noted its own already, by the drawings that they stand for.
void note_stub(const Definition& definition, Puzzle& puzzle) {
  const Syntax& body = definition.body;
  if (definition.parameters.empty() || body.kind != Syntax::Kind::name || clue_name(body.text) != "true") return;
  if (definition.place.file == Recognition::file) return;
  puzzle.open.parts.push_back({.kind = OpenPart::Kind::stub,
                               .name = definition.name,
                               .words = "the rule " + definition.name,
                               .has_stub = true,
                               .place = definition.place});
}

std::vector<Definition> read_definitions(const Sources& sources, Puzzle& puzzle) {
  for (const std::string& library : sources.libraries()) {
    puzzle.shown.declarations.push_back({.kind = Declaration::Kind::include,
                                         .name = library,
                                         .text = "include " + library,
                                         .goes_without_saying = sources.is_part_of_another(library)});
  }
  std::vector<Definition> definitions;
  for (const Sources::Entry& entry : sources.definitions()) {
    definitions.push_back(parse_definition(entry.statement));
    if (definitions.size() > max_definitions) {
      throw InputError(definitions.back().place, fmt::format("there are over {} definitions", max_definitions),
                       "give like ones a parameter, and merge them");
    }
    definitions.back().from_library = entry.from_library;
    if (entry.from_library) continue;
    const Definition& own = definitions.back();
    puzzle.shown.declarations.push_back({Declaration::Kind::define, clue_name(own.name), text_of(entry.statement),
                                         cells_spelt_in(own.body), !own.parameters.empty()});
    note_stub(own, puzzle);
  }
  return definitions;
}

Origin origin_of(const Sources::Entry& entry) {
  return entry.from_library ? Origin::library : entry.included_at ? Origin::included_file : Origin::puzzle;
}

// Declarations come first wherever they stand, so that any clue can name any unknown. One inside a block is an error.
void read_declarations(const Sources& sources, Puzzle& puzzle) {
  for (const Sources::Entry& entry : sources.declarations()) {
    const std::size_t first = puzzle.unknowns.size();
    read_declaration(entry.statement.start, puzzle);
    for (Unknown& unknown : std::span(puzzle.unknowns).subspan(first)) unknown.origin = origin_of(entry);
  }
}

void read_statements(const std::span<const Statement> all, OwnRules& own_rules, Puzzle& puzzle) {
  Reading reading{puzzle};
  for (auto lines = all; !lines.empty();) {
    if (is_preamble(lines.front().start)) {
      lines = lines.subspan(1);
      continue;
    }
    for (Clue& clue : read_statement(lines, reading, own_rules)) puzzle.clues.push_back(std::move(clue));
  }
}

// In a written file the imported clue would read back as the setter's.
void refuse_shadows(const std::vector<Definition>& definitions, const std::vector<Clue>& imported) {
  std::set<std::string> names;
  for (const Clue& clue : imported) {
    if (!clue.parts.empty()) refuse_shadows(definitions, clue.parts);
    names.insert(clue.rule->name);
  }
  for (const Definition& definition : definitions) {
    if (!names.contains(clue_name(definition.name))) continue;
    throw InputError(definition.place, fmt::format("the puzzle already uses the built-in rule {}", definition.name),
                     "give yours another name");
  }
}

Outline outline_of_addition(const Lines& lines, const std::vector<Definition>& definitions) {
  Outline outline = outline_of(lines, definitions);
  const GridPlan plan = outline.header.plan();
  const std::string remedy = "remove this: added clues use the puzzle's own grid, and `given` adds digits";
  if (!outline.grid.empty())
    throw InputError(outline.grid.front().place(0, 0), "an added file cannot have a grid", remedy);
  for (const auto& value : {plan.size, plan.digits, plan.boxes, plan.houses, plan.grids, plan.holes, plan.empty}) {
    if (value) throw InputError(value->place_from(0), "an added file cannot shape the grid", remedy);
  }
  return outline;
}

// The clues from `first_clue` on end up in the order of their files and lines.
void read_clues(std::span<const Statement> statements, std::span<const Lines> additions, const Sources& sources,
                std::vector<Definition> definitions, std::ptrdiff_t first_clue, Puzzle& puzzle) {
  std::vector<Outline> outlines;
  std::map<std::string, std::size_t> file_ranks;
  for (const Lines& addition : additions) {
    outlines.push_back(outline_of_addition(addition, definitions));
    outlines.back().header.describe(puzzle);
    if (!addition.empty()) file_ranks[addition.front().place(0, 0).file] = outlines.size();
  }
  read_declarations(sources, puzzle);
  OwnRules own_rules(std::move(definitions), puzzle);
  for (const Sources::Entry& entry : sources.included_requirements()) {
    puzzle.clues.push_back(own_rules.read_requirement(entry.statement, puzzle, origin_of(entry)));
    puzzle.clues.back().place = *entry.included_at;
  }
  read_statements(statements, own_rules, puzzle);
  for (const Outline& outline : outlines) read_statements(outline.statements, own_rules, puzzle);
  read_draw_statements(sources.draw_statements(), own_rules, puzzle);
  own_rules.settle_shapes();
  std::ranges::stable_sort(puzzle.clues.begin() + first_clue, puzzle.clues.end(), {},
                           [&](const Clue& clue) { return std::pair(file_ranks[clue.place.file], clue.place.line); });
}

}  // namespace

void add_sudoku(std::span<const Lines> additions, Puzzle& imported, const FileReader& files) {
  Sources sources({}, files);
  for (const Lines& addition : additions) sources.add(addition);
  std::vector<Definition> definitions = read_definitions(sources, imported);
  refuse_shadows(definitions, imported.clues);
  read_clues({}, additions, sources, std::move(definitions), std::ssize(imported.clues), imported);
}

Puzzle read_sudoku(std::span<const Line> lines, std::span<const Lines> additions, const FileReader& files) {
  Puzzle puzzle{{.layers = all_layers()}};
  Sources sources(lines, files);
  for (const Lines& addition : additions) sources.add(addition);
  std::vector<Definition> definitions = read_definitions(sources, puzzle);
  Outline outline = outline_of(lines, definitions);
  GridPlan plan = outline.header.plan();
  plan.layout = std::move(outline.layout);
  if (outline.grid.empty()) {
    const auto geometry = plan.geometry();
    puzzle.geometry = geometry ? *geometry : plan.geometry(usual_size, usual_size);
  } else {
    const TypedGrid grid = read_grid(outline, plan);
    if (grid.doubt) throw InputError(*grid.doubt);
    puzzle.geometry = grid.geometry;
    add_givens(grid, puzzle);
  }
  outline.header.describe(puzzle);
  read_clues(outline.statements, additions, sources, std::move(definitions), 0, puzzle);
  return puzzle;
}

}  // namespace satoku
