// Constraints on the whole grid, on regions, on cages and on marked cells.
#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/cell_lists.hpp"
#include "formats/sudokumaker/entry.hpp"
#include "formats/unread.hpp"

namespace satoku::sudokumaker {
namespace {

Clue some_cell_holds(const ClueMaker& make, const Domain& digits, const Cells& cells) {
  if (digits.empty()) return make.impossible();
  return make.of_parts("any-of", each(cells, [&](Cell cell) { return make.on_cells("given", {digits}, {cell}); }));
}

// The first regions are the boxes, and any others are extra regions.
void read_regions(const Entry& entry) {
  const JsonReader list = entry.json.at("regions");
  const std::vector<JsonReader> ids = list.items();
  const Cells cells = entry.canvas().cells();
  if (ids.size() != cells.size()) list.fail("this list needs one region for each cell");
  std::map<int, Cells> regions;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (const int id = ids[i].integer(-1); id >= 0) regions[id].push_back(cells[i]);
  }
  std::vector<Cells>& boxes = entry.import->puzzle.geometry.boxes;
  const bool are_boxes = boxes.empty();
  for (const auto& [id, region] : regions) {
    if (!admit_region(region, list.place(), entry.import->puzzle)) continue;
    if (are_boxes) {
      boxes.push_back(region);
    } else {
      entry.add("distinct", {}, region);
    }
  }
  std::ranges::sort(boxes);
}

void read_extra_region(const Entry& entry) {
  const Cells cells = entry.cell_set(entry.json.at("cells"));
  if (!cells.empty() && admit_region(cells, entry.json.place(), entry.import->puzzle)) entry.add("distinct", {}, cells);
}

// Digits differ along the rows and columns of each area. They are houses already if the areas make up the board.
void read_rows_and_columns(const Entry& entry) {
  Geometry lines = Geometry::rectangle(entry.canvas().height, entry.canvas().width, {});
  for (const Rectangle& area : areas_of(entry.json, entry.canvas())) lines.add_grid(area.first, area.last);
  if (!entry.geometry().rows.empty()) return;
  std::set<Cells> all(lines.rows.begin(), lines.rows.end());
  all.insert(lines.columns.begin(), lines.columns.end());
  for (const Cells& line : all) {
    if (line.size() > 1) entry.add("distinct", {}, line);
  }
}

void read_whole_grid(const Entry& entry) { entry.add(entry.make().on_grid(entry.rule)); }

void read_diagonal(const Entry& entry) {
  if (entry.geometry().cells() != entry.canvas().cells() || !entry.geometry().is_rectangle()) {
    entry.unsupported("on a board with holes or several grids");
  } else if (entry.geometry().height == entry.geometry().width) {
    read_whole_grid(entry);
  } else {
    entry.unsupported("in a grid that is not square");
  }
}

// Unlike our rule, this follows the pieces of a jigsaw.
void read_disjoint_groups(const Entry& entry) {
  const Geometry& geometry = entry.geometry();
  const Geometry usual = Geometry::standard(geometry.width);
  if (geometry.boxes.empty()) {
    entry.unsupported("without regions");
  } else if (geometry.height == usual.height && geometry.boxes == usual.boxes) {
    read_whole_grid(entry);
  } else {
    for (const Cells& cells : by_position(geometry.boxes)) entry.add("distinct", {}, cells);
  }
}

void read_global_groups(const Entry& entry) {
  const std::vector<Domain> groups = entry.digit_groups();
  const auto are = [&](const std::vector<Domain>& usual) {
    return entry.geometry().digits == Domain::range(1, 9) && std::ranges::is_permutation(groups, usual);
  };
  if (are({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})) {
    entry.add(entry.make().on_grid("global-entropy"));
  } else if (are({{1, 4, 7}, {2, 5, 8}, {3, 6, 9}})) {
    entry.add(entry.make().on_grid("global-mod"));
  } else {
    for (const Cells& square : entry.geometry().blocks(2, 2)) {
      for (const Domain& group : groups) entry.add(some_cell_holds(entry.make(square), group, square));
    }
  }
}

void read_marked_cells(const Entry& entry) {
  const Cells cells = entry.cell_set(entry.json.at("cells"));
  if (!cells.empty()) entry.add(entry.rule, {}, cells);
}

void read_killer_cages(const Entry& entry) {
  for (const JsonReader& cage : entry.json.at("cages").items()) {
    const Cells cells = entry.cell_set(cage.at("cells"));
    const int total = cage["value"].string().empty() ? 0 : cage["value"].integer(0, largest_value);
    if (!cells.empty()) entry.add("cage", {total > 0 ? Argument(total) : Argument()}, cells);
  }
}

void read_look_and_say(const Entry& entry) {
  for (const JsonReader& cage : entry.json.at("cages").items()) {
    const Cells cells = entry.cell_set(cage.at("cells"));
    const std::string pairs = cage["value"].string();
    if (!cells.empty() && !pairs.empty()) entry.add("look-and-say", {pairs}, cells);
  }
}

void read_clones(const Entry& entry) {
  for (const Cells& group : entry.lines("groups")) {
    if (group.size() < 2) continue;
    entry.add(entry.make(group).on_groups("clone", {}, each(group, [](Cell cell) { return Cells{cell}; })));
  }
}

// A corner on the border touches fewer than four cells.
void read_quadruples(const Entry& entry) {
  const Geometry& geometry = entry.geometry();
  const int across = entry.canvas().width + 1;
  for (const JsonReader& clue : entry.json.at("clues").items()) {
    const int corner = clue.at("corner").integer(0, across * (entry.canvas().height + 1) - 1);
    const int y = corner / across;
    const int x = corner % across;
    Cells cells{{y, x}, {y, x + 1}, {y + 1, x}, {y + 1, x + 1}};
    const auto off_grid = std::erase_if(cells, [&](Cell cell) { return !geometry.contains(cell); });
    const std::vector<int> digits =
        each(clue["digits"].items(), [](const JsonReader& digit) { return digit.integer(0, largest_value); });
    if (!digits.empty()) entry.add(off_grid == 0 ? "quadruple" : "contains", {digits}, cells);
  }
}

}  // namespace

// The rectangles in `areas` as far as they are on the canvas, or else all of it.
std::vector<Rectangle> areas_of(const JsonReader& rows_and_columns, const Canvas& canvas) {
  const std::vector<JsonReader> list = rows_and_columns["areas"].items();
  if (list.empty()) return {{{1, 1}, {canvas.height, canvas.width}}};
  std::vector<Rectangle> areas;
  for (const JsonReader& json : list) {
    const auto number = [&](std::string_view key) { return json.at(key).integer(-largest_value, largest_value); };
    const Rectangle area{{std::max(number("y"), 0) + 1, std::max(number("x"), 0) + 1},
                         {std::min(number("y") + number("height"), canvas.height),
                          std::min(number("x") + number("width"), canvas.width)}};
    if (area.height() > 0 && area.width() > 0) areas.push_back(area);
  }
  return areas;
}

EntryTypes area_types() {
  return {
      {regions_type, "regions", read_regions},
      {10, "negative diagonal", read_diagonal, "diagonal-down"},
      {11, "positive diagonal", read_diagonal, "diagonal-up"},
      {12, "anti-king", read_whole_grid, "anti-king"},
      {13, "anti-knight", read_whole_grid, "anti-knight"},
      {14, "disjoint groups", read_disjoint_groups, "disjoint-sets"},
      {16, "global entropy", read_global_groups},
      {100, "even", read_marked_cells, "even"},
      {101, "odd", read_marked_cells, "odd"},
      {102, "maximum", read_marked_cells, "maximum"},
      {103, "minimum", read_marked_cells, "minimum"},
      {301, "killer cage", read_killer_cages},
      {302, "clone", read_clones},
      {303, "quadruple", read_quadruples},
      {304, "look-and-say cage", read_look_and_say},
      {305, "extra region", read_extra_region},
      {306, "counting circles", read_marked_cells, "counting-circles"},
      {600, "row indexer", read_marked_cells, "row-indexer"},
      {601, "column indexer", read_marked_cells, "column-indexer"},
      {rows_and_columns_type, "rows and columns", read_rows_and_columns},
  };
}

}  // namespace satoku::sudokumaker
