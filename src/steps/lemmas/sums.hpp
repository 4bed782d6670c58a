// The lemmas that add clues and houses up.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "steps/relations/kinds.hpp"
#include "steps/trail.hpp"

namespace satoku::steps {

// addends.cpp: clues and houses that are added up.

struct Addend {
  Comparison sum;
  std::size_t source;
  int times = 1;
};

using Addends = std::vector<Addend>;

// Requires that the bounds, times their factors, all point one way.
Comparison added_up(const Addends& addends);

// "box 9 makes 45, while the 10 cage at r7c7 and the 20 cage at r8c7 make 30"
std::string addition_text(const Addends& addends, const Rulebook& book);

// equations.cpp: sums of clues and houses that leave only a few cells: innies and outies, overlapping sums, and
// leftovers.

class Equations {
 public:
  explicit Equations(Rulebook& book);

  // Adds a lemma for each short equation that is new. Which are short depends on the cells that are still open, so it
  // is worth asking again after some are filled. They count as seen from `now` on.
  void derive(const Masks& left, int max_size, std::size_t now);

  bool has_clues() const { return !basics_.empty() && !book_.is_house(basics_.back().source); }  // that are sums

 private:
  using Recipe = std::map<std::size_t, int>;  // how often each basic sum is taken

  void add_seeds();
  Recipe reduced(Recipe recipe, const Masks& left, int cost_above, int cost_below, bool houses_only) const;
  void consider(const Recipe& recipe, const Masks& left);

  Rulebook& book_;
  Addends basics_;              // what one clue or one house says
  std::vector<Ids> basics_of_;  // by subject
  std::vector<Recipe> seeds_;
  std::set<Weights> known_;  // their open part
  int max_size_ = 0;
  std::size_t now_ = 0;
};

// shares.cpp: how little a weighted sum can be: its weights are shared out among houses and cages, and each share has a
// least.

struct Share {
  Comparison least;
  std::size_t group = nothing;  // without one, each of its subjects is at its own end
  Claims premises;
  bool is_exact = false;  // it is a whole house, or cells that are known
};

// Their weights add up to these. Empty if a group cannot be filled. Throws Interrupted.
std::vector<Share> shares_of(const Weights& weights, const Rulebook& book, const Masks& left);

// balances.cpp: sums that together ask for all, or nearly all, that the houses can give.

// Adds the stages of such an argument as equations, and lemmas for its conclusions, if one of those has news. Gives its
// size. Throws Interrupted.
std::optional<int> add_balance(Rulebook& book, const Trail& trail, int max_size);

}  // namespace satoku::steps
