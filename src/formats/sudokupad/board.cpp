// The first reading that fits decides: a square of regions; several grids; the rectangle that the solution fills; the
// whole canvas. A lone grid is cut out of its margin, and starts at r1c1.
#include "formats/sudokupad/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "language/sizes.hpp"

namespace satoku {
namespace {

std::string stored_solution_text(const JsonReader& root) {
  for (const JsonReader& notes : {root["metadata"], root["metaData"], root}) {
    if (notes.is_object() && notes["solution"].is_string()) return boost::trim_copy(notes["solution"].string());
  }
  const std::string key = "solution:";
  for (const JsonReader& cage : root["cages"].items()) {
    const std::string label = cage["value"].string();
    if (label.starts_with(key)) return boost::trim_copy(label.substr(key.size()));
  }
  return "";
}

class BoardFinder {
 public:
  BoardFinder(const JsonReader& root, std::vector<Cells> regions) : root_(root), regions_(std::move(regions)) {
    const std::vector<JsonReader> rows = root["cells"].items();
    if (rows.empty() || rows.front().items().empty()) root.fail("`cells` is empty");
    board_.canvas = {static_cast<int>(rows.size()), static_cast<int>(rows.front().items().size())};
    if (std::max(board_.canvas.height, board_.canvas.width) > max_grid_digit) refuse_size(max_grid_digit);
    const Cells cells = board_.canvas.cells();
    whole_ = {cells.front(), cells.back()};
    const std::string text = stored_solution_text(root);
    for (std::size_t i = 0; i < cells.size() && text.size() == cells.size(); ++i) {
      if (text[i] == '.' || text[i] == '?') continue;
      solution_[cells[i]] = static_cast<unsigned char>(text[i]);
      filled_.insert(cells[i]);
    }
    std::set<Cell> reach = cells_of_regions(regions_);
    reach.insert({whole_.first, whole_.last});
    const Rectangle all = rectangle_around(reach);
    // One that is longer than any row is a margin, or hides the boxes.
    std::erase_if(regions_, [&](const Cells& one) { return std::ssize(one) > std::max(all.height(), all.width()); });
  }

  SclBoard find() {
    if (const auto square = square_of_regions()) {
      take_grid(*square);
    } else if (!take_several_grids() && !take_holes()) {
      take_rectangle();
    }
    return std::move(board_);
  }

 private:
  [[noreturn]] void refuse_size(int most) const {
    root_.fail(fmt::format("the grid is over {0}x{0}", most), "use a smaller one");
  }

  int largest_region() const {
    return regions_.empty() ? 0 : static_cast<int>(std::ranges::max(regions_, {}, &Cells::size).size());
  }

  // All the regions span a square as wide as the largest, or the largest fill one and the others hold no digits.
  std::optional<Rectangle> square_of_regions() const {
    if (regions_.empty()) return std::nullopt;
    const Rectangle all = rectangle_around(cells_of_regions(regions_));
    const int side = largest_region();
    if (all.height() == side && all.width() == side) return all;
    std::vector<Cells> largest = regions_;
    std::erase_if(largest, [side](const Cells& region) { return std::ssize(region) < side; });
    const std::vector<Rectangle> grids = find_grids(side, cells_of_regions(largest), regions_, solution_);
    if (side < min_grid_size || grids.size() != 1) return std::nullopt;
    const auto is_left_out = [&](Cell cell) { return filled_.contains(cell) && !grids.front().covers(cell); };
    return std::ranges::any_of(cells_of_regions(regions_), is_left_out) ? std::nullopt : std::optional(grids.front());
  }

  // Nothing if the solution has a letter there, whose value is not known.
  std::optional<std::set<int>> digits_shown(const Rectangle& area) const {
    std::set<int> digits;
    for (const auto& [cell, character] : solution_) {
      if (!area.covers(cell)) continue;
      if (character < '0' || character > '9') return std::nullopt;
      digits.insert(character - '0');
    }
    return digits;
  }

  // 1 to `side`, unless the solution has others. Where it has gaps, any digit up to 9 may have been allowed.
  Domain digits_for(const Rectangle& area, int side) {
    const std::set<int> shown = digits_shown(area).value_or(std::set<int>());
    if (shown.empty() || (*shown.begin() >= 1 && *shown.rbegin() <= side)) return Domain::range(1, side);
    const bool is_run = *shown.rbegin() - *shown.begin() + 1 == std::ssize(shown) && std::ssize(shown) >= side;
    Domain digits = is_run ? Domain::range(*shown.begin(), *shown.rbegin())
                           : Domain::range(std::min(*shown.begin(), 1), std::max(side, 9));
    const std::string range = fmt::format("{} to {}", digits.min(), digits.max());
    if (is_run) board_.warnings.push_back("the digits are taken to be " + range + ", from the stored solution");
    if (!is_run) board_.doubts.push_back("whether the digits are " + range);
    return digits;
  }

  void cut_out(const Rectangle& area) {
    if (std::max(area.height(), area.width()) > max_grid_size) refuse_size(max_grid_size);
    board_.canvas.shift = {1 - area.first.row, 1 - area.first.column};
  }

  void take_grid(const Rectangle& area) {
    cut_out(area);
    board_.geometry =
        Geometry::grid(area.height(), area.width(), digits_for(area, std::max(area.height(), area.width())));
  }

  bool take_several_grids() {
    const std::set<Cell> cells = filled_.empty() ? cells_of_regions(regions_) : filled_;
    const auto shown = digits_shown(whole_);
    const int side = filled_.empty() || !shown ? largest_region() : static_cast<int>(shown->size());
    // Small regions all over a square are no sign of several grids.
    const bool may_be_one = whole_.height() == whole_.width() && cells.size() == places_in(whole_).size();
    if (side < min_grid_size || (may_be_one && filled_.empty())) return false;
    if (!std::ranges::all_of(cells, [&](Cell cell) { return whole_.covers(cell); })) return false;
    const std::vector<Rectangle> grids = find_grids(side, cells, regions_, solution_);
    if (grids.size() < 2) return false;
    if (side > max_grid_size) refuse_size(max_grid_size);
    board_.geometry = board_of_grids(grids, digits_for(whole_, side));
    if (std::max(board_.geometry.height, board_.geometry.width) > max_board_size) refuse_size(max_board_size);
    board_.has_proved_grids = !filled_.empty();
    board_.warnings.push_back(fmt::format("the board is read as {}, from its {}", describe_grids(grids),
                                          filled_.empty() ? "regions" : "stored solution"));
    return true;
  }

  // Blanks in the solution alone are no holes: it may be the player's task to find the cells that stay empty.
  bool take_holes() {
    if (filled_.empty() || filled_ != cells_of_regions(regions_)) return false;
    const Rectangle area = rectangle_around(filled_);
    if (filled_.size() == places_in(area).size() || !digits_shown(area)) return false;
    take_filled(area);
    board_.warnings.emplace_back("the cells that have no region and no stored digit are read as holes");
    return true;
  }

  // Its rows and columns are houses if there are digits enough. Requires a solution without letters.
  void take_filled(const Rectangle& area) {
    cut_out(area);
    Cells cells;
    for (const Cell cell : filled_) cells.push_back(cell + board_.canvas.shift);
    Geometry lines(cells, {});
    lines.add_grid({1, 1}, {area.height(), area.width()});
    const auto longest = static_cast<int>(std::max(std::ranges::max(lines.rows, {}, &Cells::size).size(),
                                                   std::ranges::max(lines.columns, {}, &Cells::size).size()));
    const int shown = static_cast<int>(digits_shown(area)->size());
    board_.geometry = Geometry(cells, digits_for(area, std::min(longest, shown)));
    if (shown >= longest) return board_.geometry.add_grid({1, 1}, {area.height(), area.width()});
    board_.warnings.push_back(
        fmt::format("digits may repeat in rows and columns, as the stored solution has only {} digits for {}x{} cells",
                    shown, area.height(), area.width()));
  }

  void take_rectangle() {
    const Rectangle area = filled_.empty() ? whole_ : rectangle_around(filled_);
    if (filled_.size() == places_in(area).size() && digits_shown(area)) return take_filled(area);
    const bool is_cut = area.height() == area.width() && area.height() >= min_grid_size;
    const Rectangle square = is_cut ? area : whole_;
    if (square.height() != square.width()) {
      root_.fail(
          fmt::format("neither the regions nor a stored solution show which of the {}x{} cells take which digits",
                      whole_.height(), whole_.width()),
          "write it as a .sudoku file");
    }
    take_grid(square);
    const bool has_blanks = !filled_.empty() && filled_.size() < places_in(square).size();
    if (has_blanks || (square.height() > 9 && filled_.empty()))
      board_.doubts.push_back(fmt::format("whether every cell of {} takes a digit", describe_grids({square})));
  }

  JsonReader root_;
  std::vector<Cells> regions_;  // those that may be houses
  Rectangle whole_;
  std::map<Cell, int> solution_;  // its characters, without the blanks
  std::set<Cell> filled_;         // their cells
  SclBoard board_;
};

}  // namespace

SclBoard find_scl_board(const JsonReader& root, const std::vector<Cells>& regions) {
  return BoardFinder(root, regions).find();
}

}  // namespace satoku
