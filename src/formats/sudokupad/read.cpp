// Givens, regions, cages and a few global rules are data. Every other clue is a drawing, and earns a warning.
#include "formats/sudokupad/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/clue_maker.hpp"
#include "formats/site_notes.hpp"
#include "language/sizes.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

// In reading order, and counted on the whole canvas.
Cells scl_cells(const JsonReader& list) {
  std::set<Cell> cells;
  for (const JsonReader& item : list.items()) {
    const std::vector<JsonReader> pair = item.items();
    if (pair.size() != 2) item.fail("expected [row, column]");
    cells.insert(
        {pair[0].integer(-max_grid_digit, max_grid_digit) + 1, pair[1].integer(-max_grid_digit, max_grid_digit) + 1});
  }
  return {cells.begin(), cells.end()};
}

class SclReader {
 public:
  explicit SclReader(JsonReader root) : root_(std::move(root)) {}

  Puzzle read() {
    read_geometry();
    read_givens();
    read_notes(root_, puzzle_);
    read_cages();
    read_global_rules();
    warn_of_flags(root_, {}, puzzle_);
    for (const char* key : {"lines", "arrows", "overlays", "underlays"}) {
      warn_of_drawings(key, static_cast<int>(root_[key].items().size()), puzzle_);
    }
    warn_of_rule_text(puzzle_);
    return std::move(puzzle_);
  }

 private:
  // Regions that span a square as wide as the largest of them mark the grid, and the rest of the canvas is margin.
  void read_geometry() {
    const std::vector<JsonReader> rows = root_["cells"].items();
    if (rows.empty()) root_.fail("`cells` is empty");
    std::vector<Cells> regions;
    Cell first{max_grid_digit, max_grid_digit};
    Cell last{0, 0};
    int size = 0;
    for (const JsonReader& region : root_["regions"].items()) {
      const Cells cells = region.is_array() ? scl_cells(region) : Cells();
      if (!cells.empty()) regions.push_back(cells);
      size = std::max(size, static_cast<int>(cells.size()));
      for (const Cell cell : cells) {
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
      }
    }
    if (last.row - first.row + 1 == size && last.column - first.column + 1 == size) {
      shift_ = {1 - first.row, 1 - first.column};
    } else if (rows.front().items().size() == rows.size() && size <= std::ssize(rows)) {
      size = static_cast<int>(rows.size());
    } else {
      root_.fail("the SudokuPad grid is no square sudoku, so its digits are not known", "write it as a .sudoku file");
    }
    if (size > max_grid_size) root_.fail(fmt::format("the grid is over {0}x{0}", max_grid_size), "use a smaller one");
    puzzle_.geometry = {.height = size, .width = size, .digits = Domain::range(1, size)};
    std::set<Cell> boxed;
    for (const Cells& region : regions) {
      const Cells box = in_grid(region);
      if (box.empty()) root_["regions"].fail("a region leaves the grid");
      if (std::ranges::any_of(box, [&](Cell cell) { return boxed.contains(cell); })) {
        add(root_["regions"], "distinct", {}, box);
      } else {
        boxed.insert(box.begin(), box.end());
        puzzle_.geometry.boxes.push_back(box);
      }
    }
    std::ranges::sort(puzzle_.geometry.boxes);
  }

  void read_givens() {
    int labels = 0;
    Cell cell{0, 0};
    for (const JsonReader& row : root_["cells"].items()) {
      cell = {cell.row + 1, 0};
      for (const JsonReader& entry : row.items()) {
        ++cell.column;
        const JsonReader value = entry["value"];
        if (value.string().empty()) continue;
        if (puzzle_.geometry.contains(cell + shift_) && value.as_integer()) {
          add(entry, "given", {value.integer(1, puzzle_.geometry.width)}, {cell + shift_});
        } else {
          ++labels;
        }
      }
    }
    warn_of_drawings("cells", labels, puzzle_);
  }

  void read_cages() {
    int drawn = 0;
    for (const JsonReader& cage : root_["cages"].items()) {
      const std::string label = cage["value"].string();
      const Cells canvas_cells = scl_cells(cage["cells"]);
      if (read_cage_note(label, puzzle_) && !cage["unique"].boolean()) continue;
      if (canvas_cells.empty()) {
        if (label.ends_with("true")) global_rules_.insert(label.substr(0, label.find(':')));
        continue;
      }
      const Cells cells = in_grid(canvas_cells);
      const auto total = cage[cage.find("sum") ? "sum" : "value"].as_integer();
      const bool is_killer = !cells.empty() && cage["unique"].boolean();
      if (is_killer) add(cage, "cage", {total > 0 ? Argument(*total) : Argument()}, cells);
      if (!is_killer || (!total && !label.empty())) ++drawn;
    }
    warn_of_drawings("cages", drawn, puzzle_);
  }

  void read_global_rules() {
    const JsonReader metadata = root_[root_.has("metaData") ? "metaData" : "metadata"];
    read_notes(metadata, puzzle_);
    warn_of_flags(metadata, {"antiknight", "antiking", "norowcol"}, puzzle_);
    for (const char* name : {"antiknight", "antiking", "norowcol"}) {
      if (metadata[name].is_string() ? metadata[name].string() == "true" : metadata[name].boolean()) {
        global_rules_.insert(name);
      }
    }
    for (const JsonReader& name : root_["global"].items()) global_rules_.insert(name.string());
    for (const std::string& name : global_rules_) {
      if (name == "norowcol") {
        puzzle_.geometry.latin = false;
      } else if (name == "antiknight" || name == "antiking") {
        puzzle_.clues.push_back(ClueMaker(puzzle_, root_.place(), name).on_grid("anti-" + name.substr(4)));
      } else {
        puzzle_.unsupported.push_back({root_.place(), name});
      }
    }
  }

  // None, unless all are.
  Cells in_grid(const Cells& canvas_cells) const {
    const Cells cells = each(canvas_cells, [&](Cell cell) { return cell + shift_; });
    return std::ranges::all_of(cells, [&](Cell cell) { return puzzle_.geometry.contains(cell); }) ? cells : Cells();
  }

  void add(const JsonReader& item, std::string_view rule, std::vector<Argument> arguments, Cells cells) {
    Clue clue = ClueMaker(puzzle_, item.place(), "").on_cells(rule, std::move(arguments), std::move(cells));
    clue.text = write_clue(puzzle_, clue);
    puzzle_.clues.push_back(std::move(clue));
  }

  JsonReader root_;
  Puzzle puzzle_{.layers = all_layers()};
  Step shift_;  // from the canvas to the grid
  std::set<std::string> global_rules_;
};

}  // namespace

Puzzle read_scl(const JsonReader& root) { return SclReader(root).read(); }

}  // namespace satoku
