// The values that a term may still take, as bits in the store. Nearly every term is *dense*: it has one word, in which
// bit i stands for `base` + i. Any other has a bit for each value of a list, in as many words as that takes. The top
// bit of each of those words says that the value is in another.
#pragma once

#include <cstdint>

#include "encodings/model/domain.hpp"
#include "encodings/propagation/store.hpp"

namespace satoku::propagation {

struct Number {
  static constexpr int listed_a_word = word_bits - 1;
  static constexpr Word elsewhere = one_bit(listed_a_word);

  Slot slot = 0;
  int base = 0;
  const Domain* listed = nullptr;

  // Requires that `values` outlives the number, unless it fits a word.
  static Number declare(Store& store, const Domain& values, int base);

  bool is_dense() const { return listed == nullptr; }
  Slot words() const {
    return is_dense() ? 1 : static_cast<Slot>((listed->size() + listed_a_word - 1) / listed_a_word);
  }
  bool is_one_word() const { return words() == 1; }
  int value_at(int bit) const { return is_dense() ? base + bit : (*listed)[bit]; }
  Word bits_of(const Domain& values) const;  // these two require one word
  Word bit_of(int value) const;
  Word listed_between(Slot word, std::int64_t low, std::int64_t high) const;  // requires a list

  // Of a store or a reason.
  int min(const auto& state) const { return is_dense() ? base + lowest_bit(state[slot]) : listed_end(state, false); }
  int max(const auto& state) const { return is_dense() ? base + highest_bit(state[slot]) : listed_end(state, true); }
  bool fixed(const auto& state) const { return is_dense() ? at_most_one_bit(state[slot]) : min(state) == max(state); }
  Domain values(const Store& store) const {
    return is_dense() ? Domain::of_window(base, store[slot]) : listed_values(store);
  }
  Literal is(int value) const;  // requires one that it was declared with

  void keep(Store& store, const Domain& values) const {
    is_dense() ? store.keep(slot, values.window(base)) : keep_listed(store, values);
  }
  void keep_between(Store& store, std::int64_t low, std::int64_t high) const {
    is_dense() ? store.keep(slot, bits_between(low - base, high - base)) : keep_listed(store, low, high);
  }

 private:
  // If no word has a value, the store is about to fail, and any will do.
  int listed_end(const auto& state, bool highest) const {
    for (Slot step = 0; step < words(); ++step) {
      const Slot word = highest ? words() - 1 - step : step;
      const Word bits = state[slot + word] & ~elsewhere;
      if (bits != 0)
        return value_at(static_cast<int>(word) * listed_a_word + (highest ? highest_bit : lowest_bit)(bits));
    }
    return listed->min();
  }
  Domain listed_values(const Store& store) const;
  void keep_listed(Store& store, const Domain& values) const;
  void keep_listed(Store& store, std::int64_t low, std::int64_t high) const;
  template <class Kept>
  void keep_words(Store& store, Kept kept) const;
};

using Numbers = Few<Number, 9>;

}  // namespace satoku::propagation
