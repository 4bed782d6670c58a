#include "language/plain_text.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "language/charset.hpp"

namespace satoku {

std::string without_controls(std::string_view text, const std::function<std::string(char32_t)>& stand_in) {
  namespace utf = boost::locale::utf;
  std::string safe;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = next;
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
    if (code == utf::illegal || code == utf::incomplete) {
      safe += stand_in(U'\uFFFD');
      next = first + 1;
    } else if (is_control(code)) {
      safe += stand_in(code);
    } else {
      safe.append(first, next);
    }
  }
  return safe;
}

std::string harmless(std::string_view text) {
  return without_controls(text, [](char32_t code) { return code == U'\t' || code == U'\n' ? " " : "?"; });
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
