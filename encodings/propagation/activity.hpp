// Which value to try next: the one that has been in the most conflicts lately (Moskewicz et al., 2001), for the number
// of values that its word has left (Boussemart et al., 2004).
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "encodings/propagation/store.hpp"

namespace satoku::propagation {

class Activity {
 public:
  explicit Activity(Store& store);

  void cover();                                  // the store's new domains; requires that it has no mark
  void favour(Slot slot);                        // at first, by the number of its watchers
  void bump(std::span<const Literal> involved);  // in one conflict

  // Requires that the store is at most one level above the last call. Nothing if every domain has one value.
  std::optional<Literal> choose(bool prefers_unseen);
  void record_solution();  // the store's

 private:
  float& of_value(Slot slot, int bit) { return of_values_[first_value_[slot] + bit]; }

  Store& store_;
  std::vector<Slot> order_;           // those with one value come first
  std::vector<std::size_t> settled_;  // how many, by level
  std::vector<float> of_slots_;
  std::vector<Word> seen_;
  std::vector<std::size_t> first_value_;  // by slot
  std::vector<float> of_values_;
  std::array<float, word_bits + 1> by_size_{};
  float increment_ = 1;
};

}  // namespace satoku::propagation
