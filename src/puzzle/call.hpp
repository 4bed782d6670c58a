// One use of a rule: what Rule::build receives. It comes from a clue, or from arbitrary terms in place of the clue's
// numbers and cells. A rule that asks only for values(), term() and total() works with both.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/total.hpp"

namespace satoku {

class Call {
 public:
  // An Argument whose numbers may depend on the solution.
  using Operand = std::variant<std::monostate, Term, Domain, Terms, std::string, Domain*>;

  // Requires a clue that passes `validate` and outlives the call. May throw InputError, as its layer does.
  Call(Board& board, const Clue& clue);
  // Throws InputError if the number of operands or of values does not suit the rule, which must outlive the call.
  Call(Board& board, const Rule& rule, std::vector<Operand> operands, std::vector<Terms> groups);

  // Without a list as yet: see `on`. Throws InputError if the number of operands does not suit the rule.
  Call(Board& board, const Rule& rule, std::vector<Operand> operands, const Layer* layer);

  // The same call on another list, of any length.
  Call on(const Cells& cells) const;
  Call on(Terms values) const;

  // The path, the loop or the regions that a clue of a built-in rule names in place of cells; otherwise null.
  const NamedDrawing* drawing() const;

  // Says which cells the values belong to, for a rule that asks.
  void locate(std::vector<Cells> groups, Step step, const Layer* layer);

  // The rule holds, and the layer has every value that the rule reads. Tells the model what this implies.
  Expr statement() const;
  Expr implied() const;         // true, unless the rule declares more
  Expr values_defined() const;  // those read so far

  Board& board() const { return *board_; }
  const Geometry& geometry() const { return board_->geometry(); }
  const Rule& rule() const { return *rule_; }
  const Clue* clue() const { return clue_; }  // null for a call in an expression

  // The values of the clue's cells on its layer: all in one list, or group by group.
  const Terms& values() const { return values_; }
  const std::vector<Terms>& value_groups() const { return value_groups_; }

  // These throw InputError for a call that has only values.
  bool has_cells() const { return cell_groups_.has_value(); }
  Cells cells() const;
  const std::vector<Cells>& cell_groups() const;
  Step step() const;

  // The clues inside a block or after a prefix, and the statements that they make.
  std::span<const Clue> part_clues() const { return parts_; }
  Exprs parts() const;

  // The clue's layer (null: the digits), what its values are called, and its value for any other cells.
  const Layer* layer() const { return layer_; }
  std::string plural() const { return layer_ == nullptr ? "digits" : layer_->plural(); }
  Term value(Cell cell) const;
  Terms values(const Cells& cells) const;

  // By the index of the rule's parameter. They throw InputError if the operand is of another kind, or if it depends on
  // the solution and a plain number is asked for.
  bool has(std::size_t index) const;
  Term term(std::size_t index) const;
  Terms terms(std::size_t index) const;
  Total total(std::size_t index) const;
  int number(std::size_t index) const;
  std::vector<int> numbers(std::size_t index) const;
  std::string text(std::size_t index) const;

 private:
  void add_group(Terms group);
  int constant(Term operand, std::size_t index) const;
  InputError misfit(std::size_t index, const std::string& wanted) const;
  InputError needs_cells() const;

  Board* board_;
  const Rule* rule_;
  const Clue* clue_ = nullptr;
  const Layer* layer_ = nullptr;
  std::vector<Operand> operands_;
  std::optional<std::vector<Cells>> cell_groups_;
  Step step_;
  std::span<const Clue> parts_;
  std::vector<Terms> value_groups_;
  Terms values_;
  mutable Exprs defined_;
};

}  // namespace satoku
