// FNV-1a, a word at a time.
#pragma once

#include <cstddef>

namespace satoku {

inline constexpr std::size_t hash_seed = 0xcbf29ce484222325;

template <class Integral>
constexpr void hash_into(std::size_t& hash, Integral word) {
  hash = (hash ^ static_cast<std::size_t>(word)) * 0x100000001b3;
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
