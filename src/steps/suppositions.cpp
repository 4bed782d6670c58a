#include "steps/suppositions.hpp"

#include <algorithm>
#include <utility>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {
namespace {

constexpr int largest_short_chain = 6;
constexpr int spare_waves = 3;  // a longer argument may still be a smaller one
constexpr int nested_size_per_cell = 12;

}  // namespace

std::optional<Refutation> Suppositions::measured(const std::optional<Claim>& claim, Strength strength, int max_size) {
  const std::size_t from = trail_.size();
  if (!prober_.suppose(claim, strength, max_size)) {
    prober_.retract(from);
    return std::nullopt;
  }
  const Refutation found{claim, strength, explainer_.measure(from)};
  return found.size <= max_size ? std::optional(found) : std::nullopt;
}

// A long argument should at least settle something.
int Suppositions::cost_of(const Refutation& refutation) const {
  const auto options = static_cast<int>(std::min<std::size_t>(5, size_of(trail_.left()[refutation.claim->subject])));
  return 4 * refutation.size + std::max(0, refutation.size - largest_short_chain) * (options - 2);
}

std::optional<Refutation> Suppositions::find(Strength strength, int max_size, int slack) {
  const std::size_t from = trail_.size();
  std::vector<Refutation> found;
  Masks harmless(trail_.left().size());
  int most_waves = max_size;
  for (const Claim& claim : prober_.open_values(spared)) {
    if (prober_.is_out_of_work()) break;
    if ((harmless[claim.subject] & claim.values) != 0) continue;
    const std::optional<int> waves = prober_.suppose(claim, strength, most_waves);
    if (!waves) {
      prober_.spare_consequences(from, harmless);
      prober_.retract(from);
      continue;
    }
    const int size = explainer_.measure(from);
    if (size <= max_size) found.push_back({claim, strength, size});
    most_waves = std::min({most_waves, size + slack, *waves + spare_waves + slack / 2});
  }
  if (found.empty()) return std::nullopt;
  // Convenience must not raise the rating.
  const int ceiling = std::max(hardest, std::ranges::min(found, {}, &Refutation::size).size);
  std::erase_if(found, [&](const Refutation& one) { return one.size > ceiling; });
  std::ranges::stable_sort(found, {}, [&](const Refutation& one) {
    return std::pair(cost_of(one), size_of(trail_.left()[one.claim->subject]));
  });
  const Refutation best = found.front();
  const int most = std::min(cost_of(best) + 4 * slack, 2 * cost_of(best)) +
                   (best.size > largest_short_chain ? cost_of(best) / 2 : 0);
  std::erase_if(found, [&](const Refutation& one) { return cost_of(one) > most; });
  if (pool_.empty() || best.size < pool_.back().size) pool_.assign(found.rbegin(), found.rend());
  return best;
}

std::optional<Refutation> Suppositions::put_by() {
  while (!pool_.empty()) {
    const auto [claim, strength, size] = pool_.back();
    pool_.pop_back();
    const Mask left = trail_.left()[claim->subject];
    if (is_single(left) || (left & claim->values) == 0) continue;
    if (auto again = measured(claim, strength, size)) return again;
  }
  return std::nullopt;
}

std::optional<Refutation> Suppositions::find_nested(const Claims& claims, int max_size, std::uint64_t work) {
  const std::uint64_t start = book_.work;
  max_size = std::min(max_size, nested_size_per_cell * static_cast<int>(book_.puzzle.geometry.cells().size()));
  std::optional<Refutation> best;
  for (const Claim& claim : claims) {
    prober_.work_limit = start + (best ? work / 20 : work);
    if (prober_.is_out_of_work()) break;
    const std::optional<Refutation> found = measured(claim, Strength::nested, max_size);
    if (found && (!best || cost_of(*found) < cost_of(*best))) best = found;
  }
  prober_.work_limit = UINT64_MAX;
  return best;
}

Claims Suppositions::by_reach(const Claims& claims) {
  const std::size_t from = trail_.size();
  std::vector<std::pair<std::size_t, Claim>> reaches;
  for (const Claim& claim : claims) {
    if (prober_.is_out_of_work() && !reaches.empty()) break;
    prober_.suppose(claim, Strength::quick);
    reaches.emplace_back((trail_.size() - from) * mask_bits / size_of(trail_.changes[from].removed | claim.values),
                         claim);
    prober_.retract(from);
  }
  std::ranges::stable_sort(reaches, std::greater(), [](const auto& entry) { return entry.first; });
  return each(reaches, [](const auto& entry) { return entry.second; });
}

}  // namespace satoku::steps
