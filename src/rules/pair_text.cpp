// Reads and writes the text of a relation.
#include "rules/pair_text.hpp"

#include <fmt/core.h>

#include <map>

#include "puzzle/total.hpp"
#include "rules/text_cursor.hpp"

namespace satoku {
namespace {

std::vector<PairBlock> read_pair_blocks(const std::string& text) {
  rules::TextCursor cursor(text, "the list of pairs", R"(write it like "1:2|4 2..3:9")");
  std::vector<PairBlock> blocks;
  while (!cursor.at_end()) {
    Domain firsts = cursor.values();
    cursor.expect(":");
    blocks.push_back({std::move(firsts), cursor.values()});
  }
  return blocks;
}

}  // namespace

std::string spell_pairs(const std::vector<std::pair<int, int>>& pairs) {
  std::map<int, std::vector<int>> followers;
  for (const auto& [first, second] : pairs) followers[first].push_back(second);
  std::string text;
  for (const auto& [first, seconds] : followers) {
    text += fmt::format("{}{}:{}", text.empty() ? "" : " ", first, spell_total(Domain(seconds)));
  }
  return text;
}

const std::vector<PairBlock>& parse_pairs(const std::string& text) {
  return rules::parsed_once<read_pair_blocks>(text);
}

}  // namespace satoku
