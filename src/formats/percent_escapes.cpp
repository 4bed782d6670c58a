#include "formats/percent_escapes.hpp"

#include <charconv>

#include "puzzle/error.hpp"

namespace satoku {

unsigned char take_escaped(std::string_view& text) {
  auto value = static_cast<unsigned char>(text.front());
  const std::size_t length = value == '%' ? 3 : 1;
  if (length > 1 && (text.size() < length || std::from_chars(&text[1], &text[2] + 1, value, 16).ptr != &text[2] + 1)) {
    throw InputError("this % is not followed by two hexadecimal digits", "copy the puzzle again");
  }
  text.remove_prefix(length);
  return value;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) decoded.push_back(static_cast<char>(take_escaped(text)));
  return decoded;
}

}  // namespace satoku
