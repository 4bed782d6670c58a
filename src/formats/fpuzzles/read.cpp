// The grid first, then each key in turn. A key that we do not know may be a rule, so it is never passed over.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/artwork.hpp"
#include "formats/fpuzzles/keys.hpp"
#include "formats/site_fog.hpp"
#include "formats/site_formats.hpp"
#include "formats/site_notes.hpp"
#include "formats/unread.hpp"
#include "language/sizes.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace fpuzzles {
namespace {

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

// In reading order.
std::vector<JsonReader> grid_entries(const JsonReader& grid, int size) {
  std::vector<JsonReader> entries;
  if (std::ssize(grid.items()) != size) grid.fail(fmt::format("expected {} rows", size));
  for (const JsonReader& row : grid.items()) {
    if (std::ssize(row.items()) != size) row.fail(fmt::format("expected {} cells", size));
    for (const JsonReader& entry : row.items()) entries.push_back(entry);
  }
  return entries;
}

std::vector<Cells> regions_of(const std::vector<JsonReader>& entries, int size) {
  const Geometry standard = Geometry::standard(size);
  std::map<int, Cells> regions;
  auto entry = entries.begin();
  for (const Cell cell : standard.cells()) {
    if (!entry->has("region")) {
      const auto usual = standard.locate(cell);
      regions[usual ? usual->box - 1 : cell.row - 1].push_back(cell);
    } else if (const auto region = entry->find("region")) {
      regions[region->integer(0)].push_back(cell);
    }
    ++entry;
  }
  return each(regions, [](const auto& region) { return region.second; });
}

// The stored solution, and the givens.
std::map<Cell, int> known_digits(const JsonReader& root, const std::vector<JsonReader>& entries, const Cells& cells) {
  const std::vector<JsonReader> stored =
      root["solution"].is_array() ? root["solution"].items() : std::vector<JsonReader>();
  std::map<Cell, int> digits;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (stored.size() == cells.size() && stored[i].as_integer() > 0) digits[cells[i]] = stored[i].integer();
    if (!entries[i]["given"].boolean()) continue;
    if (const auto given = entries[i]["value"].as_integer()) digits[cells[i]] = *given;
  }
  return digits;
}

// Regions of N cells that fill NxN squares, with no digit above N, are grids. The other cells must have no region, or
// one that is too large to be a house.
std::vector<Rectangle> smaller_grids(const std::vector<Cells>& boxes, const std::map<Cell, int>& digits, int size) {
  const std::set<Cell> cells = cells_of_regions(boxes);
  const int side = boxes.empty() ? 0 : static_cast<int>(boxes.front().size());
  const auto is_other_size = [&](const Cells& box) { return std::ssize(box) != side; };
  const auto is_too_high = [&](const auto& digit) { return digit.second > side && cells.contains(digit.first); };
  if (side < min_grid_size || side == size || std::ranges::any_of(boxes, is_other_size)) return {};
  const bool fill_canvas = std::ssize(cells) == size * size;
  if (std::ranges::any_of(digits, is_too_high) || (fill_canvas && digits.size() < cells.size())) return {};
  return find_grids(side, cells, boxes, fill_canvas ? digits : std::map<Cell, int>());
}

void read_geometry(Import& import, const JsonReader& root, const std::vector<JsonReader>& entries) {
  Puzzle& puzzle = import.puzzle;
  const int size = import.canvas.width;
  const std::vector<Cells> regions = regions_of(entries, size);
  std::vector<Cells> boxes = regions;
  std::erase_if(boxes, [&](const Cells& region) { return std::ssize(region) > size; });
  const std::set<Cell> boxed = cells_of_regions(boxes);
  const std::vector<Rectangle> grids = smaller_grids(boxes, known_digits(root, entries, import.canvas.cells()), size);
  if (!grids.empty()) {
    puzzle.geometry = board_of_grids(grids, Domain::range(1, grids.front().width()));
    warn(puzzle, fmt::format("of the {0}x{0} cells, the regions show that only {1} take{2} digits", size,
                             describe_grids(grids), grids.size() == 1 ? "s" : ""));
    import.extent = rectangle_around(boxed);
  } else {
    puzzle.geometry = Geometry::grid(size, size, Domain::range(1, size));
    for (const Cells& region : regions) admit_region(region, entries.front().place(), puzzle);
    import.extent = {{1, 1}, { size, size }};
    const Rectangle area = boxed.empty() ? import.extent : rectangle_around(boxed);
    if (area.height() < size && area.width() < size && boxes.size() > 1 && boxed.size() == places_in(area).size()) {
      puzzle.open.parts.push_back({OpenPart::Kind::region, "margin",
                                   fmt::format("whether the cells around {} take digits", describe_grids({area}))});
    }
  }
  if (puzzle.geometry.digits.max() > max_grid_size)
    root["size"].fail(fmt::format("the grid is over {0}x{0}", max_grid_size), "use a smaller one");
  puzzle.geometry.boxes = std::move(boxes);
}

void read_entry(Import& import, const JsonReader& entry, Cell cell) {
  const auto digit = [&](const JsonReader& value) { return value.integer(1, import.size()); };
  if (entry["given"].boolean() && !entry["value"].string().empty())
    import.add("given", {digit(entry["value"])}, {cell});
  const std::vector<int> allowed = each(entry["givenPencilMarks"].items(), digit);
  if (!allowed.empty()) import.add("given", {Domain(allowed)}, {cell});
  if (const std::string parity = entry["parity"].string(); !parity.empty()) {
    if (parity != "Even" && parity != "Odd") entry["parity"].fail("expected Even or Odd");
    import.add(parity == "Even" ? "even" : "odd", {}, {cell});
  }
  entry.pass_over({"value", "highlight"});  // a player's
  for (const std::string& key : entry.keys()) {
    const bool known = is_among(key, {"value", "given", "region", "parity", "givenPencilMarks", "centerPencilMarks",
                                      "cornerPencilMarks", "c", "cArray", "highlight"});
    if (!known && !entry[key].is_off()) import.refuse(entry[key], "the cell key " + key);
  }
}

void read_grid_entries(Import& import, const JsonReader& root) {
  const int size = root.at("size").integer(1, max_board_size);
  const std::vector<JsonReader> entries = grid_entries(root["grid"], size);
  import.canvas = {size, size};
  read_geometry(import, root, entries);
  int labels = 0;
  auto next = entries.begin();
  for (const Cell cell : import.canvas.cells()) {
    const JsonReader& entry = *next++;
    if (import.puzzle.geometry.contains(cell)) {
      read_entry(import, entry, cell);
    } else {
      labels += entry["given"].boolean() || !entry["givenPencilMarks"].is_off() ? 1 : 0;
      if (entry["given"].boolean() && (entry["value"].is_number() || entry["value"].is_string()))
        keep_label(cell, entry["value"].string(), import.puzzle);
      if (!entry["givenPencilMarks"].is_off()) import.puzzle.shown.artwork.emplace_back();
      entry.pass_over({"value", "highlight", "givenPencilMarks"});
    }
  }
  report_artwork("grid", labels, import.puzzle);

  std::vector<JsonReader> noted;  // centre marks may just show the given ones
  for (const JsonReader& other : entries) {
    const bool shows_given = other["centerPencilMarks"].dump() == other["givenPencilMarks"].dump();
    if (shows_given) other.pass_over({"centerPencilMarks"});
    if (!shows_given || !other["cornerPencilMarks"].is_off()) noted.push_back(other);
  }
  report_marks(noted, {"centerPencilMarks", "cornerPencilMarks"}, import.puzzle);
}

// Without regions the key is left untaken, and so is reported.
void read_disjoint_groups(Import& import, const JsonReader& flag) {
  if (import.puzzle.geometry.boxes.empty() || !flag.boolean()) return;
  for (Clue& clue : import.maker().disjoint_groups()) import.add(std::move(clue));
}

void read_item(Import& import, const JsonReader& item, const ItemReader& read) {
  try {
    read(import, item);
  } catch (const InMargin& margin) {
    import.refuse(item, fmt::format("{}, which has {} in the margin", item.path(), to_string(margin.cell)));
  } catch (const InputError& error) {
    if (!error.place().file.empty()) throw;
    item.fail(error.cause());
  }
}

// One clue for all, since the cells of the list exempt each other.
void read_extremes(Import& import, const std::string& rule, const JsonReader& list) {
  std::set<Cell> cells;
  for (const JsonReader& item : list.items()) cells.insert(import.cell(item.at("cell")));
  import.add(rule, {}, {cells.begin(), cells.end()});
}

void read_digital_root_cage(Import& import, const JsonReader& cage, int root) {
  const Cells cells = import.cells(cage.at("cells"));
  std::vector<int> totals{root};
  while (totals.back() + 9 <= import.size() * std::ssize(cells)) totals.push_back(totals.back() + 9);
  import.add("sum", {Domain(totals)}, cells);
}

// A user script draws its rule beside the key that states it. Without such a key, the drawing is all that is left.
bool has_script_key(const JsonReader& root) {
  const auto keys = {"xsum",        "skyscraper", "rowindexer", "columnindexer", "boxindexer",   "slowthermometer",
                     "renban",      "nabner",     "whispers",   "regionsumline", "entropicline", "modularline",
                     "doublearrow", "zipperline", "lockout"};
  return std::ranges::any_of(keys, [&](const char* key) { return !root[key].is_off(); });
}

void read_drawings(Import& import, const std::string& key, const JsonReader& list) {
  const auto pictures_key = [&](const JsonReader& item) {
    const auto marks = {"fromConstraint", "isNewConstraint", "isLLConstraint"};
    if (item["fromConstraint"].is("satoku")) return true;  // ours, beside a key of f-puzzles itself
    return import.has_script_key && std::ranges::any_of(marks, [&](const char* mark) { return !item[mark].is_off(); });
  };
  int unexplained = 0;
  for (const JsonReader& item : list.items()) {
    const std::string label = key == "cage" ? item["value"].string() : "";
    if (label == "FOW" && item["cells"].items().size() == 1) {
      light_around(import.positions(item["cells"]), import.canvas, import.puzzle);
    } else if (label.size() == 3 && label.starts_with("DR") && label[2] >= '1' && label[2] <= '9') {
      read_item(import, item,
                [&](Import&, const JsonReader&) { read_digital_root_cage(import, item, label[2] - '0'); });
    } else if (is_fog_label(label)) {
      read_fog_cage(label, import.positions(item["cells"]), import.canvas, import.puzzle);
    } else if (pictures_key(item)) {
      if (key == "line") import.pictures.push_back(item);
    } else if (!read_cage_note(label, import.canvas, import.puzzle)) {
      ++unexplained;
      keep_fpuzzles_artwork(key, item, import.puzzle);
    }
  }
  list.pass_over();
  report_artwork(key, unexplained, import.puzzle);
}

// The line that a user script draws gives its clue the colour that the setter chose. One without a clue is a drawing.
void read_pictures(Import& import) {
  Puzzle& puzzle = import.puzzle;
  Puzzle drawn;
  for (const JsonReader& picture : import.pictures) keep_fpuzzles_artwork("line", picture, drawn);
  std::multimap<std::set<Cell>, Clue*> clues;
  for (Clue& clue : puzzle.clues) clues.emplace(cells_of_regions({cells_named(clue)}), &clue);
  int strays = 0;
  for (const Artwork& line : drawn.shown.artwork) {
    const std::set<Cell> cells = cells_of_regions({each(line.points, cell_at)});
    const auto [first, last] = clues.equal_range(cells);
    if (first == last && cells.size() > 1) {
      ++strays;
      puzzle.shown.artwork.push_back(line);
    } else if (first != last && std::next(first) == last && first->second->rule->look.form == Form::line) {
      give_style(*first->second, Form::line, line.ink, line.thickness);
    }
  }
  report_artwork("line", strays, puzzle);
}

// A colour on the cells of a clue that is drawn as a tint, such as an indexer, only pictures it.
void read_colours(Import& import, const std::vector<JsonReader>& entries) {
  std::set<Cell> tinted;
  for (const Clue& clue : import.puzzle.clues) {
    if (clue.rule->look.form == Form::shading) tinted.merge(cells_of_regions(clue.groups));
  }
  std::vector<JsonReader> others;
  auto entry = entries.begin();
  for (const Cell cell : import.canvas.cells()) {
    entry->pass_over({"c", "cArray"});
    if (!tinted.contains(cell)) {
      keep_fpuzzles_colour(*entry, cell, import.puzzle);
      others.push_back(*entry);
    }
    ++entry;
  }
  report_colours(others, {"c", "cArray"}, import.puzzle);
}

// Across a margin it is the diagonal of the canvas, which need not be one of the grid.
void read_switch(Import& import, const JsonReader& flag, const std::string& rule) {
  if (!flag.boolean()) return;
  if (!import.has_margin() || !rule.starts_with("diagonal")) return import.add(import.maker().on_grid(rule));
  Cells cells = import.puzzle.geometry.cells();
  std::erase_if(cells, [&](Cell cell) {
    return cell.column != (rule == "diagonal-down" ? cell.row : import.canvas.width + 1 - cell.row);
  });
  if (std::ssize(cells) != import.size()) return import.refuse(flag, flag.path() + ", which is no diagonal of a grid");
  import.add("distinct", {}, cells);
}

void read_key(Import& import, const std::string& key, const JsonReader& value) {
  static const std::map<std::string, std::string> switches = {{"diagonal+", "diagonal-up"},
                                                              {"diagonal-", "diagonal-down"},
                                                              {"antiknight", "anti-knight"},
                                                              {"antiking", "anti-king"}};
  static const ItemReaders readers = [] {
    ItemReaders all = cell_keys();
    all.merge(line_keys());
    return all;
  }();
  if (readers.contains(key)) {
    for (const JsonReader& item : value.items()) read_item(import, item, readers.at(key));
  } else if (switches.contains(key)) {
    read_switch(import, value, switches.at(key));
  } else if (key == "disjointgroups") {
    read_disjoint_groups(import, value);
  } else if (key == "minimum" || key == "maximum") {
    read_item(import, value, [&](Import&, const JsonReader&) { read_extremes(import, key, value); });
  } else if (is_among(key, {"line", "rectangle", "circle", "text", "cage"})) {
    read_drawings(import, key, value);
  } else if (key == "fogofwar") {
    light_around(import.positions(value), import.canvas, import.puzzle);
  } else if (key == "foglight") {
    light_cells(import.positions(value), import.canvas, import.puzzle);
  } else if (key == "triggereffect") {
    read_fog_triggers(value, import.canvas, import.puzzle);
  } else if (is_among(key, {"successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions"})) {
    value.pass_over();
  } else if (!is_among(key, {"size", "grid", "negative", "nonconsecutive", "title", "author", "ruleset", "solution",
                             "metadata"})) {
    import.refuse(value, key);
  }
}

}  // namespace
}  // namespace fpuzzles

Puzzle read_fpuzzles(const JsonReader& root) {
  fpuzzles::Import import{{{.layers = all_layers()}}, fpuzzles::has_script_key(root)};
  Puzzle& puzzle = import.puzzle;
  fpuzzles::read_grid_entries(import, root);
  read_notes(root["metadata"], import.canvas, puzzle);
  read_notes(root, import.canvas, puzzle);
  for (const std::string& key : root.keys()) {
    if (!root[key].is_off()) fpuzzles::read_key(import, key, root[key]);
  }
  fpuzzles::read_negative_constraints(import, root);
  report_rule_text(puzzle);
  for (Clue& clue : puzzle.clues) {
    clue.place = root.place();
    clue.text = clue.parts.empty() ? write_clue(puzzle, clue) : clue.rule->name;
  }
  fpuzzles::read_pictures(import);
  fpuzzles::read_colours(import, fpuzzles::grid_entries(root["grid"], import.canvas.width));
  return std::move(puzzle);
}

}  // namespace satoku
