// Sums of clues and houses that leave only a few cells: innies and outies, overlapping sums, and leftovers.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "steps/lemmas/addends.hpp"

namespace satoku::steps {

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

}  // namespace satoku::steps
