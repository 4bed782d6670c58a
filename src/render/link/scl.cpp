// A Scene in SudokuPad's own format, where every clue is a drawing at any place. So that satoku can read the link
// back, it also carries the board and the clues of built-in rules as a .sudoku text, which SudokuPad passes over.
#include <fmt/format.h>

#include <algorithm>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/write.hpp"
#include "render/link/formats.hpp"
#include "render/link/keys.hpp"
#include "render/scene/measure.hpp"
#include "rules/registry.hpp"

namespace satoku::link {
namespace {

using scene::Plane;

Data place_of(scene::Point point) { return {rounded(point.y), rounded(point.x)}; }

Data indexes_of(const Cells& cells) {
  return each(cells, [](Cell cell) { return Data{cell.row - 1, cell.column - 1}; });
}

class Painter {
 public:
  explicit Painter(Data& data) : data_(data) {}

  void draw(const scene::Shape& shape, bool is_unstated = false) {
    plane_ = shape.plane;
    is_unstated_ = is_unstated;
    std::visit([&](const auto& figure) { add(figure); }, shape.figure);
  }

 private:
  // Within one of its layers SudokuPad draws all the lines first, so those of marks need the layer above the overlays.
  // Fog covers all of these but the grid's.
  const char* layer() const {
    if (plane_ == Plane::shading) return "underlay";
    if (plane_ == Plane::lines) return "arrows";
    if (plane_ == Plane::shapes) return "cages";
    if (plane_ == Plane::grid) return "cell-grids";
    return plane_ < Plane::marks ? "overlay" : "cell-givens";
  }

  // `satoku.drawn` has the indexes of some drawings, so that a reader can tell them from the pictures of stated clues.
  Data& push(const char* key, Data drawing) {
    if (is_unstated_) data_["satoku"]["drawn"][key].push_back(data_[key].size());
    return data_[key].emplace_back(std::move(drawing));
  }

  Data& stroke(const std::vector<scene::Point>& points, const scene::Pen& pen) {
    Data line{{"wayPoints", each(points, place_of)}};
    if (plane_ != Plane::lines) line["target"] = layer();
    if (!pen.colour.empty()) line.update({{"color", ink(pen.colour)}, {"thickness", rounded(pen.width * cell_pixels)}});
    if (!pen.fill.empty()) line["fill"] = ink(pen.fill);
    return push("lines", std::move(line));
  }

  Data& overlay(scene::Point centre, double width, double height) {
    Data part{{"center", place_of(centre)}, {"width", rounded(width)}, {"height", rounded(height)}};
    if (plane_ != Plane::shading && plane_ < Plane::marks) part["target"] = layer();
    return push(plane_ == Plane::shading ? "underlays" : "overlays", std::move(part));
  }

  void add(const scene::Polyline& line) { stroke(line.points, line.pen); }

  // SudokuPad draws a border within the size, and ours lies astride it.
  void add(const scene::Box& box) {
    const double border = box.pen.colour.empty() ? 0 : box.pen.width;
    Data& part = overlay(box.centre, box.width + border, box.height + border);
    if (border > 0) part.update({{"borderColor", ink(box.pen.colour)}, {"borderSize", rounded(border * cell_pixels)}});
    if (!box.pen.fill.empty()) part["backgroundColor"] = fill(box.pen.fill);
    if (box.rounded) part["rounded"] = true;
    if (box.angle != 0) part["angle"] = box.angle;
  }

  void add(const scene::Text& text) {
    Data& part = overlay(text.at, 0, 0);
    part.update({{"text", text.text},
                 {"fontSize", rounded(font_pixels(text))},
                 {"color", ink(text.colour)},
                 {"textStroke", text.halo ? "#FFFFFF" : "none"}});
    if (text.from_left) part["textAnchor"] = "start";
    if (text.angle != 0) part["angle"] = text.angle;
  }

  // Without `unique`, SudokuPad guesses from the rule text that it is a killer cage.
  void add(const scene::Outline& outline) {
    if (is_cage(outline)) {
      push("cages", {{"cells", indexes_of(outline.cells)}, {"outlineC", ink(outline.pen.colour)}, {"unique", false}});
      return;
    }
    for (const auto& loop : scene::trace_border(outline.cells, outline.inset))
      stroke(loop, outline.pen).update({{"stroke-dasharray", "5 3"}, {"stroke-linecap", "butt"}});
  }

  Data& data_;
  Plane plane_ = Plane::marks;
  bool is_unstated_ = false;
};

// A player's cell holds one character, and SudokuPad compares it in lower case. Other digits take letters in turn, and
// then the numerals that are no digit.
std::map<int, char> characters_of(const Domain& digits) {
  std::string spare = "abcdefghijklmnopqrstuvwxyz";
  for (const int numeral : Domain::range(0, 9) - digits) spare += static_cast<char>('0' + numeral);
  std::map<int, char> characters;
  std::size_t used = 0;
  for (const int digit : digits) {
    const bool is_numeral = digit >= 0 && digit <= 9;
    if (!is_numeral && used == spare.size()) {
      throw InputError(fmt::format("a player can type 36 different digits in SudokuPad, not {}", digits.size()),
                       "publish a picture with 'satoku render'");
    }
    characters[digit] = is_numeral ? static_cast<char>('0' + digit) : spare[used++];
  }
  return characters;
}

// In the solution, a dot asks for an empty cell and a question mark takes anything.
char entry_of(const Content& content, const std::map<int, char>& characters, Cell cell) {
  const auto character = characters.find(entry_at(content.solution, cell));
  return content.doubled.contains(cell) ? '?' : character == characters.end() ? '.' : character->second;
}

std::string rules_for_entry(const Content& content, const std::map<int, char>& characters) {
  std::string rules = content.rules;
  std::vector<std::string> letters;
  for (const auto& [digit, character] : characters) {
    if (digit < 0 || digit > 9)
      letters.push_back(fmt::format("{} as {:c}", digit, character >= 'a' ? character - 'a' + 'A' : character));
  }
  if (!letters.empty())
    rules += fmt::format("\n\nEnter {}. The / key switches between digits and letters.", fmt::join(letters, ", "));
  if (!content.doubled.empty()) rules += "\n\nIn a cell with two digits, enter both as pencil marks.";
  return rules;
}

Data metadata_of(const Content& content, const std::map<int, char>& characters) {
  const Geometry& geometry = content.puzzle.geometry;
  Data metadata = chess_flags(content.scene);
  metadata.update({{"title", content.scene.title},
                   {"author", content.scene.author},
                   {"rules", rules_for_entry(content, characters)}});
  if (content.solution.empty()) return metadata;
  std::string solution(static_cast<std::size_t>(geometry.height * geometry.width), '.');
  for (const Cell cell : geometry.cells())
    solution[(cell.row - 1) * geometry.width + cell.column - 1] = entry_of(content, characters, cell);
  metadata["solution"] = solution;
  return metadata;
}

// SudokuPad expects 1 to N in its own rows, columns and regions, so on any other board the houses are cages.
void add_houses(Data& data, const Content& content) {
  const Geometry& geometry = content.puzzle.geometry;
  const auto add_hidden = [&](const Cells& cells) -> Data& {
    return data["cages"].emplace_back(Data{{"cells", indexes_of(cells)}, {"unique", true}, {"hidden", true}});
  };
  // Its rows and columns only reach as far as the cages do.
  data["cages"].push_back(
      {{"cells", indexes_of({{1, 1}, {geometry.height, geometry.width}})}, {"unique", false}, {"hidden", true}});
  if (!is_sudoku(geometry)) {
    data["metadata"]["norowcol"] = true;
    for (const Cells& row : geometry.rows) add_hidden(row)["type"] = "rowcol";
    for (const Cells& column : geometry.columns) add_hidden(column)["type"] = "rowcol";
  }
  for (const Cells& box : geometry.boxes) {
    if (geometry.digits == Domain::range(1, static_cast<int>(box.size())) && box.size() < geometry.cells().size() &&
        !geometry.may_be_empty) {
      data["regions"].push_back(indexes_of(box));
    } else {
      data["cages"].push_back({{"cells", indexes_of(box)}, {"unique", true}, {"style", "box"}, {"type", "region"}});
    }
  }
  for (const scene::Exhibit& exhibit : content.scene.exhibits) {
    if (exhibit.clue != nullptr) std::ranges::for_each(distinct_groups(geometry, *exhibit.clue), add_hidden);
  }
}

// The places in the board's rectangle that have no cell.
Cells gaps_in(const Geometry& geometry) {
  Cells gaps = Geometry::rectangle(geometry.height, geometry.width, geometry.digits).cells();
  std::erase_if(gaps, [&](Cell cell) { return geometry.contains(cell); });
  return gaps;
}

// SudokuPad rules the whole rectangle, and outlines the boxes. Where that is not our grid, ours goes on top.
void add_grid(Painter& painter, const Content& content) {
  const Geometry& geometry = content.puzzle.geometry;
  const Cells gaps = gaps_in(geometry);
  const bool tiled =
      std::ranges::all_of(geometry.cells(), [&](Cell cell) { return geometry.locate(cell).has_value(); });
  for (const Cell gap : gaps) painter.draw({scene::Box{centre(gap), 1.04, 1.04, {.fill = scene::white}}, Plane::grid});
  for (const scene::Shape& shape : content.scene.shapes) {
    if (shape.exhibit || shape.plane == Plane::fog) continue;
    if (!gaps.empty()) {
      painter.draw({shape.figure, Plane::marks});
    } else if (!tiled && std::holds_alternative<scene::Polyline>(shape.figure)) {
      painter.draw(shape);
    }
  }
}

void add_fog_keys(Data& data, const Content& content, const std::map<int, char>& characters) {
  const Geometry& geometry = content.puzzle.geometry;
  auto [lit, reveals] = *content.puzzle.shown.fog;
  for (const Reveal& reveal : reveals.value_or(std::vector<Reveal>())) {
    for (const Cell cell : content.solution.empty() ? std::set<Cell>() : reveal.trigger) {
      if (const char entry = entry_of(content, characters, cell); entry != '.' && entry != '?') continue;
      throw InputError(fmt::format("`reveal:` waits for {}, which has no one digit to enter", to_string(cell)),
                       "let another cell clear that fog");
    }
  }
  // Some versions take an empty list for the usual rule, so fog that never clears gets a trigger that adds no light.
  if (reveals && reveals->empty()) reveals->push_back({{geometry.cells().front()}, lit});
  if (reveals) data["triggereffect"] = fog_triggers(*reveals);
  // SudokuPad has fog on holes too, where an outside clue may stand.
  const auto is_outside = [](const Clue& clue) { return clue.step != Step{}; };
  if (std::ranges::any_of(content.puzzle.clues, is_outside))
    std::ranges::copy(gaps_in(geometry), std::inserter(lit, lit.end()));
  data["foglight"] = indexes_of({lit.begin(), lit.end()});
}

// SudokuPad saves a player's progress under it, and makes one up only for f-puzzles data.
std::string id_of(const Data& data) {
  const boost::uuids::name_generator_sha1 digest(boost::uuids::ns::url());
  return "satoku-" + boost::uuids::to_string(digest(data.dump(-1, ' ', false, Data::error_handler_t::replace)));
}

// It needs no definition and no unknown, and so gives none of the setter's source away.
bool stands_alone(const Clue& clue) {
  Clue on_digits{.rule = clue.rule, .groups = clue.groups, .drawings = clue.drawings};
  const auto names_unknown = [](const Argument& argument) { return std::holds_alternative<Cell>(argument); };
  return is_plain(on_digits) && (!clue.layer || std::ranges::count(all_layers(), clue.layer) > 0) &&
         clue.origin != Origin::library && clue.rule->look.form != Form::hidden &&
         std::ranges::none_of(clue.arguments, names_unknown) && std::ranges::all_of(clue.parts, stands_alone);
}

void add_statements(Written& written, const Puzzle& puzzle) {
  Puzzle carried{{.geometry = puzzle.geometry}, {.fog = puzzle.shown.fog}};
  for (const Clue& clue : puzzle.clues) {
    written.stated.push_back(stands_alone(clue));
    if (written.stated.back()) carried.clues.push_back(clue);
  }
  carried.open.parts = puzzle.open.parts;
  for (OpenPart& part : carried.open.parts) part.has_stub = false;  // no definition is carried
  const bool whole = carried.clues.size() == puzzle.clues.size() && puzzle.unknowns.empty();
  written.data["satoku"] = {{"puzzle", write_puzzle(carried)}, {"whole", whole}};
}

}  // namespace

Written write_scl(const Content& content) {
  const Geometry& geometry = content.puzzle.geometry;
  const std::map<int, char> characters = characters_of(geometry.digits);
  const Data row = std::vector<Data>(static_cast<std::size_t>(geometry.width), Data::object());
  Written written{"scl",
                  {{"cells", std::vector<Data>(static_cast<std::size_t>(geometry.height), row)},
                   {"regions", Data::array()},
                   {"metadata", metadata_of(content, characters)}}};
  Data& data = written.data;
  add_houses(data, content);
  add_statements(written, content.puzzle);
  if (content.puzzle.shown.fog) add_fog_keys(data, content, characters);
  if (!Domain::range(0, 9).includes(geometry.digits)) written.query = "?setting-toolletter=1";  // it is off by default

  Painter painter(data);
  add_grid(painter, content);
  for (const scene::Shape& shape : content.scene.shapes) {
    if (!shape.exhibit) continue;
    const scene::Exhibit& exhibit = content.scene.exhibits[*shape.exhibit];
    const auto digit = exhibit.customary && exhibit.clue != nullptr ? given_digit(*exhibit.clue) : std::nullopt;
    if (!digit || !characters.contains(*digit)) {
      painter.draw(shape, !exhibit.origin || !written.stated[*exhibit.origin]);
      continue;
    }
    const Cell cell = exhibit.clue->groups.front().front();
    data["cells"][cell.row - 1][cell.column - 1]["value"] = std::string{characters.at(*digit)};
  }
  data["id"] = id_of(data);
  return written;
}

}  // namespace satoku::link
