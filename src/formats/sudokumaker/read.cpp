// A SudokuMaker puzzle: its version, its grid and digits, and its list of constraints.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/artwork.hpp"
#include "formats/site_formats.hpp"
#include "formats/sudokumaker/entry.hpp"
#include "formats/unread.hpp"
#include "language/sizes.hpp"
#include "rules/registry.hpp"

namespace satoku::sudokumaker {
namespace {

constexpr int givens_type = 0;
constexpr int first_global_type = 10;
constexpr int last_global_type = 16;
constexpr int highest_digit = 30;  // that a mask of digits can hold

// The name that the setter gave an entry, in quotes, if any.
std::string label_of(const JsonReader& json) {
  std::string label = json["name"].string();
  if (label.empty()) label = json["definition"]["name"].string();
  return label.empty() ? label : fmt::format("\"{}\"", label);
}

std::string described(const Entry& entry) {
  const std::string label = label_of(entry.json);
  return label.empty() ? entry.name : fmt::format("{} {}", entry.name, label);
}

void read_no_rule(const Entry& /*entry*/) {}

void read_unsupported(const Entry& entry) { entry.unsupported(label_of(entry.json)); }

void read_drawing(const Entry& entry) {
  int count = 0;
  for (const char* key : {"lines", "cages", "symbols"}) count += static_cast<int>(entry.json[key].items().size());
  keep_sudokumaker_artwork(entry.json, entry.canvas(), entry.import->puzzle);
  entry.json.pass_over();
  if (count == 0) return;
  entry.import->puzzle.open.parts.push_back(
      {OpenPart::Kind::drawing, entry.json.path(), fmt::format("the {} ({})", described(entry), count), count, true});
}

EntryTypes all_entry_types() {
  EntryTypes types{
      {givens_type, "given digits", read_no_rule}, {1000, "custom JavaScript constraint", read_unsupported},
      {2000, "drawn lines", read_drawing},         {2001, "drawn cages", read_drawing},
      {2002, "drawn symbols", read_drawing},
  };
  for (const auto list : {area_types, edge_types, line_types, outside_types, fog_types})
    std::ranges::copy(list(), std::back_inserter(types));
  return types;
}

int type_of(const JsonReader& json) { return json.at("type").integer(); }

const EntryType* find_entry_type(const JsonReader& json) {
  static const EntryTypes entry_types = all_entry_types();
  const auto type = std::ranges::find(entry_types, type_of(json), &EntryType::number);
  return type == entry_types.end() ? nullptr : &*type;
}

Entry entry_of(Import& import, const JsonReader& json) {
  if (const EntryType* type = find_entry_type(json)) return {&import, json, std::string(type->name), type->rule};
  return {&import, json, fmt::format("SudokuMaker constraint type {}", type_of(json)), {}};
}

bool has_type(const std::vector<JsonReader>& entries, int type) {
  return std::ranges::find(entries, type, type_of) != entries.end();
}

// Without boxes, which are a constraint. So are the rows and columns of a custom grid.
Geometry geometry_of(const JsonReader& json) {
  const auto setting = [&](std::string_view key, int usual, int least, int most) {
    const auto stated = json.find(key);
    return stated ? stated->integer(least, most) : usual;
  };
  const std::string type = json["type"].string();
  if (type.empty() || type == "sudoku") {
    const int size = setting("size", 9, 1, max_grid_size);
    return Geometry::grid(size, size, Domain::range(1, size));
  }
  if (type != "custom") json["type"].fail(fmt::format("the type of grid \"{}\" is unknown", type));
  const Domain digits =
      Domain::range(setting("minDigit", 1, 0, highest_digit), setting("maxDigit", 9, 0, highest_digit));
  if (digits.empty()) json.fail("minDigit is above maxDigit");
  const int height = setting("height", 9, 1, max_board_size);
  return Geometry::rectangle(height, setting("width", 9, 1, max_board_size), digits);
}

// Digits that were entered, not given, are the setter's solution if they fill the grid.
void read_cell_values(Import& import, const JsonReader& list, bool with_givens) {
  Puzzle& puzzle = import.puzzle;
  const Domain& digits = puzzle.geometry.digits;
  const Cells cells = import.canvas.cells();
  const std::vector<JsonReader> items = list.items();
  if (items.size() > cells.size()) list.fail(fmt::format("the grid has {} cells, not {}", cells.size(), items.size()));
  std::vector<std::optional<int>> values;
  int entered = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    // A cell that is blank may be `given`. The others are working marks, which no player sees.
    items[i].pass_over({"given", "candidates", "cornerPencilMarks", "colors"});
    const auto value = items[i].find("value");
    items[i].pass_over({"value"});  // for a hole
    if (!value || !puzzle.geometry.contains(cells[i]) || (import.zero_is_blank && value->as_integer() == 0)) continue;
    values.push_back(value->as_integer());
    if (!items[i]["given"].boolean()) {
      ++entered;
    } else if (with_givens) {
      const int digit = value->integer(digits.min(), digits.max());
      const ClueMaker make(puzzle, value->place(), fmt::format("given {}={}", to_string(cells[i]), digit));
      puzzle.clues.push_back(make.on_cells("given", {digit}, {cells[i]}));
    }
  }
  if (entered == 0) return;
  if (values.size() == puzzle.geometry.cells().size()) {
    puzzle.open.stored_solution = std::move(values);
  } else {
    warn(puzzle, fmt::format("digits that were entered, not given, are no clues: {} left out", entered));
  }
}

void read_version(Import& import, const std::string& version) {
  import.zero_is_blank = version == "1.0.0";
  const std::array known{"1.0.", "1.1.", "1.2.", "1.3.", "1.4.", "1.5.", "1.6."};
  if (version.empty() || std::ranges::any_of(known, [&](const char* start) { return version.starts_with(start); }))
    return;
  warn(import.puzzle, fmt::format("SudokuMaker format {} is read as 1.6.0, the newest known", version));
}

void choose_active(Import& import, const std::vector<JsonReader>& entries) {
  for (const JsonReader& json : entries) {
    json.pass_over({"name", "style"});
    if (json["disabled"].boolean()) {
      json.pass_over();
    } else if (json["solverIgnored"].boolean()) {
      json.pass_over();
      const std::string name = described(entry_of(import, json));
      import.puzzle.open.parts.push_back(
          {OpenPart::Kind::rule, name, fmt::format("the {} that SudokuMaker's solver ignores", name)});
    } else {
      import.active.push_back(json);
    }
  }
  // Other constraints depend on the houses.
  std::stable_partition(import.active.begin(), import.active.end(), [](const JsonReader& json) {
    return type_of(json) == regions_type || type_of(json) == rows_and_columns_type;
  });
}

void read_clues(Import& import, const JsonReader& cells, bool with_givens) {
  read_cell_values(import, cells, with_givens);
  for (const JsonReader& active : import.active) {
    const EntryType* type = find_entry_type(active);
    (type != nullptr ? type->read : read_unsupported)(entry_of(import, active));
  }
}

// False if a clue is about every cell.
bool add_cells_of(const std::vector<Clue>& clues, std::set<Cell>& cells) {
  return std::ranges::all_of(clues, [&](const Clue& clue) {
    cells.merge(cells_of_regions(clue.groups));
    return (!clue.groups.empty() || !clue.parts.empty()) && add_cells_of(clue.parts, cells);
  });
}

// The cells of the areas, the regions and the clues, by a trial reading on the whole canvas. Without areas, a rule for
// the whole grid uses every cell too. Only regions or several areas mark a board; otherwise it is the canvas, since a
// cell wrongly taken for a hole would hide solutions.
std::set<Cell> cells_in_use(Import trial, const JsonReader& cells, std::size_t areas) {
  const bool has_areas = areas > 0;
  trial.skips_bans = has_areas;
  std::erase_if(trial.active, [&](const JsonReader& json) {
    return has_areas && type_of(json) >= first_global_type && type_of(json) <= last_global_type;
  });
  read_clues(trial, cells, true);
  std::set<Cell> used = cells_of_regions(trial.puzzle.geometry.boxes);
  const bool is_marked = areas > 1 || (!used.empty() && (has_areas || unsupported_rules(trial.puzzle).empty()));
  if (is_marked && add_cells_of(trial.puzzle.clues, used)) return used;
  return cells_of_regions({trial.canvas.cells()});
}

// A custom canvas may hold several grids, and cells that are not in use.
void shape_board(Import& import, const JsonReader& cells) {
  Geometry& geometry = import.puzzle.geometry;
  std::map<std::pair<Cell, Cell>, Rectangle> by_corners;
  for (const JsonReader& json : import.active) {
    if (type_of(json) != rows_and_columns_type) continue;
    for (const Rectangle& area : areas_of(json, import.canvas)) {
      if (std::max(area.height(), area.width()) > max_grid_size)
        json.fail(fmt::format("the grid is over {0}x{0}", max_grid_size), "use a smaller one");
      by_corners.insert({{area.first, area.last}, area});
      if (by_corners.size() > max_grids) json.fail(fmt::format("there are over {} areas", max_grids), "use fewer");
    }
  }
  if (by_corners.contains({{1, 1}, {geometry.height, geometry.width}}))
    return geometry.add_grid({1, 1}, {geometry.height, geometry.width});

  const std::vector<Rectangle> areas = each(by_corners, [](const auto& entry) { return entry.second; });
  const Geometry grids = board_of_grids(areas, geometry.digits);
  std::set<Cell> used = cells_in_use(import, cells, areas.size());
  used.insert(grids.cells().begin(), grids.cells().end());
  if (used.empty()) return;
  if (const std::size_t holes = geometry.cells().size() - used.size(); holes > 0) {
    warn(import.puzzle, fmt::format("cells that are in no area, region or clue are read as holes: {} left out", holes));
  }
  const bool are_alike = std::ranges::all_of(areas, [&](const Rectangle& area) {
    return area.height() == areas.front().height() && area.width() == areas.front().width();
  });
  geometry =
      are_alike && used.size() == grids.cells().size() ? grids : Geometry({used.begin(), used.end()}, grids.digits);
}

}  // namespace
}  // namespace satoku::sudokumaker

namespace satoku {

Puzzle read_sudokumaker(const JsonReader& root) {
  using namespace sudokumaker;
  const JsonReader json = root.at(root.has("sudoku") && !root.has("puzzle") ? "sudoku" : "puzzle");
  const std::vector<JsonReader> entries = json["constraints"].items();
  Import import;
  Puzzle& puzzle = import.puzzle;
  puzzle.layers = all_layers();
  puzzle.shown.title = json["name"].string();
  puzzle.shown.author = json["author"].string();
  puzzle.shown.rules = json["comment"].string();
  json.pass_over({"id", "creationTimestamp", "export", "exportSettings", "messages"});
  read_version(import, root["formatVersion"].string());
  choose_active(import, entries);
  puzzle.geometry = geometry_of(json);
  import.canvas = {puzzle.geometry.height, puzzle.geometry.width};
  if (puzzle.geometry.rows.empty()) shape_board(import, json["cells"]);

  const bool with_givens = has_type(import.active, givens_type) || !has_type(entries, givens_type);
  if (!with_givens) warn(puzzle, "the given digits are switched off, and so are no clues");
  read_clues(import, json["cells"], with_givens);
  report_rule_text(puzzle);
  return std::move(puzzle);
}

}  // namespace satoku
