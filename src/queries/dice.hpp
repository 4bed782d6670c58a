// Chance that is the same on every platform, which the standard library's distributions are not.
#pragma once

#include <cstddef>
#include <random>
#include <utility>
#include <vector>

namespace satoku {

using Dice = std::mt19937_64;

// Requires low <= high. Both can come up.
inline int roll(Dice& dice, int low, int high) {
  return low + static_cast<int>(dice() % static_cast<unsigned>(high - low + 1));
}

// Requires at least one item.
template <class Item>
Item one_of(const std::vector<Item>& items, Dice& dice) {
  return items[dice() % items.size()];
}

template <class Item>
std::vector<Item> shuffled(std::vector<Item> items, Dice& dice) {
  for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[dice() % left]);
  return items;
}

}  // namespace satoku
