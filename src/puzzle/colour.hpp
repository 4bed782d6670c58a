// Colours as "#rrggbb", and people's words for them.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace satoku {

// A "#rrggbbaa" as it looks over white. Any other stays.
std::string on_paper(const std::string& colour);

std::string pale(const std::string& colour);  // lightened until a digit on it is legible
std::string deep(const std::string& colour);  // darkened until it is legible as text

// Roughly in degrees of hue. A grey is far from any colour.
double colour_distance(const std::string& a, const std::string& b);

// The nearest everyday name, for a rule text that has no swatch: "green".
std::string colour_name(const std::string& colour);

struct ColourWord {
  std::string word;
  std::string typical;  // of what setters call so. White has none, as it is the paper's.
  std::string ink;      // that `color WORD` draws with, if a file may say that
  double last_hue = 0;  // where the hues end that `colour_name` calls so, if there are any
};
const std::vector<ColourWord>& colour_words();
const ColourWord* find_colour_word(std::string_view word);  // or null

// Those of a puzzle's inks that a setter may mean by the word for this colour.
std::set<std::string> inks_meant(const std::string& colour, const std::set<std::string>& inks);

}  // namespace satoku
