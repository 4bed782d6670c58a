#include "language/charset.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <system_error>

#include "language/sizes.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

namespace conv = boost::locale::conv;

std::u32string from_encoding(const char* encoding, std::string bytes) {
  std::u32string text(bytes.size(), 0);
  char* in = bytes.data();
  char* out = reinterpret_cast<char*>(text.data());
  std::size_t unread = bytes.size();
  std::size_t room = text.size() * sizeof(char32_t);
  iconv_t decoder = ::iconv_open("WCHAR_T", encoding);  // UTF-32 in the machine's byte order
  if (reinterpret_cast<std::intptr_t>(decoder) == -1) throw std::system_error(errno, std::generic_category(), encoding);
  ::iconv(decoder, &in, &unread, &out, &room);
  ::iconv_close(decoder);
  if (unread > 0) throw conv::conversion_error();
  text.resize(text.size() - room / sizeof(char32_t));
  return text;
}

// Statistical detectors misread short texts, even those in UTF-8.
std::u32string from_any_encoding(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return from_encoding("UTF-16", bytes);
  try {
    return conv::utf_to_utf<char32_t>(bytes, conv::stop);
  } catch (const conv::conversion_error&) {
    for (const char undefined : {'\x81', '\x8D', '\x8F', '\x90', '\x9D'}) std::ranges::replace(bytes, undefined, '?');
    return from_encoding("WINDOWS-1252", bytes);
  }
}

// Blanks, line breaks and the end-of-file mark of DOS.
bool is_spacing(char32_t code) {
  return std::u32string_view(U"\t\n\v\f\r\x1A\u0085\u2028\u2029").find(code) != std::u32string_view::npos;
}

}  // namespace

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

std::u32string characters_of(std::string_view bytes, const std::string& file_name) {
  const auto no_text = [&] { return InputError({file_name}, "this is not a text file", "save it as UTF-8 text"); };
  if (bytes.size() > max_text_megabytes << 20U) {
    throw InputError({file_name}, fmt::format("the text is over {} MB", max_text_megabytes),
                     "check that this is the right file, or use --batch for a list of puzzles");
  }
  std::u32string text;
  try {
    text = from_any_encoding(std::string(bytes));
  } catch (const conv::conversion_error&) {
    throw no_text();
  }
  if (std::ranges::any_of(text, [](char32_t code) { return code < U'\t'; })) throw no_text();
  return text;
}

std::u32string legible(std::u32string text) {
  std::ranges::replace_if(
      text, [](char32_t code) { return is_control(code) && !is_spacing(code); }, U'\uFFFD');
  return text;
}

std::u32string decode_text(std::string_view bytes, const std::string& file_name) {
  std::u32string text = legible(characters_of(bytes, file_name));
  return text.starts_with(byte_order_mark) ? text.substr(1) : text;
}

std::u32string from_utf8(std::string_view text) {
  return legible(conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size()));
}

std::string to_utf8(std::u32string_view text) { return conv::utf_to_utf<char>(text.data(), text.data() + text.size()); }

}  // namespace satoku
