// Results as JSON for programs.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/check.hpp"
#include "queries/job.hpp"
#include "render/view.hpp"

namespace satoku {

// A value, held as its text on one line. Commands compose their answers from these, and so compile without the JSON
// library.
class JsonText {
 public:
  JsonText(std::string_view text);  // bytes that are not UTF-8 become U+FFFD
  JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
  JsonText(const char* text) : JsonText(std::string_view(text)) {}
  JsonText(double number);
  template <std::integral Number>
  JsonText(Number number) : text_(std::to_string(number)) {}
  JsonText(bool truth) : text_(truth ? "true" : "false") {}
  template <class Item>
  JsonText(const std::vector<Item>& items) : text_("[]") {
    for (const Item& item : items) append(JsonText(item).text_);
  }

  JsonText(const SolutionView& solution);
  JsonText(const BrokenClue& clue);
  JsonText(const Statistics& statistics);

  static JsonText object() { return {}; }
  // Requires an object without this key.
  JsonText& set(std::string_view key, const JsonText& value);

  const std::string& text() const { return text_; }

 private:
  JsonText() = default;
  void append(const std::string& member);

  std::string text_ = "{}";
};

}  // namespace satoku
