// One ISS constraint as it is being read: its arguments, taken from left to right, and the clues that come of them.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/clue_maker.hpp"
#include "formats/iss/layout.hpp"
#include "formats/iss/syntax.hpp"
#include "formats/iss/types.hpp"

namespace satoku::iss {

// What all constraints of a puzzle share.
struct Import {
  const Puzzle& puzzle;
  Layout& layout;
  std::map<std::pair<const Node*, int>, std::string> spellings;  // of tables and automata, which Replicate repeats
  std::size_t bytes = 0;                                         // a rough size of all that has been made
};

// The constraints that stand side by side in one block.
struct Scope {
  // Replicate moves each cell as `origin` moves to `target`.
  struct Shift {
    Cell origin;
    Cell target;
  };

  std::vector<Shift> shifts;  // outermost first
  bool in_or = false;
  std::map<std::string, std::string> slots;
};

class Constraint {
 public:
  Constraint(Import& import, Scope& scope, const Node& node, Clues& clues);

  // Adds the node's clues. Returns false if the node is only an empty list, which is no branch of an Or.
  bool read();

  Import& import() const { return *import_; }
  const Scope& scope() const { return *scope_; }
  const Node& node() const { return *node_; }
  Layout& layout() const { return import_->layout; }
  const Geometry& geometry() const { return import_->puzzle.geometry; }
  std::string_view rule() const { return node_->type->rule; }

  // The arguments that are still to be taken. All that take one throw InputError if it is missing or malformed.
  Tokens rest() const { return rest_; }
  Token take(std::string_view what);
  Tokens take_rest() { return std::exchange(rest_, {}); }
  int take_number(std::string_view what) { return number(take(what), what); }
  Cells take_cells() { return cells(take_rest()); }

  int number(Token token, std::string_view what) const;
  std::vector<int> numbers(Tokens tokens, std::string_view what) const;
  Cell cell(Token token) const;  // where Replicate has moved it
  Cells cells(Tokens tokens) const;
  std::vector<Cells> segments(Tokens tokens) const;  // with - between them; some may be empty

  // For a node that lists several constraints: the next clues are placed at `part`, and quote it after `head`.
  void focus(std::string_view head, Tokens part);
  void declare_empty() { empty_ = true; }

  // ISS drops a constraint when a later one takes its slot. We drop nothing, so the two must say the same.
  void occupy(const std::string& slot, const std::string& content);

  const ClueMaker& make() const { return maker_; }
  void add(Clue clue);
  void add(std::string_view rule, std::vector<Argument> arguments, Cells cells);
  Clues& clues() const { return *clues_; }

  [[noreturn]] void refuse(Token token, const std::string& cause, const std::string& remedy) const {
    node_->refuse(token, cause, remedy);
  }
  [[noreturn]] void refuse(const std::string& cause, const std::string& remedy) const { node_->refuse(cause, remedy); }

 private:
  void check_grid() const;
  void spend(std::size_t bytes) const;

  Import* import_;
  Scope* scope_;
  const Node* node_;
  Clues* clues_;
  Tokens rest_;
  ClueMaker maker_;
  bool empty_ = false;
};

}  // namespace satoku::iss
