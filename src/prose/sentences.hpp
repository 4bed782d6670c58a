// A rule text as sentences, and a sentence as words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace satoku::prose {

// As written, but each on one line, and without its bullet or its number in a list.
std::vector<std::string> sentences_of(std::string_view text);

struct Word {
  enum class Gap { space, comma, colon };  // a bracket counts as a comma, and a dash as a colon

  std::string text;  // in lower case, and a small number in digits
  Gap before = Gap::space;
};

// A sign that may mean something, such as < or an emoji, is a word that no rule has.
std::vector<Word> words_of(std::string_view sentence);

}  // namespace satoku::prose
