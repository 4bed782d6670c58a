// FNV-1a, a word at a time.
#pragma once

#include <cstddef>
#include <cstdint>

namespace satoku {

inline constexpr std::uint64_t hash_seed = 0xcbf29ce484222325;

template <class Integral>
constexpr void hash_into(std::uint64_t& hash, Integral word) {
  hash = (hash ^ static_cast<std::uint64_t>(word)) * 0x100000001b3;
}

// For a hash table, whose std::size_t may have only 32 bits.
constexpr std::size_t folded(std::uint64_t hash) { return static_cast<std::size_t>(hash ^ hash >> 32U); }

template <class Sequence>
std::uint64_t hash_of(const Sequence& words) {
  std::uint64_t hash = hash_seed;
  for (const auto word : words) {
    if constexpr (requires { word.index(); }) {
      hash_into(hash, word.index());
    } else {
      hash_into(hash, word);
    }
  }
  return hash;
}

struct SequenceHash {
  template <class Sequence>
  std::size_t operator()(const Sequence& words) const {
    return folded(hash_of(words));
  }
};

}  // namespace satoku
