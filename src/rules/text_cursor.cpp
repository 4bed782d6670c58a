// Tokens, numbers and sets of values within a quoted text.
#include "rules/text_cursor.hpp"

#include <fmt/core.h>

#include <cctype>
#include <charconv>
#include <system_error>
#include <vector>

namespace satoku::rules {

bool TextCursor::at_end() {
  while (position_ < text_.size() && std::isspace(static_cast<unsigned char>(text_[position_])) != 0) ++position_;
  return position_ >= text_.size();
}

char TextCursor::peek() { return at_end() ? '\0' : text_[position_]; }

bool TextCursor::take(std::string_view token) {
  if (at_end() || !text_.substr(position_).starts_with(token)) return false;
  position_ += token.size();
  return true;
}

void TextCursor::expect(std::string_view token) {
  if (!take(token)) throw expected(fmt::format("'{}'", token));
}

int TextCursor::number(int low, int high) {
  if (at_end()) throw expected("a number");
  int value = 0;
  const auto [end, error] = std::from_chars(text_.data() + position_, text_.data() + text_.size(), value);
  if (error == std::errc::invalid_argument) throw expected("a number");
  if (error != std::errc{} || value < low || value > high) {
    throw expected(fmt::format("a number from {} to {}", low, high));
  }
  position_ = static_cast<std::size_t>(end - text_.data());
  return value;
}

Domain TextCursor::values() {
  constexpr int largest = 9999;
  std::vector<int> listed;
  for (bool more = true; more; more = take("|")) {
    const int low = number(-largest, largest);
    const int high = take("..") ? number(low, largest) : low;
    for (int value = low; value <= high; ++value) listed.push_back(value);
  }
  return Domain(listed);
}

InputError TextCursor::expected(const std::string& what) {
  if (at_end()) return {fmt::format("expected {} at the end of {}", what, subject_), std::string(remedy_)};
  // The quotation ends on a whole UTF-8 character.
  std::size_t end = position_ + 10;
  while (end < text_.size() && (static_cast<unsigned char>(text_[end]) & 0xC0U) == 0x80U) ++end;
  return {fmt::format("expected {} at character {} of {}, but found '{}'", what, position_ + 1, subject_,
                      text_.substr(position_, end - position_)),
          std::string(remedy_)};
}

}  // namespace satoku::rules
