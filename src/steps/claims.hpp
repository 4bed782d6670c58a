// Sets of a subject's values, as machine words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace satoku::steps {

// Bit n stands for the nth lowest value of the subject.
using Mask = std::uint64_t;
using Masks = std::vector<Mask>;
using Ids = std::vector<std::size_t>;

inline constexpr std::size_t mask_bits = 64;
inline constexpr std::size_t nothing = SIZE_MAX;

constexpr Mask bit(std::size_t rank) { return Mask{1} << rank; }
constexpr Mask bits_below(std::size_t rank) { return rank >= mask_bits ? ~Mask{0} : bit(rank) - 1; }
constexpr bool is_single(Mask mask) { return mask != 0 && (mask & (mask - 1)) == 0; }
constexpr std::size_t lowest(Mask mask) { return static_cast<std::size_t>(std::countr_zero(mask)); }
constexpr std::size_t highest(Mask mask) { return static_cast<std::size_t>(std::bit_width(mask)) - 1; }
constexpr std::size_t size_of(Mask mask) { return static_cast<std::size_t>(std::popcount(mask)); }

// for (const std::size_t rank : Ranks{mask})
struct Ranks {
  Mask rest;

  Ranks begin() const { return *this; }
  static Ranks end() { return {0}; }
  std::size_t operator*() const { return lowest(rest); }
  void operator++() { rest &= rest - 1; }
  friend bool operator==(Ranks, Ranks) = default;
};

inline Mask union_of(std::span<const Mask> sets) {
  return std::reduce(sets.begin(), sets.end(), Mask{0}, std::bit_or());
}

// The size of the list, if it lacks the item.
inline std::size_t index_in(const Ids& list, std::size_t item) { return std::ranges::find(list, item) - list.begin(); }

// The values that some of these subjects may have, and those that several may.
struct Spread {
  Mask once = 0;
  Mask twice = 0;

  Spread(const Ids& subjects, const Masks& left) {
    for (const std::size_t subject : subjects) {
      twice |= once & left[subject];
      once |= left[subject];
    }
  }
};

// The subject has one of these values.
struct Claim {
  std::size_t subject = 0;
  Mask values = 0;
};

using Claims = std::vector<Claim>;

}  // namespace satoku::steps
