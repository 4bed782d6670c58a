#include "rules/nicknames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "puzzle/suggest.hpp"

namespace satoku {
namespace {

const std::map<std::string, std::vector<std::string>>& nicknames() {
  static const std::map<std::string, std::vector<std::string>> ours{
      {"killer", {"cage"}},
      {"killer-cage", {"cage"}},
      {"kropki", {"white-dot", "black-dot"}},
      {"xv", {"x", "v"}},
      {"german-whisper", {"whisper"}},
      {"german-whispers", {"whisper"}},
      {"dutch-whisper", {"whisper 4"}},
      {"dutch-whispers", {"whisper 4"}},
      {"extra-region", {"distinct"}},
      {"nonconsecutive", {"anti-consecutive"}},
      {"non-consecutive", {"anti-consecutive"}},
  };
  return ours;
}

}  // namespace

std::optional<std::string> rule_of_variant(const std::string& word) {
  static const std::map<std::string, std::string> rules{
      {"arrow", "arrow"},
      {"consecutive", "anti-consecutive"},
      {"diagonal", "diagonal-down"},
      {"diagonals", "diagonal-down"},
      {"disjoint", "disjoint-sets"},
      {"hyper", "windoku"},
      {"irregular", "boxes:"},
      {"jigsaw", "boxes:"},
      {"killer", "cage"},
      {"knight", "anti-knight"},
      {"kropki", "white-dot"},
      {"renban", "renban"},
      {"sandwich", "sandwich"},
      {"sudokux", "diagonal-down"},
      {"thermo", "thermo"},
      {"whispers", "whisper"},
      {"x", "diagonal-down"},
      {"xv", "x"},
  };
  return rules.contains(word) ? std::optional(rules.at(word)) : std::nullopt;
}

bool speaks_of_rule(const std::string& word) {
  // Each also stands for its plural.
  static const std::string words =
      " add adjacent allowed anti apart argyle arrow asterisk bishop cage cannot center centre chaos chess circle clone"
      " constraint corner diagonally differ difference different disjoint distinct dot doubler entropic entropy equal"
      " even extra fortress futoshiki girandola gray greater grey increase increasing inequality killer king knight"
      " kropki latin magic marked miracle modular must nabner neighbor neighboring neighbour neighbouring nonomino nrc"
      " odd offset orthogonal orthogonally palindrome parity quadruple queen ratio region renban repeat repeated"
      " shaded skyscraper squiggly sum taxicab thermo thermometer toroidal touch touching variant whisper zipper ";
  const auto is_listed = [](const std::string& one) { return words.find(' ' + one + ' ') != std::string::npos; };
  return is_listed(word) || word == "cells" || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1)));
}

std::vector<std::string> nicknames_of(const std::string& rule) {
  std::vector<std::string> words;
  for (const auto& [word, ours] : nicknames()) {
    if (std::ranges::any_of(ours, [&](const std::string& clue) { return clue.substr(0, clue.find(' ')) == rule; }))
      words.push_back(word);
  }
  return words;
}

std::string suggest_rule(const std::string& word, const std::vector<std::string>& names, const std::string& otherwise) {
  if (!nicknames().contains(word)) return suggest(word, names, otherwise);
  return fmt::format("did you mean '{}'?", fmt::join(nicknames().at(word), "' or '"));
}

}  // namespace satoku
