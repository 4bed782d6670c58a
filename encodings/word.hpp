// A set of up to 64 things in one machine word.
#pragma once

#include <bit>
#include <cstdint>

namespace satoku {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

constexpr Word one_bit(int place) { return Word{1} << place; }
constexpr bool at_most_one_bit(Word word) { return (word & (word - 1)) == 0; }  // or empty

// These two require a word that is not empty.
constexpr int lowest_bit(Word word) { return std::countr_zero(word); }
constexpr int highest_bit(Word word) { return word_bits - 1 - std::countl_zero(word); }

// Moved up by any distance, or down if it is negative.
constexpr Word shifted(Word word, std::int64_t distance) {
  if (distance <= -word_bits || distance >= word_bits) return 0;
  return distance >= 0 ? word << distance : word >> -distance;
}

// Those of the places `first` to `last` that a word has.
constexpr Word bits_between(std::int64_t first, std::int64_t last) {
  const auto from = [](std::int64_t place) { return place <= 0 ? all_bits : shifted(all_bits, place); };
  return from(first) & ~from(last + 1);
}

// For `for (const int place : SetBits(word))`, in ascending order.
class SetBits {
 public:
  explicit constexpr SetBits(Word word) : word_(word) {}

  constexpr SetBits begin() const { return *this; }
  static constexpr SetBits end() { return SetBits(0); }
  constexpr int operator*() const { return lowest_bit(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  friend constexpr bool operator==(SetBits, SetBits) = default;

 private:
  Word word_;
};

}  // namespace satoku
