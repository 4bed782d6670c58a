#include "render/scene/colour.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace satoku::scene {
namespace {

std::array<double, 3> channels_of(const std::string& colour) {
  const auto channel = [&](std::size_t at) { return std::stoi(colour.substr(at, 2), nullptr, 16) / 255.0; };
  return {channel(1), channel(3), channel(5)};
}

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

std::string colour_name(const std::string& colour) {
  constexpr auto hues_up_to = std::to_array<std::pair<double, const char*>>({{12, "red"},
                                                                             {42, "orange"},
                                                                             {62, "yellow"},
                                                                             {80, "olive"},
                                                                             {160, "green"},
                                                                             {190, "teal"},
                                                                             {245, "blue"},
                                                                             {285, "purple"},
                                                                             {345, "pink"},
                                                                             {361, "red"}});
  const auto [red, green, blue] = channels_of(colour);
  const auto [least, most] = std::minmax({red, green, blue});
  if (most - least < 0.1) return most < 0.2 ? "black" : least > 0.95 ? "white" : "grey";
  const double angle = std::atan2(std::numbers::sqrt3 * (green - blue), 2 * red - green - blue);
  const double hue = std::fmod(angle * 180 / std::numbers::pi + 360, 360);
  if (hue >= 12 && hue < 42 && most < 0.82 && most - least < 0.5) return "brown";
  return std::ranges::find_if(hues_up_to, [&](const auto& band) { return hue < band.first; })->second;
}

}  // namespace satoku::scene
