// Recognising and decoding a text's encoding.
#include "language/charset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cstddef>

#include "language/sizes.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

namespace conv = boost::locale::conv;

constexpr char32_t byte_order_mark = 0xFEFF;

std::u32string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::u32string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    text.push_back(code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code);
  }
  return text;
}

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
  if (bytes.size() % 2 != 0) throw conv::conversion_error();
  std::u16string units;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    units.push_back(static_cast<char16_t>(high * 256 + low));
  }
  return conv::utf_to_utf<char32_t>(units, conv::stop);
}

std::u32string from_any_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, true);
  // Without a mark, the zero half of an ASCII character gives UTF-16 away.
  if (static_cast<std::size_t>(std::ranges::count(bytes, '\0')) > bytes.size() / 4) {
    return from_utf16(bytes, bytes.find('\0') % 2 == 0);
  }
  try {
    return conv::utf_to_utf<char32_t>(bytes.data(), bytes.data() + bytes.size(), conv::stop);
  } catch (const conv::conversion_error&) {
    return from_windows_1252(bytes);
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

std::u32string decode_text(std::string_view bytes, const std::string& file_name) {
  const auto no_text = [&] { return InputError({file_name}, "this is not a text file", "save it as UTF-8 text"); };
  if (bytes.size() > max_text_megabytes << 20U) {
    throw InputError({file_name}, fmt::format("the text is over {} MB", max_text_megabytes),
                     "check that this is the right file, or use --batch for a list of puzzles");
  }
  std::u32string text;
  try {
    text = from_any_encoding(bytes);
  } catch (const conv::conversion_error&) {
    throw no_text();
  }
  if (std::ranges::any_of(text, [](char32_t code) { return code < U'\t'; })) throw no_text();
  if (text.starts_with(byte_order_mark)) text.erase(0, 1);
  std::ranges::replace_if(
      text, [](char32_t code) { return is_control(code) && !is_spacing(code); }, U'\uFFFD');
  return text;
}

std::string to_utf8(std::u32string_view text) { return conv::utf_to_utf<char>(text.data(), text.data() + text.size()); }

}  // namespace satoku
