#include "rules/nicknames.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <string_view>

#include "puzzle/suggest.hpp"

namespace satoku {
namespace {

struct Nickname {
  std::string_view word;
  std::string_view rule;
  std::string_view arguments;  // as they follow the rule in a clue
};

constexpr auto nicknames = std::to_array<Nickname>({
    {"dutch-whisper", "whisper", " 4"},
    {"dutch-whispers", "whisper", " 4"},
    {"extra-region", "distinct"},
    {"fortress", "maximum"},
    {"fortress", "minimum"},
    {"german-whisper", "whisper"},
    {"german-whispers", "whisper"},
    {"killer", "cage"},
    {"killer-cage", "cage"},
    {"kropki", "white-dot"},
    {"kropki", "black-dot"},
    {"non-consecutive", "anti-consecutive"},
    {"nonconsecutive", "anti-consecutive"},
    {"parity", "odd"},
    {"parity", "even"},
    {"parity-line", "modular", " 2"},
    {"ratio", "black-dot"},
    {"xv", "x"},
    {"xv", "v"},
});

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
  for (const Nickname& nickname : nicknames) {
    if (nickname.rule == rule) words.emplace_back(nickname.word);
  }
  return words;
}

std::string title_of_rule(const std::string& rule) {
  static const std::map<std::string, std::string> titles{
      {"all-kropki-given", "All dots given"},
      {"all-xv-given", "All X and V given"},
      {"anti-consecutive", "Non-consecutive"},
      {"between", "Between line"},
      {"cage", "Killer cage"},
      {"cycle-killer", "Cycle Killer"},
      {"cycle-shaded", "Shaded cycle cell"},
      {"diagonal-down", "Diagonal ╲"},
      {"diagonal-up", "Diagonal ╱"},
      {"distinct", "Extra region"},
      {"entropic", "Entropic line"},
      {"global-mod", "Global modular"},
      {"lockout", "Lockout line"},
      {"look-and-say", "Look-and-say cage"},
      {"modular", "Modular line"},
      {"psycho-look-and-say", "Psycho look-and-say"},
      {"regex", "Pattern"},
      {"region-sum", "Region sum line"},
      {"sum", "Sum with repeats"},
      {"thermo", "Thermometer"},
      {"whisper", "Whisper line"},
      {"x-sum", "X-sum"},
      {"zipper", "Zipper line"},
  };
  return titles.contains(rule) ? titles.at(rule) : "";
}

std::string suggest_rule(const std::string& word, const std::vector<std::string>& names, const std::string& otherwise) {
  std::vector<std::string> clues;
  for (const Nickname& nickname : nicknames) {
    if (nickname.word == word) clues.push_back(fmt::format("'{}{}'", nickname.rule, nickname.arguments));
  }
  return clues.empty() ? suggest(word, names, otherwise) : fmt::format("did you mean {}?", fmt::join(clues, " or "));
}

}  // namespace satoku
