// The eight directions, by name.
#pragma once

#include <array>
#include <string_view>

#include "puzzle/geometry.hpp"

namespace satoku {

struct Direction {
  std::string_view name;
  Step step;
};

inline constexpr std::array<Direction, 8> directions{{
    {"up", {-1, 0}},
    {"down", {1, 0}},
    {"left", {0, -1}},
    {"right", {0, 1}},
    {"up-left", {-1, -1}},
    {"up-right", {-1, 1}},
    {"down-left", {1, -1}},
    {"down-right", {1, 1}},
}};

constexpr bool is_diagonal(Step step) { return step.rows != 0 && step.columns != 0; }

// Empty for a step that is none of the eight.
constexpr std::string_view direction_name(Step step) {
  for (const Direction& direction : directions) {
    if (direction.step == step) return direction.name;
  }
  return {};
}

}  // namespace satoku
