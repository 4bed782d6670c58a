// The expansion of a clue on a Board: how one kind of value stands for another, and the limit on the work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <unordered_map>
#include <vector>

#include "encodings/hash.hpp"
#include "encodings/model/sequences.hpp"
#include "language/expression/value.hpp"
#include "puzzle/board.hpp"

namespace satoku {

// The functions throw InputError, without a place, for a value of the wrong kind.
class Expansion {
 public:
  // A cell of the grid stands for its value on `layer`, or for its digit if that is null.
  Expansion(Board& board, const Layer* layer);

  Board& board() const { return board_; }
  const Geometry& geometry() const { return board_.geometry(); }
  const Layer* layer() const { return layer_; }

  // Throws InputError past the limit, and Interrupted after a stop.
  void spend(std::uint64_t steps = 1);

  Value number(const Value& value);
  Expr truth(const Value& value);  // false where it is undefined
  int constant(const Value& value, const char* what);
  Value on_layer(const Layer& layer, Cell cell);

  static const List& items(const Value& value, View view = View::sequence);
  static Value in_view(Value value, View view);  // whose `list` is those items
  // The items as numbers. Narrows `defined` to where the list and every kept item are.
  Selected numbers(const Value& value, Expr& defined, View view = View::sequence);

  Value list(Values items);
  Value list(List contents, Expr defined = true);
  Value cells(const Cells& cells);
  Value also_list(Value value, Values items);

  // The option that `index` names, from 1; undefined if it names none.
  Value choose(Term index, const Values& options);
  // The same, for an index that is known to name one wherever the result matters.
  Value select(Term index, const Values& options);

  // Applies `function` to a cell of the grid or a direction, or to each that the solution may choose.
  Value at_cell(const Value& value, const std::function<Value(Cell)>& function);
  Value at_cells(const Value& first, const Value& second, const std::function<Value(Cell, Cell)>& function);
  Value in_direction(const Value& value, const std::function<Value(Step)>& function);

  Value place_number(const Value& cell);  // in reading order, from 0

  // For List::refine: `work` runs on this board and layer, when this expansion may be gone.
  std::function<Value(View)> later(std::function<Value(Expansion&, View)> work) const;

  // A copy that lives as long as the board, for a Value to point at.
  const std::string& keep(const std::string& text) { return *memo_->texts.insert(text).first; }

  // The result of `compute`, which runs once on this board for one callee and the same arguments.
  Value remembered(const void* callee, const Values& arguments, const std::function<Value()>& compute);

  // What a comparison has met on this board: a cell and itself, or two cells that may hold one digit.
  struct Meetings {
    bool same_place = false;
    bool same_digit = false;
  };
  Meetings& meetings(const void* comparison) { return memo_->meetings[comparison]; }

 private:
  using Key = std::vector<std::int64_t>;
  struct Memo {
    std::uint64_t steps = 0;
    std::set<std::string> texts;
    std::unordered_map<Key, Value, SequenceHash> results;
    std::unordered_map<Key, int, SequenceHash> list_identities;
    std::unordered_map<const void*, Meetings> meetings;
  };

  Value spread(const Value& value, const std::function<Value(const Value&)>& function);
  Value select_list(Term index, const Values& options);
  void append_key(const Value& value, Key& key);
  int identity_of(const List& list);

  Board& board_;
  const Layer* layer_;
  Memo* memo_;
};

// A number that keeps its spelling. One that is too large is text, with a `term` of 1, which look_and_say can still
// use.
Value numeral_value(const std::string& spelling);

// `value`, defined only where `condition` holds as well.
Value provided(Value value, Expr condition);

// "expected a list, but this is a number"
InputError wrong_kind(const std::string& wanted, const Value& value, const std::string& remedy);

}  // namespace satoku
