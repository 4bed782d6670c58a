#include "puzzle/sentence.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <vector>

#include "encodings/model/expressions.hpp"

namespace satoku {

std::string fill_in(std::string pattern, const Puzzle& puzzle, const Clue& clue) {
  std::vector<std::string> words =
      each(clue.arguments, [&](const Argument& argument) { return puzzle.spell(argument); });
  for (std::size_t i = 0; i < words.size(); ++i) boost::replace_all(pattern, fmt::format("{{{}}}", i + 1), words[i]);
  std::erase(words, "");
  return boost::replace_all_copy(pattern, "{}", fmt::to_string(fmt::join(words, " ")));
}

std::string sentence_of(const Puzzle& puzzle, const Clue& clue) {
  return sentence_of(puzzle, clue, clue.rule->look.wording);
}

std::string sentence_of(const Puzzle& puzzle, const Clue& clue, std::string wording) {
  const Look& look = clue.rule->look;
  if (look.detail) boost::replace_all(wording, "{}", look.detail(clue, puzzle.geometry));
  // Only the setter knows whether other rules forbid them.
  if (look.repeats && puzzle.shown.rules.empty() && !wording.empty())
    wording += " Digits may repeat if the other rules allow.";
  return fill_in(wording, puzzle, clue);
}

}  // namespace satoku
