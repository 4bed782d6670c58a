// Connected values, yin-yang, and chaos construction with its arrows and counts.
#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/iss/constraint.hpp"
#include "puzzle/total.hpp"

namespace satoku::iss {
namespace {

// The cells of a sheet, with ISS's neighbours. A sheet whose last row is short gets a rectangular copy for that.
Cells laid_out(Constraint& c, int sheet) {
  Layout& layout = c.layout();
  Cells cells = layout.cells(sheet);
  const int rows = layout.position(cells.back()).rows + 1;
  if (cells.back().row == rows) return cells;
  const Cell corner{1, 1, layout.declare_helper("copy", rows, c.geometry().width, c.geometry().digits)};
  for (Cell& cell : cells) {
    const Cell copy = corner + layout.position(cell);
    c.add(c.make().on_groups("clone", {}, {{cell}, {copy}}));
    cell = copy;
  }
  return cells;
}

// What a chaos arrow or count begins with.
struct Control {
  int regions;  // the sheet
  Cell cell;
  int offset;
};

Control take_control(Constraint& c) {
  const auto regions = c.layout().sheet("CC");
  if (!regions) c.refuse("there are no regions to look at", "add .ChaosConstruction");
  const Cell cell = c.cell(c.take("control cell"));
  const Token stated = c.rest().empty() ? Token() : c.take("offset");
  if (!stated.empty() && stated != "0" && stated != "1") {
    c.refuse(stated, fmt::format("'{}' is no offset", abridged(stated)), "write 0 or 1");
  }
  if (c.rest().empty() && cell.sheet != 0) c.refuse("the control cell is outside the grid", "name the region cells");
  return {*regions, cell, stated == "1" ? 1 : 0};
}

Cells on_sheet(Cells cells, int sheet) {
  for (Cell& cell : cells) cell.sheet = sheet;
  return cells;
}

// Clockwise. Requires two rows and two columns.
Cells border_of(const Geometry& grid) {
  Cells cells{{1, 1}};
  for (const Step step : {Step{0, 1}, Step{1, 0}, Step{0, -1}, Step{-1, 0}}) {
    while (grid.contains(cells.back() + step)) cells.push_back(cells.back() + step);
  }
  cells.pop_back();
  return cells;
}

void add_chaos_clue(Constraint& c, std::string_view rule, const Control& control, std::vector<Cells> groups) {
  for (const Cells& group : groups) {
    if (group != on_sheet(group, control.regions)) c.refuse("this looks at other cells than regions", "write CC1, CC2");
  }
  groups.insert(groups.begin(), {control.cell});
  c.add(c.make().on_groups(rule, {control.offset}, std::move(groups)));
}

void read_connected_values(Constraint& c) {
  const Token prefix = c.take("group of cells");
  const auto sheet = c.layout().sheet(prefix);
  if (!sheet) c.refuse(prefix, fmt::format("there is no group '{}'", abridged(prefix)), "declare it with .Var");
  const Token stated = c.take("list of digits");
  const Domain values(c.numbers(split(stated, stated.find(',') == Token::npos ? '_' : ','), "digit"));
  if (!c.geometry().digits.includes(values)) {
    c.refuse(stated, "this grid does not have these digits", "keep to " + spell_total(c.geometry().digits));
  }
  const Token size = c.rest().empty() ? Token() : c.take("size");
  if (size.empty()) {
    c.add("connected", {values.values()}, laid_out(c, *sheet));
    return;
  }
  if (c.number(size, "size") < 1) c.refuse(size, "the region has no cells", "make its size at least 1");
  c.add("connected-size", {c.number(size, "size"), values.values()}, laid_out(c, *sheet));
}

// The clues on checkerboards and the border only speed the search. They hold since a path of one shade cannot cross a
// path of the other.
void read_yin_yang(Constraint& c) {
  const auto sheet = c.layout().sheet("YY");
  if (!sheet) c.refuse("this needs two digits for its shades", "remove it, or change the .Shape");
  const Geometry& grid = c.geometry();
  const int low = grid.digits[0];
  const int high = grid.digits[1];
  for (const int shade : {low, high}) c.add("connected", {std::vector{shade}}, c.layout().cells(*sheet));

  // A 2x2 square is neither of one shade nor a checkerboard, so one of its diagonals has both shades.
  for (const Cells& corners : grid.blocks(2, 2)) {
    const Cells quad = on_sheet(corners, *sheet);
    const Clue diagonals_plain = c.make().on_groups("clone", {}, {{quad[0], quad[1]}, {quad[3], quad[2]}});
    c.add(c.make().of_parts("not", {diagonals_plain}));
  }

  // The border changes shade at most twice.
  if (grid.height == 1 || grid.width == 1) return;
  c.add("regex", {fmt::format("{0}*{1}*{0}*|{1}*{0}*{1}*", low, high)}, on_sheet(border_of(grid), *sheet));
}

void read_chaos_construction(Constraint& c) {
  if (const auto regions = c.layout().sheet("CC")) c.add("chaos-construction", {}, c.layout().cells(*regions));
}

// Without arms of its own, it has one in each direction.
void read_chaos_arrow(Constraint& c) {
  const Control control = take_control(c);
  std::vector<Cells> arms = c.segments(c.take_rest());
  if (arms.empty()) {
    for (const Step step : {Step{0, -1}, Step{0, 1}, Step{-1, 0}, Step{1, 0}}) {
      arms.push_back(on_sheet(c.geometry().ray(control.cell, step), control.regions));
    }
  }
  const auto strays = [&](const Cells& arm) { return arm.empty() || arm.front() != arms.front().front(); };
  if (std::ranges::any_of(arms, strays)) c.refuse("the arms start apart", "start each at the same region cell");
  add_chaos_clue(c, "chaos-arrow", control, std::move(arms));
}

// Without cells of its own, it counts the control cell and the eight around it.
void read_chaos_count(Constraint& c) {
  const Control control = take_control(c);
  Cells cells = c.take_cells();
  if (cells.empty()) {
    cells = c.geometry().within({control.cell + Step{-1, -1}, control.cell + Step{1, 1}});
    std::erase(cells, control.cell);
    cells.insert(cells.begin(), control.cell);
    cells = on_sheet(cells, control.regions);
  }
  add_chaos_clue(c, "chaos-count", control, {cells});
}

}  // namespace

Types region_types() {
  return {
      {"ConnectedValues", 0, read_connected_values},
      {"YinYang", 0, read_yin_yang},
      {"ChaosConstruction", houses, read_chaos_construction},
      {"ChaosArrow", 0, read_chaos_arrow},
      {"ChaosCount", 0, read_chaos_count},
  };
}

}  // namespace satoku::iss
