// Chooses which value to rule out by supposing it: the one with the shortest argument, more or less.
#pragma once

#include <optional>
#include <vector>

#include "steps/argument.hpp"

namespace satoku::steps {

struct Refutation {
  std::optional<Claim> claim;  // nothing: that the goal fails
  Strength strength = Strength::quick;
  int size = 0;
};

class Suppositions {
 public:
  Suppositions(const Rulebook& book, Trail& trail, Prober& prober, Explainer& explainer)
      : book_(book), trail_(trail), prober_(prober), explainer_(explainer) {}

  std::optional<Refutation> measured(const std::optional<Claim>& claim, Strength strength, int max_size);

  // Tries every open value. Those that come close to the best are put by, and more of them with `slack`.
  std::optional<Refutation> find(Strength strength, int max_size, int slack);
  std::optional<Refutation> put_by();  // the next of those that is still news
  void forget() { pool_.clear(); }

  // With suppositions inside, for as many of these values as the work allows.
  std::optional<Refutation> find_nested(const Claims& claims, int max_size, std::uint64_t work);

  Claims by_reach(const Claims& claims);  // first those that lead furthest, of as many as the work allows

  int hardest = 1;  // the size of the largest step so far
  Masks spared;     // values that are known to be in a solution; may be empty

 private:
  int cost_of(const Refutation& refutation) const;

  const Rulebook& book_;
  Trail& trail_;
  Prober& prober_;
  Explainer& explainer_;
  std::vector<Refutation> pool_;  // the best last
};

}  // namespace satoku::steps
