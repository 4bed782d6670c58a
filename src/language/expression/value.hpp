// What an expression stands for while it is expanded. Its shape is known then, and its content may be terms.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/term.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

class Network;
struct List;

struct Value {
  enum class Kind {
    nothing,  // such as xs[0]: never defined, and usable as any other kind
    number,
    truth,
    cell,       // of the grid, or an entry of an unknown
    direction,  // `term` is its position in `directions`
    text,
    list,
  };

  Kind kind = Kind::nothing;
  Term term;
  Expr defined = false;  // no index is out of range and no divisor is 0; the items of a list answer for themselves
  Cell cell;
  const std::string* text = nullptr;  // also the spelling of a number; it belongs to the puzzle or the board

  // The items of a list. Any other kind has them if it came alone in a clue, which cannot tell r1c1 from [r1c1].
  std::shared_ptr<const List> list;

  // A cell or a direction that the solution chooses is the `term`th of these, from 1.
  std::shared_ptr<const List> options;
};

using Values = std::vector<Value>;

// How much of a list a function needs. Each is dearer than the one before.
enum class View {
  set,  // in any order, and an item may come more often than it should: enough for `all`
  bag,  // in any order: enough for `sum`
  sequence,
};

// Only the items whose `kept` holds are in the list.
struct List {
  enum class MadeOf { cells, pieces, borders };

  Values items;
  Exprs kept;
  bool packed = false;  // no kept item comes after one that is left out
  int sheet = 0;        // of the unknown whose entries these are

  // Unless this is the sequence, `refine` gives the same list in any dearer view. Read it by Expansion::items.
  View view = View::sequence;
  std::function<Value(View)> refine;
  mutable std::map<View, std::shared_ptr<const List>> refined;

  std::shared_ptr<const Network> network;  // the path, the loop or the regions that it lists
  MadeOf made_of = MadeOf::cells;

  int depth = 1;
  mutable int identity = 0;  // shared by the lists of equal content, once one has been the argument of a call

  void add(Value item, Expr is_kept) {
    items.push_back(std::move(item));
    kept.push_back(is_kept);
  }
};

// Its value alone does not give its spelling: 05, or a choice among such, whose `text` is empty.
inline bool has_leading_zero(const Value& value) {
  return value.kind == Value::Kind::number && value.text != nullptr &&
         (value.text->empty() || (value.text->size() > 1 && value.text->front() == '0'));
}

inline Value number_value(Term term, Expr defined = true) { return {Value::Kind::number, term, defined}; }
inline Value truth_value(Expr holds) { return {Value::Kind::truth, holds.term(), true}; }
inline Value cell_value(Cell cell) { return {Value::Kind::cell, 0, true, cell}; }
inline Value direction_value(int position) { return {Value::Kind::direction, position, true}; }
inline Value text_value(const std::string& text) { return {Value::Kind::text, 0, true, {}, &text}; }

}  // namespace satoku
