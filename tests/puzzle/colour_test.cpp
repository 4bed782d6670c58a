// The words for colours agree with each other.
#include "puzzle/colour.hpp"

#include <gtest/gtest.h>

namespace satoku {
namespace {

TEST(ColourWords, TheLegendCallsAnInkWhatTheFileDoes) {
  for (const ColourWord& one : colour_words()) {
    if (one.ink.empty()) continue;
    EXPECT_EQ(colour_name(one.ink), one.word == "gray" ? "grey" : one.word);
  }
  EXPECT_EQ(colour_name("#ff0020"), "red");
}

TEST(ColourWords, AWordMeansItsOwnInkAmongAllTheOthers) {
  std::set<std::string> inks;
  for (const ColourWord& one : colour_words()) {
    if (!one.ink.empty()) inks.insert(one.ink);
  }
  for (const char* word : {"red", "orange", "yellow", "green", "teal", "blue", "black"}) {
    const ColourWord& one = *find_colour_word(word);
    EXPECT_TRUE(inks_meant(one.typical, inks).contains(one.ink)) << word;
  }
}

}  // namespace
}  // namespace satoku
