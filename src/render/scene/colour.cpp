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

struct Tint {
  double least = 0;  // of the channels
  double most = 0;
  double hue = 0;

  explicit Tint(const std::string& colour) {
    const auto [red, green, blue] = channels_of(colour);
    least = std::min({red, green, blue});
    most = std::max({red, green, blue});
    const double angle = std::atan2(std::numbers::sqrt3 * (green - blue), 2 * red - green - blue);
    hue = std::fmod(angle * 180 / std::numbers::pi + 360, 360);
  }

  bool is_grey() const { return most - least < 0.1; }
};

}  // namespace

std::string pale(const std::string& colour) { return mixed(colour, 1, 0.62); }
std::string deep(const std::string& colour) { return mixed(colour, 0, 0.45); }

double colour_distance(const std::string& a, const std::string& b) {
  const Tint first(a);
  const Tint second(b);
  if (first.is_grey() != second.is_grey()) return 180;
  const double turn = first.is_grey() ? 0 : std::abs(std::remainder(first.hue - second.hue, 360));
  return turn + 25 * (std::abs(first.least - second.least) + std::abs(first.most - second.most));
}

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
  const Tint tint(colour);
  if (tint.is_grey()) return tint.most < 0.2 ? "black" : tint.least > 0.95 ? "white" : "grey";
  if (tint.hue >= 12 && tint.hue < 42 && tint.most < 0.82 && tint.most - tint.least < 0.5) return "brown";
  return std::ranges::find_if(hues_up_to, [&](const auto& band) { return tint.hue < band.first; })->second;
}

}  // namespace satoku::scene
