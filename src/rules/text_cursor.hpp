// Reads the little languages within a clue's quotes: patterns, automata and lists of pairs.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "encodings/model/domain.hpp"
#include "puzzle/error.hpp"

namespace satoku::rules {

// White space before a token is skipped. The strings must outlive the cursor.
class TextCursor {
 public:
  // An error names the `subject`, as in "the pattern", and gives the `remedy`.
  TextCursor(std::string_view text, std::string_view subject, std::string_view remedy)
      : text_(text), subject_(subject), remedy_(remedy) {}

  bool at_end();
  char peek();  // '\0' at the end
  void advance() { ++position_; }
  bool take(std::string_view token);
  void expect(std::string_view token);
  int number(int low, int high);
  Domain values();  // 3, 1|5 or 1..4|9

  InputError expected(const std::string& what);

 private:
  std::string_view text_;
  std::string_view subject_;
  std::string_view remedy_;
  std::size_t position_ = 0;
};

// Parses each text once, since a puzzle may use one text hundreds of times. A later call may end the result's life.
template <auto parse>
const auto& parsed_once(const std::string& text) {
  constexpr std::size_t most_kept = 1024;
  thread_local std::map<std::string, decltype(parse(text))> parsed;
  if (const auto known = parsed.find(text); known != parsed.end()) return known->second;
  if (parsed.size() >= most_kept) parsed.clear();
  return parsed.emplace(text, parse(text)).first->second;
}

}  // namespace satoku::rules
