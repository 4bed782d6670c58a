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
