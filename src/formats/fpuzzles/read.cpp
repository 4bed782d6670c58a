// The grid first, then each key in turn. A key that we do not know may be a rule, so it is never passed over.
#include "formats/fpuzzles/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/fpuzzles/keys.hpp"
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

bool is_switched_off(const JsonReader& value) { return is_among(value.dump(), {"null", "false", "[]"}); }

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

void read_geometry(Puzzle& puzzle, const std::vector<JsonReader>& entries, int size) {
  Geometry& geometry = puzzle.geometry;
  geometry = Geometry::standard(size);
  std::map<int, Cells> regions;
  auto entry = entries.begin();
  for (const Cell cell : geometry.cells()) {
    if (!entry->has("region")) {
      const auto usual = geometry.locate(cell);
      regions[usual ? usual->box - 1 : cell.row - 1].push_back(cell);
    } else if (const auto region = entry->find("region")) {
      regions[region->integer(0)].push_back(cell);
    }
    ++entry;
  }
  geometry.boxes.clear();
  for (const auto& [id, cells] : regions) {
    if (admit_region(cells, entries.front().place(), puzzle)) geometry.boxes.push_back(cells);
  }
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
    if (!known && !is_switched_off(entry[key])) import.refuse(entry[key], "the cell key " + key);
  }
}

void read_grid_entries(Import& import, const JsonReader& root) {
  const int size = root.at("size").integer(1, max_grid_size);
  const std::vector<JsonReader> entries = grid_entries(root["grid"], size);
  read_geometry(import.puzzle, entries, size);
  auto entry = entries.begin();
  for (const Cell cell : import.puzzle.geometry.cells()) read_entry(import, *entry++, cell);
  report_colours(entries, {"c", "cArray"}, import.puzzle);

  std::vector<JsonReader> noted;  // centre marks may just show the given ones
  for (const JsonReader& other : entries) {
    const bool shows_given = other["centerPencilMarks"].dump() == other["givenPencilMarks"].dump();
    if (shows_given) other.pass_over({"centerPencilMarks"});
    if (!shows_given || !is_switched_off(other["cornerPencilMarks"])) noted.push_back(other);
  }
  report_marks(noted, {"centerPencilMarks", "cornerPencilMarks"}, import.puzzle);
}

// Without regions the key is left untaken, and so is reported.
void read_disjoint_groups(Import& import, const JsonReader& flag) {
  if (import.puzzle.geometry.boxes.empty() || !flag.boolean()) return;
  for (Clue& clue : import.maker().disjoint_groups()) import.add(std::move(clue));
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
  return std::ranges::any_of(keys, [&](const char* key) { return !is_switched_off(root[key]); });
}

void read_drawings(Import& import, const std::string& key, const JsonReader& list) {
  const auto pictures_key = [&](const JsonReader& item) {
    const auto marks = {"fromConstraint", "isNewConstraint", "isLLConstraint"};
    return import.has_script_key &&
           std::ranges::any_of(marks, [&](const char* mark) { return !is_switched_off(item[mark]); });
  };
  int unexplained = 0;
  for (const JsonReader& item : list.items()) {
    const std::string label = key == "cage" ? item["value"].string() : "";
    if (label.size() == 3 && label.starts_with("DR") && label[2] >= '1' && label[2] <= '9') {
      read_digital_root_cage(import, item, label[2] - '0');
    } else if (!read_cage_note(label, import.puzzle) && !pictures_key(item)) {
      ++unexplained;
    }
  }
  list.pass_over();
  report_drawings(key, unexplained, import.puzzle);
}

void read_items(Import& import, const JsonReader& list, const ItemReader& read) {
  for (const JsonReader& item : list.items()) {
    try {
      read(import, item);
    } catch (const InputError& error) {
      if (!error.place().file.empty()) throw;
      item.fail(error.cause());
    }
  }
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
    read_items(import, value, readers.at(key));
  } else if (switches.contains(key)) {
    if (value.boolean()) import.add(import.maker().on_grid(switches.at(key)));
  } else if (key == "disjointgroups") {
    read_disjoint_groups(import, value);
  } else if (key == "minimum" || key == "maximum") {
    read_extremes(import, key, value);
  } else if (is_among(key, {"line", "rectangle", "circle", "text", "cage"})) {
    read_drawings(import, key, value);
  } else if (is_among(key, {"fogofwar", "foglight", "triggereffect"})) {
    value.pass_over();
    report_fog(import.puzzle);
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
  fpuzzles::Import import{{.layers = all_layers()}, fpuzzles::has_script_key(root)};
  Puzzle& puzzle = import.puzzle;
  fpuzzles::read_grid_entries(import, root);
  read_notes(root["metadata"], puzzle);
  read_notes(root, puzzle);
  for (const std::string& key : root.keys()) {
    if (!fpuzzles::is_switched_off(root[key])) fpuzzles::read_key(import, key, root[key]);
  }
  fpuzzles::read_negative_constraints(import, root);
  report_rule_text(puzzle);
  for (Clue& clue : puzzle.clues) {
    clue.place = root.place();
    clue.text = write_clue(puzzle, clue);
    clue.text.resize(std::min(clue.text.find('\n'), clue.text.size()));
  }
  return std::move(puzzle);
}

}  // namespace satoku
