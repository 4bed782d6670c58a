// The phrases that are looked for in a rule text. They only suggest a clue: src/prose/ tells what a sentence says.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace satoku::recognize {

// A sentence, or a part of one that has a subject of its own.
struct Clause {
  std::size_t sentence = 0;
  std::string words;                 // see plain_words
  std::vector<std::string> colours;  // those that it names, as "#rrggbb"

  // A phrase is terms with & between them, and a term is the starts of words with | between them. Every term must be
  // there, except that one after ! must not: "knight & same|repeat & !sum". An _ ends a word.
  bool says(std::string_view phrase) const;

  // From the phrase's first term on.
  std::vector<int> numbers_after(std::string_view phrase) const;
};

struct Prose {
  explicit Prose(std::vector<std::string> all);

  std::vector<std::string> sentences;  // as written
  std::vector<Clause> clauses;
};

// In lower case, without punctuation, with small numbers in digits, and with a space before and after each word.
std::string plain_words(std::string_view text);

std::string_view first_term(std::string_view phrase);

}  // namespace satoku::recognize
