// The shape of a rule and of a layer. Each is declared once; the parser, the help and the reference read that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "encodings/model/term.hpp"
#include "puzzle/geometry.hpp"
#include "puzzle/look.hpp"

namespace satoku {

class Board;
class Call;
class Evaluator;
class Network;
struct Meaning;
struct Mentions;
struct Selected;

// Gives every cell a value. Rules apply to values, so every rule works on every layer.
struct Layer {
  std::string name;    // "row-cycle"
  std::string noun;    // for one of its values: "column order"
  std::string symbol;  // the same in a formula, as in "column_order(r1c8)"; may be empty
  std::string help;
  std::function<Term(Board&, Cell)> value;  // may throw InputError

  // For a layer that can lack a value. A clue that reads a missing one is false.
  std::function<Expr(Board&, Cell)> defined;

  std::string article;  // "a", if its name is a noun for a marked cell, as "doubler" is and "shaded" is not

  std::string plural() const { return noun + 's'; }
};

// What a clue says between the rule's name and its cells.
struct Parameter {
  enum class Kind {
    number,   // 5
    total,    // 15, 10|15 or 10..15
    numbers,  // 1 2 2: every number up to the first cell
    numeral,  // 05: decimal digits whose spelling matters
    text,     // a word, or anything within quotes
  };

  Kind kind;
  std::string name;  // "TOTAL"
  bool optional = false;
  bool holds_values = false;  // its numbers are values that the clue's cells may hold, and no sums or counts

  // For a numeral or a text with a form of its own. Throws InputError, which needs no place.
  std::function<void(const std::string&)> validate;

  // For a number, on cells with these values. The rule refuses any other, or takes it like the one after the largest.
  std::function<Domain(const Terms&)> range;
};

// How a clue names its cells.
enum class Shape {
  none,      // the rule is about the whole grid
  set,       // cells, none of them twice
  list,      // cells in order, perhaps with repeats
  groups,    // lists, with / between them
  diagonal,  // the first cell inside the grid, and a diagonal direction
  line,      // the first cell inside the grid, and the direction of its row or column
  block,     // no cells, but clues on the lines up to `end`
  prefix,    // no cells, but one clue on the same line
};

// What a rule makes of its list of cells. Every rule works on a list that the solution chooses, and these only make it
// cheaper: see chosen_lists.hpp.
struct ListTraits {
  bool any_order = false;                  // of the cells
  bool distinct = false;                   // it holds only of values that differ
  std::optional<int> neutral;              // a value that changes nothing when it joins the list
  std::function<int(const Call&)> window;  // it holds just when it holds of every stretch of up to so many cells

  // The same statement about the values that are kept, or about a line in one piece.
  std::function<Expr(const Call&, const Selected&)> selected;
  std::function<Expr(const Call&, const Network&)> along;

  // That it holds of the values that are kept, if they differ and are as many as the rule takes.
  std::function<Expr(const Selected&)> of_set;

  // That it holds of the values from some start and one way round, if that is quicker said than tried.
  std::function<Expr(const Call&)> round;
};

// One of the things that a `require` asks for, such as one item of an `all`.
struct Demand {
  Expr holds;
  std::string expression;  // with the item in place of the loop's variable
  std::string gist;        // the same for a reader, with only the ends of a long list
  std::string rule;        // if it is a call of a definition or a rule, the name that a clue would have
  Cells cells;             // that it spells out
  std::size_t item = 0;    // its number, which is the same on every board
  bool is_of_loop = false;
};

struct Rule {
  enum class Kind { built_in, definition, requirement };  // each `require` has a rule to itself

  std::string name;  // "little-killer"
  // What a player calls one clue, if its name with spaces will not do. {} is where " cage", " line" or " clue" may go.
  std::string noun;
  std::vector<Parameter> parameters;
  Shape shape = Shape::list;
  int min_cells = 1;     // 0: the cells may be left out
  int max_cells = 0;     // 0: any number
  bool assigns = false;  // its one total follows its one cell, as in r1c1=5, and a line may hold many such clues
  ListTraits traits;
  std::string help;
  std::string example;  // a whole clue, valid on a 9x9 grid
  Look look;

  // The statement that a clue makes. May throw InputError, which needs no place.
  std::function<Expr(const Call&)> build;

  // What follows from that statement and is worth telling the solver. It is no part of the meaning, so neither `check`
  // nor a certificate depends on it, and a later release may change it.
  std::function<Expr(const Call&)> implied;

  // For a clue that a grid breaks, what is there instead: "orders 2+5 = 7, not 8". The default lists the values.
  std::function<std::string(const Call&, const Evaluator&)> finding;

  // For a rule of the setter's, what its expression names besides the cells of a clue.
  std::function<Mentions(const Meaning&)> mentions;
  Cells spelt_cells;  // all that the expression itself spells out, in its order

  // For a `require`: together they say what it does. Or only one of them. Requires that it expands without an error.
  std::function<std::vector<Demand>(Board&, std::optional<std::size_t> item)> demands;

  std::string expression;  // of a `require`, as written

  // For a definition that only says something of each of its cells: how many numbers come before those.
  std::optional<std::size_t> numbers_before_each_cell;

  Kind kind = Kind::built_in;

  // A setter's rule may have the name of one of ours, so ask these, and never `name` alone.
  bool is_built_in() const { return kind == Kind::built_in; }
  bool is(std::string_view built_in) const { return is_built_in() && name == built_in; }
};

}  // namespace satoku
