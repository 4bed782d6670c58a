#include "puzzle/colour.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace satoku {
namespace {

std::array<double, 3> channels_of(const std::string& colour) {
  const auto channel = [&](std::size_t at) { return std::stoi(colour.substr(at, 2), nullptr, 16) / 255.0; };
  return {channel(1), channel(3), channel(5)};
}

std::string with_each_channel(const std::string& colour, auto change) {
  const auto [red, green, blue] = channels_of(colour);
  const auto byte = [&](double channel) { return std::lround(255 * change(channel)); };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(red), byte(green), byte(blue));
}

// Mixes in just enough white (1) or black (0) to take the luma to `limit`.
std::string mixed(const std::string& colour, double grey, double limit) {
  const auto [red, green, blue] = channels_of(colour);
  const double luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  if (std::abs(grey - luma) <= std::abs(grey - limit)) return colour;
  const double share = (limit - luma) / (grey - luma);
  return with_each_channel(colour, [&](double channel) { return channel + (grey - channel) * share; });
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

std::string on_paper(const std::string& colour) {
  if (colour.size() <= 7) return colour;
  const double alpha = std::stoi(colour.substr(7), nullptr, 16) / 255.0;
  return with_each_channel(colour, [&](double channel) { return 1 - (1 - channel) * alpha; });
}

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
  const Tint tint(colour);
  if (tint.is_grey()) return tint.most < 0.2 ? "black" : tint.least > 0.95 ? "white" : "grey";
  if (tint.hue >= 12 && tint.hue < 42 && tint.most < 0.82 && tint.most - tint.least < 0.5) return "brown";
  const auto named =
      std::ranges::find_if(colour_words(), [&](const ColourWord& one) { return tint.hue < one.last_hue; });
  return named == colour_words().end() ? "red" : named->word;  // the hues come round
}

const std::vector<ColourWord>& colour_words() {
  static const std::vector<ColourWord> words{
      {"black", "#000000", "#111111"},
      {"grey", "#c0c0c0", "#888888"},
      {"gray", "#c0c0c0", "#888888"},
      {"silver", "#c0c0c0"},
      {"white", "", "#ffffff"},
      {"red", "#f05050", "#d32f2f", 12},
      {"orange", "#f59020", "#ef7c00", 42},
      {"peach", "#ffccaa"},
      {"beige", "#ffccaa"},
      {"gold", "#f0c030"},
      {"golden", "#f0c030"},
      {"yellow", "#f7e040", "#e0b400", 62},
      {"olive", "#b5bd6a", "", 80},
      {"green", "#70e060", "#2e9e44", 160},
      {"lime", "#70e060"},
      {"teal", "#40d8c8", "#00897b", 190},
      {"cyan", "#40d8c8"},
      {"aqua", "#40d8c8"},
      {"turquoise", "#40d8c8"},
      {"blue", "#40b0f0", "#1e74d6", 245},
      {"lilac", "#b8a0f0"},
      {"violet", "#b8a0f0"},
      {"lavender", "#b8a0f0"},
      {"purple", "#c850e8", "#7b3fc4", 285},
      {"pink", "#f070d0", "#e0408c", 345},
      {"magenta", "#f070d0"},
      {"fuchsia", "#f070d0"},
      {"brown", "#96643c", "#8d5a34"},
  };
  return words;
}

const ColourWord* find_colour_word(std::string_view word) {
  const auto found = std::ranges::find(colour_words(), word, &ColourWord::word);
  return found == colour_words().end() ? nullptr : &*found;
}

std::set<std::string> inks_meant(const std::string& colour, const std::set<std::string>& inks) {
  constexpr double widest_gap = 62;  // from a colour's name to a colour that setters call so
  constexpr double same_gap = 9;
  double least = widest_gap;
  for (const std::string& ink : inks) least = std::min(least, colour_distance(ink, colour));
  std::set<std::string> meant = inks;
  std::erase_if(meant, [&](const std::string& ink) {
    return colour_distance(ink, colour) >= std::min(widest_gap, least + same_gap);
  });
  return meant;
}

}  // namespace satoku
