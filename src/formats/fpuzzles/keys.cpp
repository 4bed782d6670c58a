// Cell names, and the keys that mark cells, edges or places outside the grid.
#include "formats/fpuzzles/keys.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <optional>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/artwork.hpp"
#include "formats/site_fog.hpp"
#include "formats/unread.hpp"
#include "language/write.hpp"

namespace satoku::fpuzzles {

Cell Import::position(const JsonReader& name) const {
  const std::string lower = boost::to_lower_copy(name.string());
  std::string_view text = lower;
  const std::optional<Cell> found = take_cell_name(text);
  if (found && text.empty() && Rectangle{{0, 0}, {canvas.height + 1, canvas.width + 1}}.covers(*found)) return *found;
  name.fail(fmt::format("{0} is no cell of the {1}x{1} grid", name.dump(), canvas.width));
}

Cell Import::cell(const JsonReader& name) const {
  const Cell found = position(name);
  if (puzzle.geometry.contains(found)) return found;
  if (Rectangle{{1, 1}, {canvas.height, canvas.width}}.covers(found)) throw InMargin{found};
  name.fail(fmt::format("{} is outside the grid", name.dump()));
}

Cells Import::positions(const JsonReader& names) const {
  return each(names.items(), [&](const JsonReader& name) { return position(name); });
}

Cells Import::cells(const JsonReader& names) const {
  return each(names.items(), [&](const JsonReader& name) { return cell(name); });
}

void Import::add(std::string_view rule, std::vector<Argument> arguments, Cells cells) {
  add(maker().on_cells(rule, std::move(arguments), std::move(cells)));
}

void Import::refuse(const JsonReader& item, const std::string& name) {
  item.pass_over();
  add_unsupported(puzzle, name, item.place());
}

std::string Import::pairs_where(const DigitRelation& allowed) const {
  std::vector<std::string> entries;
  for (int a = 1; a <= size(); ++a) {
    std::vector<int> partners;
    for (int b = 1; b <= size(); ++b) {
      if (allowed(a, b)) partners.push_back(b);
    }
    if (!partners.empty()) entries.push_back(fmt::format("{}:{}", a, fmt::join(partners, "|")));
  }
  return fmt::format("{}", fmt::join(entries, " "));
}

namespace {

bool lacks_value(const JsonReader& item) { return item["value"].string().find_first_not_of(' ') == std::string::npos; }

void refuse_value(Import& import, const JsonReader& item) {
  import.refuse(item, fmt::format("{} with the value {}", item.path(), item["value"].dump()));
}

ItemReader on_its_cell(const char* rule) {
  return [=](Import& import, const JsonReader& item) { import.add(rule, {}, {import.cell(item.at("cell"))}); };
}

ItemReader on_its_cells(const char* rule) {
  return [=](Import& import, const JsonReader& item) {
    const Cells cells = import.cells(item.at("cells"));
    if (!cells.empty()) import.add(rule, {}, cells);
  };
}

// It counts rows and columns, which start elsewhere for the setting tool than for the player if there is a margin.
ItemReader indexer(const char* rule) {
  return [=](Import& import, const JsonReader& item) {
    if (import.has_margin()) return import.refuse(item, item.path() + " on a board with a margin");
    on_its_cells(rule)(import, item);
  };
}

void read_killer_cage(Import& import, const JsonReader& item) {
  if (const std::string label = item["value"].string(); is_fog_label(label))
    return read_fog_cage(label, import.positions(item.at("cells")), import.canvas, import.puzzle);
  const std::optional<int> total = item["value"].as_integer();
  const Cells cells = import.cells(item.at("cells"));
  item.pass_over({"outlineC", "fontC"});
  if (cells.empty()) return;
  import.add("cage", {total > 0 ? Argument(*total) : Argument()}, cells);
  Clue& cage = import.puzzle.clues.back();
  if (item.has("outlineC")) give_style(cage, Form::cage, colour_in(item["outlineC"]));
  if (total >= 0 || lacks_value(item)) return;
  if (!cage.style) cage.style = {.form = Form::cage};
  cage.style->label = fmt::to_string(fmt::join(prose_lines(item["value"].string()), " "));
  import.puzzle.open.parts.push_back(
      {OpenPart::Kind::label, item.path(),
       fmt::format("the label {} of the cage at {}", item["value"].dump(), to_string(cells.front()))});
}

void read_extra_region(Import& import, const JsonReader& item) {
  const Cells cells = import.cells(item.at("cells"));
  if (!cells.empty() && admit_region(cells, item.place(), import.puzzle)) import.add("distinct", {}, cells);
}

void read_clone(Import& import, const JsonReader& item) {
  const std::vector<Cells> groups{import.cells(item.at("cells")), import.cells(item.at("cloneCells"))};
  if (groups[0].size() != groups[1].size()) item.fail("`cells` and `cloneCells` differ in length");
  if (groups[0] != groups[1]) import.add(import.maker().on_groups("clone", {}, groups));
}

void read_quadruple(Import& import, const JsonReader& item) {
  const std::vector<int> digits = each(item["values"].items(), [](const JsonReader& digit) { return digit.integer(); });
  const Cells cells = import.cells(item.at("cells"));
  if (!digits.empty()) import.add(cells.size() == 4 ? "quadruple" : "contains", {digits}, cells);
}

ItemReader dot_of(const char* rule, int usual) {
  return [=](Import& import, const JsonReader& item) {
    const std::optional<int> value = lacks_value(item) ? usual : item["value"].as_integer();
    if (!value) return refuse_value(import, item);
    import.add(rule, {value == usual ? Argument() : Argument(*value)}, import.cells(item.at("cells")));
  };
}

void read_xv(Import& import, const JsonReader& item) {
  if (lacks_value(item)) return item.pass_over({"cell", "cells"});
  const std::string mark = item["value"].string();
  if (mark != "X" && mark != "x" && mark != "V" && mark != "v") return refuse_value(import, item);
  import.add(mark == "X" || mark == "x" ? "x" : "v", {}, import.cells(item.at("cells")));
}

void add_outside_clue(Import& import, const JsonReader& item, const char* rule, Step step) {
  if (lacks_value(item)) return item.pass_over({"cell", "cells"});
  const std::optional<int> value = item["value"].as_integer();
  if (!value) return refuse_value(import, item);
  const Geometry& board = import.puzzle.geometry;
  const Cell outside = import.position(item.at("cell"));
  Cell first = outside + step;
  for (int i = 0; i < import.canvas.width && import.has_margin() && !board.contains(first); ++i) first = first + step;
  if (board.contains(outside) || !board.contains(first))
    item.fail("the clue does not point into the grid from outside");
  if (board.grids().size() > 1) return import.refuse(item, item.path() + " outside several grids");
  import.add(import.maker().on_ray(rule, {*value}, first, step));
}

ItemReader facing_inward(const char* rule) {
  return [=](Import& import, const JsonReader& item) {
    const Cell outside = import.position(item.at("cell"));
    const auto inward = [&](int Cell::*axis) {
      return int{outside.*axis < import.extent.first.*axis} - int{outside.*axis > import.extent.last.*axis};
    };
    add_outside_clue(import, item, rule, {inward(&Cell::row), inward(&Cell::column)});
  };
}

void read_little_killer(Import& import, const JsonReader& item) {
  const std::string way = item.at("direction").string();
  if (way != "UL" && way != "UR" && way != "DL" && way != "DR") item["direction"].fail("expected UL, UR, DL or DR");
  item.pass_over({"cells"});  // they follow from the place and the direction
  add_outside_clue(import, item, "little-killer", {way[0] == 'U' ? -1 : 1, way[1] == 'L' ? -1 : 1});
}

}  // namespace

ItemReaders cell_keys() {
  return {
      {"odd", on_its_cell("odd")},
      {"even", on_its_cell("even")},
      {"killercage", read_killer_cage},
      {"extraregion", read_extra_region},
      {"clone", read_clone},
      {"quadruple", read_quadruple},
      {"difference", dot_of("white-dot", 1)},
      {"ratio", dot_of("black-dot", 2)},
      {"xv", read_xv},
      {"littlekillersum", read_little_killer},
      {"sandwichsum", facing_inward("sandwich")},
      {"xsum", facing_inward("x-sum")},
      {"skyscraper", facing_inward("skyscraper")},
      {"rowindexer", indexer("row-indexer")},
      {"columnindexer", indexer("column-indexer")},
      {"boxindexer", indexer("box-indexer")},
  };
}

}  // namespace satoku::fpuzzles
