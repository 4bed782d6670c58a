// Colours as "#rrggbb", and people's words for them.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace satoku {

std::array<double, 3> channels_of(const std::string& colour);  // from 0 to 1

// A "#rrggbbaa" as it looks over white. Any other stays.
std::string on_paper(const std::string& colour);

// Roughly in degrees of hue. A grey is far from any colour.
double colour_distance(const std::string& a, const std::string& b);

// The nearest everyday name, for a rule text that has no swatch: "green".
std::string colour_name(const std::string& colour);

struct ColourWord {
  std::string_view word;
  const char* colour;
};
const std::vector<ColourWord>& colour_words();

// Those of a puzzle's inks that a setter may mean by the word for this colour.
std::set<std::string> inks_meant(const std::string& colour, const std::set<std::string>& inks);

}  // namespace satoku
