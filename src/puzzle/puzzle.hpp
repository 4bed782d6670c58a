// A puzzle as its setter wrote it: plain data, from which a Board builds the model.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/artwork.hpp"
#include "puzzle/error.hpp"
#include "puzzle/fog.hpp"
#include "puzzle/geometry.hpp"
#include "puzzle/open_parts.hpp"
#include "puzzle/rule.hpp"

namespace satoku {

// Digits that no `int` stands for, such as 05.
struct Numeral {
  std::string digits;

  friend bool operator==(const Numeral&, const Numeral&) = default;
};

// A `?`: a value for the generator to choose, or for `candidates` to list.
struct Open {
  Place place;
  std::vector<int> before;  // the other numbers of its list, as in `quadruple 1 ? 3`
  std::vector<int> after;
  Domain* compared = nullptr;  // makes it a total that matches nothing, and gathers here what it is compared with

  InputError refusal() const {
    return {place, "this value is left open",
            "write the value; 'satoku candidates' lists those that fit, and 'satoku generate' fills each '?'"};
  }
  friend bool operator==(const Open& a, const Open& b) { return a.before == b.before && a.after == b.after; }
};

// By Parameter::Kind: nothing for an optional one left out, a number, a total, numbers, and a numeral or text.
// A setter's rule takes any of these: a number, a Numeral, a choice, a text, or the Cell of an unknown.
using Argument = std::variant<std::monostate, int, Domain, std::vector<int>, std::string, Numeral, Cell, Open>;

// A path, a loop or regions, which a clue names in the place of cells.
struct NamedDrawing {
  int sheet = 0;
  std::size_t group = 0;
  std::size_t position = 0;  // among all that the group names
};

// Where a clue or an unknown is declared. The place of a clue from elsewhere is that of its `include`.
enum class Origin { puzzle, included_file, library };

// One statement that can be kept or dropped on its own. Each given digit is a clue.
struct Clue {
  std::shared_ptr<const Rule> rule;
  std::vector<Argument> arguments;     // one for each parameter; for a setter's rule, as many as are written
  std::vector<Cells> groups;           // one, unless the shape takes no cells or is `groups`; a ray is spelt out
  Step step;                           // the direction of a `diagonal` or a `line`
  std::shared_ptr<const Layer> layer;  // null: the digits
  Place place;
  std::string text;         // as written, for quoting; of a block, only its first line
  std::vector<Clue> parts;  // the clues of a `block`, or the one of a `prefix`
  Origin origin = Origin::puzzle;
  int last_line = 0;  // of a statement that takes several
  std::optional<Style> style;
  bool is_part = false;                // of a clue that names several cells: see language/parts.hpp
  bool is_pencil_mark = false;         // the candidates that a typed grid lists for a cell
  std::vector<NamedDrawing> drawings;  // in their order. A built-in rule takes one, and then its group is empty.
  bool is_as_written = false;          // the setter has said that it has no slip
  std::string remark;                  // for a comment above it, if the puzzle is written afresh
  bool is_muted = false;               // it says nothing, but a rule that reads other clues still finds it
};

Cells cells_named(const Clue& clue);   // by a clue and its parts, in their order
Cells board_cells(const Clue& clue);   // the same, without the entries of unknowns
bool names_unknown(const Clue& clue);  // in its own groups

// The cells and the drawings of a group, as written.
using GroupItem = std::variant<Cell, NamedDrawing>;
std::vector<GroupItem> items_of(const Clue& clue, std::size_t group);

// Of a clue that gives a cell of the grid a digit, or a choice of them. Otherwise null.
const Domain* given_digits(const Clue& clue);

// What an expression names. None of it need hold, so it is only ever drawn.
struct Mentions {
  std::vector<Clue> calls;  // `cage(5, [r1c1, r1c2])`, as the clue that says the same
  Cells cells;              // the other cells that it spells out, except those of a Figure
};

// A definition without parameters, which is drawn if it turns out to be a cell, a list of cells or a list of those.
struct Figure {
  std::string name;
  Look look;
  // Empty if it is anything else. Without a solution, also empty if it depends on one. May throw InputError.
  std::function<std::vector<Cells>(Board&, const Assignment* solution)> cells;
};

// Values to find besides the digits: one, a rectangle of them, or one for each of some edges.
struct Unknown {
  enum class Form { scalar, array, per_cell, per_edge, path, loop, regions };
  enum class Moves { orthogonal, kings, borders };

  std::string name;
  Form form = Form::scalar;
  int height = 1;
  int width = 1;
  Domain domain;
  bool helper = false;  // must exist, but never makes a second solution
  Origin origin = Origin::puzzle;
  Look look;            // in a solution
  std::string article;  // as of a Layer

  // From `per_edge` on there is one row of entries, one for each of these in ascending order. A pair of cells is in
  // reading order, except that a path has both. Along borders they are corners, each named after the cell below it and
  // to its right. A cell paired with itself says that `partial` regions cover it.
  std::vector<std::pair<Cell, Cell>> edges;
  Moves moves = Moves::orthogonal;
  bool several = false;  // any number of pieces, as regions always are
  bool partial = false;
  std::optional<Cell> from;
  std::optional<Cell> to;

  bool is_drawn() const { return form >= Form::path; }            // see drawn_unknowns.hpp
  std::optional<std::size_t> edge_between(Cell a, Cell b) const;  // its index in `edges`
};

class Program;

// All that decides which grids are solutions. Solving sees no more.
struct Meaning {
  Geometry geometry = Geometry::standard(9);
  std::vector<Unknown> unknowns;
  std::vector<Clue> clues;
  std::vector<std::shared_ptr<const Layer>> layers;    // all that its clues may name, built-in ones included
  std::vector<std::shared_ptr<const Rule>> own_rules;  // the definitions, and the built-in rules that `draw` changed
  std::shared_ptr<const Program> program;              // the definitions, for a further expression; may be null

  const Unknown& unknown(int sheet) const { return unknowns.at(static_cast<std::size_t>(sheet) - 1); }
  const Domain& values_of(Cell cell) const { return cell.sheet == 0 ? geometry.digits : unknown(cell.sheet).domain; }

  // Of an unknown that has edges. Only these two know where the entry of an edge lies on its sheet.
  std::optional<Cell> entry_between(int sheet, Cell a, Cell b) const;
  std::pair<Cell, Cell> edge_of(Cell entry) const;

  // "r4c7", "A", "X[3]", "X[2,5]" or "shaded[r4c7]"
  std::string name_of(Cell cell) const;
  std::vector<std::string> names_in(const Clue& clue, std::size_t group) const;

  // As a player reads it: "15", "10|15", "1 2 2", "05", "A", "?", or a text without its quotes.
  std::string spell(const Argument& argument) const;

  // The cells of the grid (sheet 0) or the entries of an unknown, in reading order.
  Cells entries(int sheet) const;
  Cells entries() const;  // of every sheet in turn: the layout of an Assignment
};

// An `include NAME`, a `define` or a `draw`, for a legend to quote and for a file that is written afresh.
struct Declaration {
  enum class Kind { include, define, draw };

  Kind kind;
  std::string name;  // of the library, or of the rule as a clue spells it
  std::string text;  // on one line

  Cells cells;                  // that a definition spells out
  bool has_parameters = false;  // definitions may share a name
  // A library that has sentences for players, or that is a part of another.
  bool goes_without_saying = false;
};

// What a player or a reader is shown besides the clues.
struct Presentation {
  std::string title;
  std::string author;
  std::string rules;  // prose
  std::optional<Fog> fog;
  std::vector<Cells> solution_code;  // the rows and columns whose digits make the code
  std::vector<Figure> figures;
  std::vector<Artwork> artwork;
  std::vector<Declaration> declarations;  // those of included files too, but none from within a library
};

struct Puzzle : Meaning {
  Presentation shown;
  Openness open;
};

}  // namespace satoku
