// Automata that only add up. A tool without arithmetic states a count, a masked sum or "no digit comes twice" as a
// state machine, whose states are the totals so far, or all their combinations. Said about the totals, each is small,
// is shared with other clues, and can be combined with them.
//
// The word is read in letters of one or two symbols. Giving each letter a weight makes a tally, and the machine keeps
// that tally if all the ways to one state weigh the same. That is a linear system, whose solutions are the guess. The
// guess is then checked against every word, so a poor one costs only time.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "encodings/model/term.hpp"
#include "encodings/presolve/automaton_memo.hpp"

namespace satoku {

class Tallies {
 public:
  // The same statement about sums, if there is one. Requires a statement.
  std::optional<Expr> restate(const Node& node);

  using Letter = std::pair<int, int>;  // the second is 0 where a letter is one symbol

  struct Kind {  // of letters that the machine does not tell apart
    std::vector<Letter> letters;
    std::vector<int> weights;  // in each tally
  };

  struct Reading {
    int width = 1;
    std::vector<std::vector<Kind>> places;  // a letter of no kind is rejected
    std::vector<Domain> totals;             // a word is accepted just where each tally is among its totals
  };

 private:
  AutomatonMemo<std::optional<Reading>> readings_;
};

}  // namespace satoku
