// A Scene as f-puzzles data: keys for the customary clues, and drawings, which can only stand at the middle of some
// cells.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "render/link/formats.hpp"
#include "render/link/keys.hpp"

namespace satoku::link {
namespace {

constexpr const char* no_colour = "#00000000";
constexpr double unnoticed = 0.04;  // a shift of a shape, in cells

// Both the keys and the drawings have only one place for a cell's label.
bool is_displaced_label(const scene::Shape& shape) {
  const auto* text = std::get_if<scene::Text>(&shape.figure);
  if (text == nullptr || !text->from_left) return false;
  const scene::Point offset = text->at - scene::centre(cell_at(text->at));
  return offset.x > -0.35 || offset.y > -0.25;
}

// The cell beyond the grid in which programs write an outside clue.
std::optional<Cell> margin_cell(const scene::Exhibit& exhibit) {
  if (!exhibit.customary || exhibit.clue->rule->look.form != Form::outside || exhibit.clue->step == Step{})
    return std::nullopt;
  return exhibit.clue->groups.front().front() + Step{-exhibit.clue->step.rows, -exhibit.clue->step.columns};
}

// Even under a key's own figure a tint is drawn, since the rule text names its colour.
bool is_drawn_by(const Key& key, const scene::Shape& shape) {
  if (key.draws == Key::Draws::outline) return std::holds_alternative<scene::Outline>(shape.figure);
  return key.draws == Key::Draws::all && shape.plane != scene::Plane::shading;
}

// Each call says whether the shape could be drawn.
class Draughtsman {
 public:
  Draughtsman(Data& data, const Geometry& geometry) : data_(data), geometry_(geometry) {}

  bool draw(const scene::Shape& shape, const std::string& script_name) {
    script_name_ = script_name;
    plane_ = shape.plane;
    return std::visit([&](const auto& figure) { return add(figure); }, shape.figure);
  }

 private:
  // The one, two or four cells that have the point as their middle, if any. One ring of cells lies outside the grid.
  Cells around(scene::Point point) const {
    const auto places = [&](double coordinate) -> std::set<int> {
      const int halves = static_cast<int>(std::lround(2 * coordinate));
      if (std::abs(coordinate - halves / 2.0) > unnoticed || halves < -1 || halves > 2 * geometry_.width + 1) return {};
      return {(halves + 1) / 2, (halves + 2) / 2};
    };
    Cells cells;
    for (const int row : places(point.y)) {
      for (const int column : places(point.x)) cells.push_back({row, column});
    }
    return cells;
  }

  bool push(const char* kind, Data drawing) {
    if (!script_name_.empty()) drawing["fromConstraint"] = script_name_;
    data_[kind].push_back(std::move(drawing));
    return true;
  }

  bool push_at(scene::Point point, const char* kind, Data drawing) {
    const Cells cells = around(point);
    drawing["cells"] = cell_names(cells);
    return !cells.empty() && push(kind, std::move(drawing));
  }

  bool add(const scene::Polyline& line) {
    Cells path;
    for (const scene::Point point : line.points) {
      const Cells cells = around(point);
      if (cells.size() != 1) return false;
      path.push_back(cells.front());
    }
    return line.pen.fill.empty() && push("line", {{"lines", Data::array({cell_names(path)})},
                                                  {"outlineC", ink(line.pen.colour)},
                                                  {"width", rounded(2 * line.pen.width)}});
  }

  bool add(const scene::Box& box) {
    if (plane_ == scene::Plane::shading) return tint(box);
    if (box.pen.colour.empty() && box.pen.fill == scene::white && !box.rounded && around(box.centre).empty())
      return true;  // the ground of a label, which a cage has too
    Data drawing{{"width", rounded(box.width)},
                 {"height", rounded(box.height)},
                 {"baseC", box.pen.fill.empty() ? no_colour : fill(box.pen.fill)},
                 {"outlineC", box.pen.colour.empty() ? no_colour : ink(box.pen.colour)}};
    if (box.angle != 0) drawing["angle"] = box.angle;
    return push_at(box.centre, box.rounded ? "circle" : "rectangle", std::move(drawing));
  }

  // Only a cell's own colour lies beneath the lines.
  bool tint(const scene::Box& box) {
    const Cells cells = around(box.centre);
    if (cells.size() != 1 || !geometry_.contains(cells[0]) || box.width != 1 || box.height != 1) return false;
    return data_["grid"][cells[0].row - 1][cells[0].column - 1].emplace("c", fill(box.pen.fill)).second;
  }

  bool add(const scene::Text& text) {
    if (text.from_left) return corner_label(text);
    return text.angle == 0 &&
           push_at(text.at, "text",
                   {{"value", text.text}, {"fontC", ink(text.colour)}, {"size", font_pixels(text) / 32}});
  }

  // Only a cage has text in a corner. One that reads like `solution: 1`, `FOW` or `DR5` would be taken for a command.
  bool corner_label(const scene::Text& text) {
    const Cell cell = cell_at(text.at);
    const bool commands =
        text.text.find(':') != std::string::npos || text.text.starts_with("FO") || text.text.starts_with("DR");
    if (commands || !geometry_.contains(cell)) return false;
    const auto has_room = [&](const Data& cage) {
      return cage["cells"][0] == cell_name(cell) && !cage.contains("value");
    };
    if (!data_.contains("cage") || std::ranges::none_of(data_["cage"], has_room)) cage({cell}, no_colour);
    std::ranges::find_if(data_["cage"], has_room)->update({{"value", text.text}, {"fontC", ink(text.colour)}});
    return true;
  }

  bool add(const scene::Outline& outline) {
    return is_cage(outline) && cage({outline.cells.begin(), outline.cells.end()}, ink(outline.pen.colour));
  }

  // Without `unique`, SudokuPad guesses from the rule text that it is a killer cage.
  bool cage(const std::set<Cell>& cells, const std::string& colour) {
    return push("cage", {{"cells", cell_names({cells.begin(), cells.end()})}, {"outlineC", colour}, {"unique", false}});
  }

  Data& data_;
  const Geometry& geometry_;
  std::string script_name_;
  scene::Plane plane_ = scene::Plane::marks;
};

Data empty_grid(const Geometry& geometry) {
  const bool usual = has_usual_boxes(geometry);
  Data rows = Data::array();
  for (const Cell cell : geometry.cells()) {
    Data& entry = rows[cell.row - 1][cell.column - 1] = Data::object();
    const auto where = geometry.locate(cell);
    if (!usual) entry["region"] = where ? Data(where->box - 1) : Data();
  }
  return rows;
}

void add_notes(Data& data, const Content& content) {
  if (!content.scene.title.empty()) data["title"] = content.scene.title;
  if (!content.scene.author.empty()) data["author"] = content.scene.author;
  data["ruleset"] = content.rules;
  // SudokuPad reads `ruleset` as HTML and keeps only its text, but takes the metadata as it is.
  if (content.rules.find_first_of("<&") != std::string::npos) data["metadata"]["rules"] = content.rules;
  for (const std::vector<int>& row : content.solution) std::ranges::copy(row, std::back_inserter(data["solution"]));
}

// SudokuPad drops an empty list of f-puzzles data.
bool add_fog(Data& data, const Puzzle& puzzle) {
  const auto& [lit, reveals] = *puzzle.shown.fog;
  if (lit.empty() || (reveals && reveals->empty())) return false;
  data["foglight"] = cell_names({lit.begin(), lit.end()});
  if (reveals) data["triggereffect"] = fog_triggers(*reveals);
  return true;
}

// Only the text that an scl link carries keeps an imported drawing exactly, a clue that nothing shows, or an open part
// that is not in the rule text.
bool needs_text(const Puzzle& puzzle) {
  const auto is_hidden = [](const Clue& clue) { return clue.style && clue.style->form == Form::hidden; };
  const auto is_in_prose = [&](const OpenPart& part) {
    return part.kind == OpenPart::Kind::sentence && puzzle.shown.rules.find(part.words) != std::string::npos;
  };
  return !puzzle.shown.artwork.empty() || std::ranges::any_of(puzzle.clues, is_hidden) ||
         !std::ranges::all_of(puzzle.open.parts, is_in_prose);
}

}  // namespace

std::optional<Written> write_fpuzzles(const Content& content) {
  const Geometry& geometry = content.puzzle.geometry;
  const scene::Scene& scene = content.scene;
  // A player can type no digit above 9, and f-puzzles data has no letters.
  if (!is_sudoku(geometry) || geometry.digits.max() > 9 || needs_text(content.puzzle)) return std::nullopt;
  Written written{"fpuzzles", chess_flags(scene), std::vector<bool>(content.puzzle.clues.size())};
  Data& data = written.data;
  data.update({{"size", geometry.height}, {"grid", empty_grid(geometry)}});
  add_notes(data, content);
  if (content.puzzle.shown.fog && !add_fog(data, content.puzzle)) return std::nullopt;

  std::vector<Key> keys;
  std::set<std::size_t> lacking;
  std::set<Cell> margin;
  for (const scene::Exhibit& exhibit : scene.exhibits) {
    const auto key = exhibit.clue != nullptr ? add_key(data, scene, geometry, *exhibit.clue) : std::nullopt;
    if (key && key->draws != Key::Draws::nothing && !exhibit.customary) return std::nullopt;
    if (const auto cell = margin_cell(exhibit); cell && !margin.insert(*cell).second) return std::nullopt;
    keys.push_back(key.value_or(Key{Key::Draws::nothing}));
    if (key && key->script_name.empty()) keys.back().script_name = "satoku";  // so its drawings read back as no rule
    if (!exhibit.origin) continue;
    if (!key) lacking.insert(*exhibit.origin);
    written.stated[*exhibit.origin] = !lacking.contains(*exhibit.origin);
  }

  Draughtsman draughtsman(data, geometry);
  for (scene::Shape shape : scene.shapes) {
    if (!shape.exhibit) continue;  // the grid or the fog
    const Key& key = keys[*shape.exhibit];
    const auto cell = margin_cell(scene.exhibits[*shape.exhibit]);
    if (auto* text = std::get_if<scene::Text>(&shape.figure); text != nullptr && cell) text->at = scene::centre(*cell);
    if (is_displaced_label(shape)) return std::nullopt;
    if (!is_drawn_by(key, shape) && !draughtsman.draw(shape, key.script_name)) return std::nullopt;
  }
  return written;
}

}  // namespace satoku::link
