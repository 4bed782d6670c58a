#include "puzzle/colour.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace satoku {
namespace {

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

std::array<double, 3> channels_of(const std::string& colour) {
  const auto channel = [&](std::size_t at) { return std::stoi(colour.substr(at, 2), nullptr, 16) / 255.0; };
  return {channel(1), channel(3), channel(5)};
}

std::string on_paper(const std::string& colour) {
  if (colour.size() <= 7) return colour;
  const double alpha = std::stoi(colour.substr(7), nullptr, 16) / 255.0;
  const auto shown = [&](double channel) { return std::lround(255 * (1 - (1 - channel) * alpha)); };
  const auto [red, green, blue] = channels_of(colour);
  return fmt::format("#{:02x}{:02x}{:02x}", shown(red), shown(green), shown(blue));
}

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

const std::vector<ColourWord>& colour_words() {
  static const std::vector<ColourWord> words{
      {"red", "#f05050"},   {"orange", "#f59020"},  {"peach", "#ffccaa"},     {"beige", "#ffccaa"},
      {"brown", "#96643c"}, {"gold", "#f0c030"},    {"golden", "#f0c030"},    {"yellow", "#f7e040"},
      {"olive", "#b5bd6a"}, {"green", "#70e060"},   {"lime", "#70e060"},      {"teal", "#40d8c8"},
      {"cyan", "#40d8c8"},  {"aqua", "#40d8c8"},    {"turquoise", "#40d8c8"}, {"blue", "#40b0f0"},
      {"lilac", "#b8a0f0"}, {"violet", "#b8a0f0"},  {"lavender", "#b8a0f0"},  {"purple", "#c850e8"},
      {"pink", "#f070d0"},  {"magenta", "#f070d0"}, {"fuchsia", "#f070d0"},   {"grey", "#c0c0c0"},
      {"gray", "#c0c0c0"},  {"silver", "#c0c0c0"},  {"black", "#000000"}};
  return words;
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
