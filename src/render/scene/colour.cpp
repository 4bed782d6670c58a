#include "render/scene/colour.hpp"

#include <fmt/core.h>

#include <cmath>

namespace satoku::scene {
namespace {

// Mixes in just enough white (1) or black (0) to take the luma to `limit`.
std::string mixed(const std::string& colour, double grey, double limit) {
  const auto [red, green, blue] = channels_of(colour);
  const double luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  if (std::abs(grey - luma) <= std::abs(grey - limit)) return colour;
  const double share = (limit - luma) / (grey - luma);
  const auto mix = [&](double value) { return std::lround(255 * (value + (grey - value) * share)); };
  return fmt::format("#{:02x}{:02x}{:02x}", mix(red), mix(green), mix(blue));
}

}  // namespace

std::string pale(const std::string& colour) { return mixed(colour, 1, 0.62); }
std::string deep(const std::string& colour) { return mixed(colour, 0, 0.45); }

}  // namespace satoku::scene
