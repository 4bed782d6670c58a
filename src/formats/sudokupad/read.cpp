// Givens, regions, cages and a few global rules are data. Every other clue is a drawing, and stays open.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/artwork.hpp"
#include "formats/cell_lists.hpp"
#include "formats/clue_maker.hpp"
#include "formats/site_fog.hpp"
#include "formats/site_formats.hpp"
#include "formats/site_notes.hpp"
#include "formats/sudokupad/board.hpp"
#include "formats/unread.hpp"
#include "language/sizes.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

bool is_on(const JsonReader& flag) { return flag.is_true() || flag.is("true"); }

// In reading order, and counted on the whole canvas.
Cells scl_cells(const JsonReader& list) {
  std::set<Cell> cells;
  for (const JsonReader& item : list.items()) {
    const std::vector<JsonReader> pair = item.items();
    if (pair.empty()) continue;  // as SudokuPad writes fog without a lit cell
    if (pair.size() != 2) item.fail("expected [row, column]");
    cells.insert(
        {pair[0].integer(-max_grid_digit, max_grid_digit) + 1, pair[1].integer(-max_grid_digit, max_grid_digit) + 1});
  }
  return {cells.begin(), cells.end()};
}

// The pairs of cells, counted on the canvas, with a dot on the edge between them.
std::set<Cells> edges_with_dots(const JsonReader& root) {
  std::set<Cells> edges;
  for (const char* key : {"overlays", "underlays"}) {
    for (const JsonReader& drawing : root[key].items()) {
      const std::vector<JsonReader> centre = drawing["center"].items();
      const bool has_letter = drawing["text"].string().find_first_of("XVxv") != std::string::npos;
      if (centre.size() != 2 || !is_on(drawing["rounded"]) || has_letter) continue;
      const auto halves = each(centre, [](const JsonReader& coordinate) {
        std::istringstream text(coordinate.string());  // the compact notation's fractions arrive as text
        double place = 0;
        text >> place;
        return place > 0 && place < max_grid_digit ? static_cast<int>(std::lround(2 * place)) : 0;
      });
      if ((halves[0] + halves[1]) % 2 == 0) continue;  // a corner, or the middle of a cell
      edges.insert(Cells{Cell{(halves[0] + 1) / 2, (halves[1] + 1) / 2}, Cell{halves[0] / 2 + 1, halves[1] / 2 + 1}});
    }
  }
  return edges;
}

class SclReader {
 public:
  explicit SclReader(JsonReader root) : root_(std::move(root)) {}

  Puzzle read() {
    read_geometry();
    read_givens();
    read_notes(root_, canvas_, puzzle_);
    read_notes(metadata(), canvas_, puzzle_);
    read_cages();
    read_global_rules();
    for (const char* key : {"lines", "arrows", "overlays", "underlays"}) {
      const std::vector<JsonReader> items = root_[key].items();
      for (const JsonReader& item : items) keep_scl_artwork(key, item, canvas_, puzzle_);
      report_artwork(key, static_cast<int>(items.size()), puzzle_);
      root_.pass_over({key});
    }
    if (const auto lit = root_.find("foglight")) light_cells(scl_cells(*lit), canvas_, puzzle_);
    if (const auto triggers = root_.find("triggereffect")) read_fog_triggers(*triggers, canvas_, puzzle_);
    root_.pass_over({"id", "cellSize", "settings", "videos", "duration"});
    report_rule_text(puzzle_);
    return std::move(puzzle_);
  }

 private:
  void read_geometry() {
    std::vector<Cells> regions;
    for (const JsonReader& region : root_["regions"].items()) {
      if (region.is_array()) regions.push_back(scl_cells(region));
    }
    std::erase(regions, Cells());
    SclBoard board = find_scl_board(root_, regions);
    puzzle_.geometry = std::move(board.geometry);
    for (const std::string& warning : board.warnings) warn(puzzle_, warning);
    for (const std::string& doubt : board.doubts)
      puzzle_.open.parts.push_back({OpenPart::Kind::region, "board", doubt});
    canvas_ = board.canvas;
    has_proved_grids_ = board.has_proved_grids;

    std::set<Cell> boxed;
    int in_margin = 0;
    for (const Cells& region : regions) {
      Cells box = each(region, [&](Cell cell) { return cell + canvas_.shift; });
      const bool leaves = std::erase_if(box, [&](Cell cell) { return !puzzle_.geometry.contains(cell); }) > 0;
      if (!admit_region(box, root_.place(), puzzle_)) continue;
      if (leaves) {
        ++in_margin;
        continue;
      }
      if (std::ranges::any_of(box, [&](Cell cell) { return boxed.contains(cell); })) {
        add("distinct", {}, box);
      } else {
        boxed.insert(box.begin(), box.end());
        puzzle_.geometry.boxes.push_back(box);
      }
    }
    std::ranges::sort(puzzle_.geometry.boxes);
    report_drawings("regions", in_margin, puzzle_);
  }

  void read_givens() {
    const Domain& digits = puzzle_.geometry.digits;
    int labels = 0;
    std::vector<JsonReader> entries;
    Cell cell{0, 0};
    for (const JsonReader& row : root_["cells"].items()) {
      cell = {cell.row + 1, 0};
      for (const JsonReader& entry : row.items()) {
        ++cell.column;
        entries.push_back(entry);
        entry.pass_over({"given"});  // every value is
        const JsonReader value = entry["value"];
        if (value.string().empty()) continue;
        if (puzzle_.geometry.contains(cell + canvas_.shift) && value.as_integer()) {
          add("given", {value.integer(digits.min(), digits.max())}, {cell + canvas_.shift});
        } else {
          ++labels;
          keep_label(cell + canvas_.shift, value.string(), puzzle_);
        }
      }
    }
    report_artwork("cells", labels, puzzle_);
    report_marks(entries, {"centremarks", "pencilMarks"}, puzzle_);
  }

  // SudokuPad lets the stored solution overrule the flag of a cage that the player sees.
  bool forbids_repeats(const JsonReader& cage, const Cells& cells) const {
    if (!is_on(cage["unique"]) || cage["hidden"].is_true() || puzzle_.open.stored_solution.empty())
      return is_on(cage["unique"]);
    std::set<int> seen;
    return std::ranges::all_of(cells, [&](Cell cell) {
      const std::optional<int> digit = puzzle_.open.stored_solution[puzzle_.geometry.index_of(cell)];
      return !digit || seen.insert(*digit).second;
    });
  }

  // False if there is more to it than the clue says.
  bool read_cage(const JsonReader& cage, const Cells& cells) {
    const std::string label = cage["value"].string();
    const auto total = cage[cage.find("sum") ? "sum" : "value"].as_integer();
    const bool is_hidden = cage["hidden"].is_true();
    if (cells.empty() || !is_on(cage["unique"])) return is_hidden && !total && label.empty() && !is_on(cage["unique"]);
    const bool is_killer = forbids_repeats(cage, cells);
    if (!is_killer && !(total > 0)) return false;
    add(is_killer ? "cage" : "sum", {total > 0 ? Argument(*total) : Argument()}, cells);
    Clue& clue = puzzle_.clues.back();
    const bool is_whole = label.empty() || (total >= 0 && cage["value"].as_integer() == total);
    if (!is_killer) clue.style = {.form = Form::cage, .label = "{}"};
    if (is_killer && cage.has("outlineC")) give_style(clue, Form::cage, colour_in(cage["outlineC"]));
    if (is_hidden || !is_whole) clue.style = {.form = Form::hidden};  // or else its drawing is kept
    return is_whole;
  }

  void read_cages() {
    std::vector<JsonReader> cages = root_["cages"].items();
    // The notes go first, since one may be the solution.
    std::erase_if(cages, [&](const JsonReader& cage) {
      cage.pass_over({"hidden", "type", "style", "outlineC", "fontC", "borderColor", "unique"});
      return read_cage_note(cage["value"].string(), canvas_, puzzle_) && !is_on(cage["unique"]);
    });
    int drawn = 0;
    for (const JsonReader& cage : cages) {
      const std::string label = cage["value"].string();
      const Cells canvas_cells = scl_cells(cage["cells"]);
      if (is_fog_label(label)) {
        read_fog_cage(label, canvas_cells, canvas_, puzzle_);
        cage.pass_over();
        continue;
      }
      if (canvas_cells.empty()) {
        if (label.ends_with("true")) {
          global_rules_.insert(label.substr(0, label.find(':')));
        } else if (!label.empty() && !label.ends_with("false") && !cage["value"].as_integer()) {
          puzzle_.open.parts.push_back({OpenPart::Kind::label, cage.path(), "the note " + cage["value"].dump()});
        }
        continue;
      }
      if (!is_on(cage["unique"])) cage.pass_over();
      if (read_cage(cage, in_grid(canvas_cells))) continue;
      cage.pass_over();
      ++drawn;
      keep_scl_artwork("cages", cage, canvas_, puzzle_);
    }
    report_artwork("cages", drawn, puzzle_);
  }

  JsonReader metadata() const { return root_[root_.has("metaData") ? "metaData" : "metadata"]; }

  void read_global_rules() {
    for (const char* name : {"antiknight", "antiking", "norowcol"}) {
      if (is_on(metadata()[name])) global_rules_.insert(name);
      if (is_on(metadata()[name]) || metadata()[name].is("false")) metadata().pass_over({name});
    }
    for (const JsonReader& name : root_["global"].items()) global_rules_.insert(name.string());
    for (const std::string& name : global_rules_) {
      if (name == "norowcol") {
        if (has_proved_grids_) continue;  // it only stops SudokuPad from checking across the grids
        puzzle_.geometry.rows.clear();
        puzzle_.geometry.columns.clear();
      } else if (name == "antiknight" || name == "antiking") {
        puzzle_.clues.push_back(ClueMaker(puzzle_, root_.place(), name).on_grid("anti-" + name.substr(4)));
      } else if (name == "nonconsecutive") {
        read_nonconsecutive();
      } else if (name == "disjoint" && !puzzle_.geometry.boxes.empty()) {
        for (Clue& clue : maker().disjoint_groups()) add(std::move(clue));
      } else {
        add_unsupported(puzzle_, name, root_.place());
      }
    }
  }

  // A dot exempts its edge. It is a drawing, and stays open until it is read.
  void read_nonconsecutive() {
    const Geometry& geometry = puzzle_.geometry;
    std::set<Cells> exempt;
    for (const Cells& edge : edges_with_dots(root_)) exempt.insert(in_grid(edge));
    exempt.erase(Cells());
    if (exempt.empty()) return add(maker().on_grid("anti-consecutive"));
    const std::string apart = spell_relation([](int a, int b) { return std::abs(a - b) != 1; }, geometry.digits);
    for (const Cells& edge : edges_except(exempt, geometry)) add("pairs", {apart}, edge);
  }

  // None, unless all are.
  Cells in_grid(const Cells& canvas_cells) const {
    const Cells cells = each(canvas_cells, [&](Cell cell) { return cell + canvas_.shift; });
    return std::ranges::all_of(cells, [&](Cell cell) { return puzzle_.geometry.contains(cell); }) ? cells : Cells();
  }

  ClueMaker maker() const { return {puzzle_, root_.place(), ""}; }

  void add(std::string_view rule, std::vector<Argument> arguments, Cells cells) {
    add(maker().on_cells(rule, std::move(arguments), std::move(cells)));
  }

  void add(Clue clue) {
    clue.text = write_clue(puzzle_, clue);
    puzzle_.clues.push_back(std::move(clue));
  }

  JsonReader root_;
  Puzzle puzzle_{{.layers = all_layers()}};
  Canvas canvas_;
  bool has_proved_grids_ = false;
  std::set<std::string> global_rules_;
};

}  // namespace

Puzzle read_scl(const JsonReader& root) { return SclReader(root).read(); }

}  // namespace satoku
