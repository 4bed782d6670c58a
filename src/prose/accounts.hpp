// Which sentences of an imported rule text say only what the puzzle's clues already do.
//
// A sentence is accounted for only if every word of it is part of a statement in the grammar, and each of those
// statements is true of the puzzle. One word more, such as "except" or "grey", leaves it open.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku::prose {

struct Account {
  std::string sentence;
  bool is_open = true;
  std::set<std::string> stated;  // the rules that it states in full
  std::set<std::string> denied;  // those of the puzzle that it says do not apply; then it is open
};

// One for each sentence. `more_facts` are rules that stand, though no clue has their name.
std::vector<Account> account_for_rules(const Puzzle& puzzle, const std::set<std::string>& more_facts = {});

// Puts the open sentences in the place of the rule text, if that is among the open parts.
void read_rule_text(Puzzle& puzzle, const std::vector<Account>& accounts);
void read_rule_text(Puzzle& puzzle);

}  // namespace satoku::prose
