// Sums of clues and houses that leave only a few cells: innies and outies, overlapping sums, and leftovers.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <vector>

#include "steps/rulebook.hpp"

namespace satoku::steps {

class Equations {
 public:
  explicit Equations(Rulebook& book);

  // Adds a lemma for each short equation that is new. Which are short depends on the cells that are still open, so it
  // is worth asking again after some are filled. They count as seen from `now` on.
  void derive(const Masks& left, int max_size, std::size_t now);

  bool has_clues() const { return !basics_.empty() && !book_.is_house(basics_.back().source); }  // that are sums

 private:
  using Weights = std::map<std::size_t, int>;  // by subject; none is 0

  // What one clue or one house says.
  struct Basic {
    Weights weights;
    int total;
    std::size_t source;
  };
  using Recipe = std::map<std::size_t, int>;  // how often each of those is taken

  void add_seeds();
  Recipe reduced(Recipe recipe, const Masks& left, int cost_above, int cost_below, bool houses_only) const;
  void consider(const Recipe& recipe, const Masks& left);
  std::string derivation_of(const Recipe& recipe) const;

  Rulebook& book_;
  std::vector<Basic> basics_;
  std::vector<Ids> basics_of_;  // by subject
  std::vector<Recipe> seeds_;
  std::set<Weights> known_;  // their open part
  int max_size_ = 0;
  std::size_t now_ = 0;
};

}  // namespace satoku::steps
