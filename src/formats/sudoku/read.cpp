// Three passes. The first gathers the definitions and what is included; the second sorts the lines into header, grid
// and statements; the third reads the statements in order, once the geometry is known.
#include "formats/sudoku/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "formats/sudoku/sources.hpp"
#include "language/expression/notation.hpp"
#include "language/mentions.hpp"
#include "language/own_rules.hpp"
#include "language/readers.hpp"
#include "language/sizes.hpp"
#include "language/unknowns.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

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
    const auto& [value, place, candidates, is_query] = grid.entries[i];
    if (candidates.empty()) continue;
    Clue clue{.rule = given, .arguments = {Domain(candidates)}, .groups = {{cells[i]}}, .place = place};
    clue.text = write_clue(puzzle, clue);
    clue.is_pencil_mark = candidates.size() > 1;
    puzzle.clues.push_back(std::move(clue));
  }
}

// As a draft leaves it.
void note_stub(const Definition& definition, Puzzle& puzzle) {
  const Syntax& body = definition.body;
  if (definition.parameters.empty() || body.kind != Syntax::Kind::name || clue_name(body.text) != "true") return;
  puzzle.open.parts.push_back({.kind = OpenPart::Kind::stub,
                               .name = definition.name,
                               .words = "the rule " + definition.name,
                               .has_stub = true,
                               .place = definition.place});
}

void refuse_board(const Outline& addition) {
  const GridPlan plan = addition.header.plan();
  const std::string remedy = "remove this: added clues use the puzzle's own grid, and `given` adds digits";
  if (!addition.grid.empty())
    throw InputError(addition.grid.front().place(0, 0), "an added file cannot have a grid", remedy);
  for (const auto& value : {plan.size, plan.digits, plan.boxes, plan.houses, plan.grids, plan.holes, plan.empty}) {
    if (value) throw InputError(value->place_from(0), "an added file cannot shape the grid", remedy);
  }
}

class SudokuReader {
  using Kind = Document::Kind;

 public:
  SudokuReader(Puzzle& puzzle, const FileReader& files, Faults& faults)
      : puzzle_(puzzle), faults_(faults), sources_(files, faults) {}

  // First, for all the files.
  void read_definitions(const Document* own, std::span<const Document> additions, std::vector<Definition> made = {}) {
    for (Definition& one : made) {
      declare(one, fmt::format("define {} = {}", one.name, print(one.body)));
      definitions_.push_back(std::move(one));
    }
    if (own != nullptr) sources_.add(*own);
    for (const Document& addition : additions) sources_.add(addition);
    for (const std::string& library : sources_.libraries()) {
      puzzle_.shown.declarations.push_back({.kind = Declaration::Kind::include,
                                            .name = library,
                                            .text = "include " + library,
                                            .goes_without_saying = sources_.is_part_of_another(library)});
    }
    for (const Sources::Entry& entry : sources_.all(Kind::definition)) faults_.attempt([&] { read_definition(entry); });
  }

  const std::vector<Definition>& definitions() const { return definitions_; }

  Layout read_board(const Document& document) {
    Layout layout{outline_of(document, names_, faults_)};
    const Outline& outline = layout.outline;
    GridPlan plan = outline.header.plan();
    plan.layout = outline.layout;
    plan.faults = &faults_;
    const auto read_typed = [&] {
      TypedGrid grid = read_grid(outline, plan);
      if (grid.doubt) throw InputError(*grid.doubt);
      puzzle_.geometry = grid.geometry;
      add_givens(layout.grid.emplace(std::move(grid)), puzzle_);
    };
    const auto read_plan = [&] {
      const auto geometry = plan.geometry();
      if (!geometry && !outline.grid.empty()) layout.board_error = faults_.errors.back();
      puzzle_.geometry = geometry ? *geometry : plan.geometry(usual_size, usual_size);
    };
    if ((outline.grid.empty() || !faults_.attempt(read_typed)) && !faults_.attempt(read_plan))
      layout.board_error = faults_.errors.back();
    outline.header.describe(puzzle_, faults_);
    return layout;
  }

  // The clues from `first_clue` on end up in the order of their files and lines.
  void read_clues(std::span<const Statement> statements, std::span<const Document> additions,
                  std::ptrdiff_t first_clue) {
    std::vector<Outline> outlines;
    std::map<std::string, std::size_t> file_ranks;
    for (const Document& addition : additions) {
      refuse_board(outlines.emplace_back(outline_of(addition, names_, faults_)));
      outlines.back().header.describe(puzzle_, faults_);
      file_ranks[addition.name()] = outlines.size();
    }
    read_declarations();
    OwnRules own_rules = resolve_definitions();
    for (const Sources::Entry& entry : sources_.all(Kind::requirement)) {
      if (entry.origin == Origin::puzzle) continue;
      faults_.attempt([&] {
        puzzle_.clues.push_back(read_requirement(entry.statement, puzzle_, entry.origin));
        puzzle_.clues.back().place = entry.included_at;
      });
    }
    read_statements(statements, own_rules);
    for (const Outline& outline : outlines) read_statements(outline.statements, own_rules);
    read_looks(own_rules);
    own_rules.settle_shapes();
    std::ranges::stable_sort(puzzle_.clues.begin() + first_clue, puzzle_.clues.end(), {},
                             [&](const Clue& clue) { return std::pair(file_ranks[clue.place.file], clue.place.line); });
  }

 private:
  void declare(const Definition& own, std::string text) {
    puzzle_.shown.declarations.push_back({Declaration::Kind::define, clue_name(own.name), std::move(text),
                                          cells_spelt_in(own.body), !own.parameters.empty()});
    note_stub(own, puzzle_);
  }

  void read_definition(const Sources::Entry& entry) {
    Definition definition = parse_definition(entry.statement);
    if (definitions_.size() == max_definitions) {
      throw InputError(definition.place, fmt::format("there are over {} definitions", max_definitions),
                       "give like ones a parameter, and merge them");
    }
    names_.insert(clue_name(definition.name));
    definition.from_library = entry.origin == Origin::library;
    if (!definition.from_library) declare(definition, text_of(entry.statement));
    definitions_.push_back(std::move(definition));
  }

  // They come first wherever they stand, so that any clue can name any unknown. One inside a block is an error.
  void read_declarations() {
    for (const Sources::Entry& entry : sources_.all(Kind::declaration)) {
      const std::size_t first = puzzle_.unknowns.size();
      if (!faults_.attempt([&] { read_declaration(entry.statement.start, puzzle_); })) puzzle_.unknowns.resize(first);
      for (Unknown& unknown : std::span(puzzle_.unknowns).subspan(first)) unknown.origin = entry.origin;
    }
  }

  // Definitions are resolved together, so after an error that is tolerated the others start again.
  OwnRules resolve_definitions() {
    constexpr int most_rounds = 20;
    if (!faults_.are_tolerated) return {std::move(definitions_), puzzle_};
    for (int round = 0;; ++round) {
      std::optional<OwnRules> resolved;
      Puzzle trial = puzzle_;
      if (faults_.attempt([&] { resolved.emplace(definitions_, trial); })) {
        puzzle_ = std::move(trial);
        return std::move(*resolved);
      }
      const Place& place = faults_.errors.back().place();
      const auto faulty = std::find_if(definitions_.rbegin(), definitions_.rend(), [&](const Definition& one) {
        return one.place.file == place.file && one.place.line <= place.line;
      });
      if (faulty == definitions_.rend() || round == most_rounds) return {{}, puzzle_};
      definitions_.erase(faulty.base() - 1);
    }
  }

  void read_statements(std::span<const Statement> rest, OwnRules& own_rules) {
    Reading reading{puzzle_};
    while (!rest.empty() && reading.mentions <= max_mentions) {
      if (kind_of(rest.front().start) >= Kind::declaration) {
        rest = rest.subspan(1);
        continue;
      }
      const bool is_read = faults_.attempt(
          [&] { std::ranges::move(read_statement(rest, reading, own_rules), std::back_inserter(puzzle_.clues)); });
      while (!is_read && !rest.empty() && rest.front().is_in_block) rest = rest.subspan(1);
    }
  }

  // A later statement refines an earlier one, and the setter's come after a library's.
  void read_looks(OwnRules& own_rules) {
    for (const bool from_library : {true, false}) {
      for (const Sources::Entry& entry : sources_.all(Kind::draw)) {
        if ((entry.origin == Origin::library) != from_library) continue;
        faults_.attempt([&] { read_draw_statement(entry.statement, entry.library, own_rules, puzzle_); });
      }
    }
    add_figures(own_rules, puzzle_);
  }

  Puzzle& puzzle_;
  Faults& faults_;
  Sources sources_;
  std::vector<Definition> definitions_;
  OwnNames names_;
};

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

}  // namespace

Layout read_sudoku(const Document& document, std::span<const Document> additions, const FileReader& files,
                   Faults& faults, Puzzle& puzzle) {
  faults.attempt([&] {
    if (document.wrapping_error()) throw InputError(*document.wrapping_error());
  });
  puzzle = {{.layers = all_layers()}, {}, {.warnings = document.warnings()}};
  SudokuReader reader(puzzle, files, faults);
  reader.read_definitions(&document, additions);
  Layout layout = reader.read_board(document);
  reader.read_clues(layout.outline.statements, additions, 0);
  return layout;
}

Puzzle read_sudoku(const Document& document, std::span<const Document> additions, const FileReader& files) {
  Puzzle puzzle;
  Faults faults;
  read_sudoku(document, additions, files, faults, puzzle);
  return puzzle;
}

void add_sudoku(std::span<const Document> additions, Puzzle& imported, const FileReader& files,
                std::vector<Definition> made) {
  Faults faults;
  SudokuReader reader(imported, files, faults);
  reader.read_definitions(nullptr, additions, std::move(made));
  refuse_shadows(reader.definitions(), imported.clues);
  reader.read_clues({}, additions, std::ssize(imported.clues));
}

std::optional<Clue> read_legend_clue(const std::string& text, const Meaning& puzzle) try {
  if (!find_rule(text.substr(0, text.find(' ')))) return std::nullopt;
  Puzzle alone{{.geometry = puzzle.geometry, .layers = puzzle.layers}};
  const Document line(text, "<recognized>");
  add_sudoku({&line, 1}, alone);
  return alone.clues.size() != 1 || board_cells(alone.clues.front()).empty() ? std::nullopt
                                                                             : std::optional(alone.clues.front());
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace satoku
