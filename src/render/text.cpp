// Colour, escaping and line breaks.
#include "render/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

#include "language/charset.hpp"

namespace satoku {

std::string Palette::paint(Tone tone, std::string_view text) const {
  constexpr std::array<std::string_view, 4> codes = {"1;32", "1;31", "1;33", "1"};
  if (!colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text);
}

std::optional<char32_t> take_character(std::string_view& text) {
  namespace utf = boost::locale::utf;
  const char* next = text.data();
  const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool valid = code != utf::illegal && code != utf::incomplete;
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.data()) : 1);
  return valid ? std::optional<char32_t>(code) : std::nullopt;
}

std::string harmless(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char* begin = text.data();
    const std::optional<char32_t> code = take_character(text);
    if (code && !is_control(*code)) {
      safe.append(begin, text.data());
    } else {
      safe += *begin == '\t' || *begin == '\n' ? ' ' : '?';
    }
  }
  return safe;
}

std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t line_width = 80;
  std::string lines;
  std::size_t column = indent;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (column > indent && column + 1 + word.size() > line_width) {
      lines.append("\n").append(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += word.size();
  }
  return lines;
}

}  // namespace satoku
