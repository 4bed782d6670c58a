#include "rules/nicknames.hpp"

#include <map>

#include "puzzle/suggest.hpp"

namespace satoku {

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

std::string suggest_rule(const std::string& word, const std::vector<std::string>& names, const std::string& otherwise) {
  static const std::map<std::string, std::string> ours{
      {"killer", "'cage'"},
      {"killer-cage", "'cage'"},
      {"kropki", "'white-dot' or 'black-dot'"},
      {"xv", "'x' or 'v'"},
      {"german-whisper", "'whisper'"},
      {"german-whispers", "'whisper'"},
      {"dutch-whisper", "'whisper 4'"},
      {"dutch-whispers", "'whisper 4'"},
      {"extra-region", "'distinct'"},
      {"nonconsecutive", "'anti-consecutive'"},
      {"non-consecutive", "'anti-consecutive'"},
  };
  return ours.contains(word) ? "did you mean " + ours.at(word) + "?" : suggest(word, names, otherwise);
}

}  // namespace satoku
