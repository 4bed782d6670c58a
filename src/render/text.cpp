// Colour, escaping and line breaks.
#include "render/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace satoku {
namespace {

// The bytes of the first character; 0 if it is a control character or not UTF-8 (Unicode, table 3-7).
std::size_t printable_length(std::string_view text) {
  const auto within = [&](std::size_t at, int low, int high) {
    return at < text.size() && static_cast<unsigned char>(text[at]) >= low &&
           static_cast<unsigned char>(text[at]) <= high;
  };
  const int lead = static_cast<unsigned char>(text.front());
  if (within(0, 0x20, 0x7E)) return 1;
  if (within(0, 0xC2, 0xDF) && within(1, lead == 0xC2 ? 0xA0 : 0x80, 0xBF)) return 2;  // C2 80 to C2 9F are controls
  if (!within(2, 0x80, 0xBF)) return 0;
  if (within(0, 0xE0, 0xEF) && within(1, lead == 0xE0 ? 0xA0 : 0x80, lead == 0xED ? 0x9F : 0xBF)) return 3;
  if (!within(3, 0x80, 0xBF)) return 0;
  if (within(0, 0xF0, 0xF4) && within(1, lead == 0xF0 ? 0x90 : 0x80, lead == 0xF4 ? 0x8F : 0xBF)) return 4;
  return 0;
}

}  // namespace

std::string Palette::paint(Tone tone, std::string_view text) const {
  constexpr std::array<std::string_view, 4> codes = {"1;32", "1;31", "1;33", "1"};
  if (!colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text);
}

std::string harmless(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length > 0) {
      safe += text.substr(0, length);
    } else {
      safe += text.front() == '\t' || text.front() == '\n' ? ' ' : '?';
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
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
