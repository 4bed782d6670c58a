// Decodes base 64 (RFC 4648).
#include "formats/base64.hpp"

#include <fmt/core.h>

#include "puzzle/error.hpp"

namespace satoku {

unsigned base64_digit(char c) {
  if (c >= 'A' && c <= 'Z') return static_cast<unsigned>(c - 'A');
  if (c >= 'a' && c <= 'z') return static_cast<unsigned>(c - 'a') + 26;
  if (c >= '0' && c <= '9') return static_cast<unsigned>(c - '0') + 52;
  if (c == '-' || c == '+') return 62;
  if (c == '_' || c == '/') return 63;
  throw InputError(fmt::format("'{}' has no place in base 64", c), "copy the puzzle again");
}

std::string decode_base64(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  if (text.size() % 4 == 1) throw InputError("this base 64 text is cut short", "copy the puzzle again");
  std::string bytes;
  unsigned bits = 0;
  unsigned held = 0;
  for (const char c : text) {
    bits = bits << 6U | base64_digit(c);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<char>(bits >> held & 0xFFU));
  }
  return bytes;
}

}  // namespace satoku
