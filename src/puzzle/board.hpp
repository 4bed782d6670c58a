// A puzzle's model: a variable for each cell and unknown, the houses, and the statement that each clue makes.
#pragma once

#include <any>
#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <unordered_map>
#include <vector>

#include "encodings/model/model.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// A board can have a switch for each clue, and for each house, so that one model stands for the puzzle with any of them
// deleted. The switches are 0/1 helpers that follow the puzzle's own variables. Each guards its statement, so presolve
// derives nothing from that one. A house that is off lets its digits repeat, and is otherwise still there: a rule about
// boxes, such as region-sum, means what it did.
enum class Switched { nothing, clues, clues_and_houses };

// The values differ, except that with `may_be_empty` any number of them may be empty_value.
Expr without_repeats(const Terms& values, bool may_be_empty);

class Board {
 public:
  // Declares the cells in reading order, the unknowns and then any switches, which fixes the layout of an Assignment
  // and the DIMACS numbering. Requires the houses, but no clue yet. The puzzle must outlive the board.
  explicit Board(const Meaning& puzzle, std::stop_token stop = {}, Switched switched = Switched::nothing);

  const Meaning& puzzle() const { return puzzle_; }
  const Geometry& geometry() const { return puzzle_.geometry; }
  Model& model() { return model_; }
  const Model& model() const { return model_; }

  std::size_t index_of(Cell cell) const;  // in an Assignment
  Term digit(Cell cell) const;
  Terms digits(const Cells& cells) const;
  Terms values(const Layer& layer, const Cells& cells);

  // Only a variable has a literal for each value. These declare a helper that equals the argument, and give its index.
  std::size_t mirror(Term term);
  std::size_t mirror(Expr statement);

  // Throws InputError at the clue's place, also for a clue that is too large.
  Expr statement(const Clue& clue);
  const Exprs& statements();  // of all the puzzle's clues, built once
  void require_clues();

  const Terms& switches() const { return switches_; }  // of the clues, then of the houses
  std::size_t first_switch() const;                    // among the variables; without any, their number

  // The clue's switch is on, or the board has no switches. A rule that reads the puzzle's other clues must ask this.
  // Requires one of the puzzle's clues, not a part of one.
  Expr is_present(const Clue& clue) const;

  // Those whose values differ in every solution, which is none if they have switches or if cells may stay empty. A rule
  // may reason from no others.
  const std::vector<House>& certain_houses() const { return certain_houses_; }

  // Where the rule language keeps what it has expanded on this board.
  std::any& memo() { return memo_; }

  // Once this has a map, the rule language adds what the setter calls a node: "arm(r2c2, up)".
  std::optional<std::unordered_map<const Node*, std::string>> names;

 private:
  const Meaning& puzzle_;
  Model model_;
  std::vector<std::size_t> first_of_sheet_;
  Exprs statements_;
  Terms switches_;
  std::vector<House> certain_houses_;
  std::any memo_;
};

}  // namespace satoku
