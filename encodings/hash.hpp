// FNV-1a, a word at a time.
#pragma once

#include <cstddef>

namespace satoku {

inline constexpr bool has_wide_hashes = sizeof(std::size_t) == 8;
inline constexpr auto hash_seed = static_cast<std::size_t>(has_wide_hashes ? 0xcbf29ce484222325 : 0x811c9dc5);
inline constexpr auto hash_prime = static_cast<std::size_t>(has_wide_hashes ? 0x100000001b3 : 0x1000193);

template <class Integral>
constexpr void hash_into(std::size_t& hash, Integral word) {
  hash = (hash ^ static_cast<std::size_t>(word)) * hash_prime;
}

struct SequenceHash {
  template <class Sequence>
  std::size_t operator()(const Sequence& words) const {
    std::size_t hash = hash_seed;
    for (const auto word : words) {
      if constexpr (requires { word.index(); }) {
        hash_into(hash, word.index());
      } else {
        hash_into(hash, word);
      }
    }
    return hash;
  }
};

}  // namespace satoku
