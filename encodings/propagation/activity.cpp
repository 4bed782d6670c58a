#include "encodings/propagation/activity.hpp"

#include <cmath>

namespace satoku::propagation {
namespace {

constexpr float growth = 1.02F;         // of the increment, at each conflict
constexpr float share_of_slot = 0.15F;  // of a conflict, for each of its values
constexpr float heaviest = 1e20F;

}  // namespace

Activity::Activity(Store& store) : store_(store) {
  // To the power -3/4. Unlike std::pow, a root is rounded alike on every machine.
  for (int size = 1; size <= word_bits; ++size)
    by_size_[size] = static_cast<float>(1 / std::sqrt(size * std::sqrt(size)));
}

void Activity::cover() {
  of_slots_.resize(store_.size());
  seen_.resize(store_.size());
  first_value_.resize(store_.size());
  for (const Slot slot : std::span(store_.domains()).subspan(order_.size())) {
    order_.push_back(slot);
    first_value_[slot] = of_values_.size();
    of_values_.resize(of_values_.size() + highest_bit(store_.root(slot)) + 1);
  }
}

void Activity::favour(Slot slot) {
  of_slots_[slot] += share_of_slot * static_cast<float>(1 + store_.watchers_of(slot));
}

void Activity::bump(std::span<const Literal> involved) {
  for (const auto [slot, values] : involved) {
    of_slots_[slot] += share_of_slot * increment_;
    for (const int bit : SetBits(values)) of_value(slot, bit) += increment_;
  }
  increment_ *= growth;
  if (increment_ < heaviest) return;
  for (float& weight : of_slots_) weight /= heaviest;
  for (float& weight : of_values_) weight /= heaviest;
  increment_ /= heaviest;
}

void Activity::record_solution() {
  for (const Slot slot : order_) seen_[slot] |= store_[slot];
}

std::optional<Literal> Activity::choose(bool prefers_unseen) {
  const auto level = static_cast<std::size_t>(store_.level());
  settled_.resize(level + 1);
  std::size_t& settled = settled_[level] = level == 0 ? 0 : settled_[level - 1];
  store_.spend(20 + 6 * (order_.size() - settled));
  std::optional<Literal> best;
  float best_score = -1;
  for (std::size_t at = settled; at < order_.size(); ++at) {
    const Slot slot = order_[at];
    if (at_most_one_bit(store_[slot])) {
      std::swap(order_[at], order_[settled++]);
      continue;
    }
    const float scale = by_size_[std::popcount(store_[slot])];
    const Word unseen = prefers_unseen ? store_[slot] & ~seen_[slot] : 0;
    for (const int bit : SetBits(unseen != 0 ? unseen : store_[slot])) {
      const float score = (of_value(slot, bit) + of_slots_[slot]) * scale;
      if (score <= best_score) continue;
      best_score = score;
      best = {slot, one_bit(bit)};
    }
  }
  return best;
}

}  // namespace satoku::propagation
