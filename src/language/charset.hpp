// Bytes to characters and back, for text as editors and spreadsheets save it.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

// A control character, a line or paragraph separator, or one that overrides the direction of writing.
bool is_control(char32_t code);

inline constexpr char32_t byte_order_mark = 0xFEFF;

// Reads UTF-8, UTF-16 with its mark, or Windows-1252. Throws InputError for bytes that are no text.
std::u32string characters_of(std::string_view bytes, const std::string& file_name);

// With U+FFFD for each control that is no blank or line break, so that quoting it does no harm.
std::u32string legible(std::u32string text);

// Both, and without a byte order mark.
std::u32string decode_text(std::string_view bytes, const std::string& file_name);

std::u32string from_utf8(std::string_view text);  // made legible
std::string to_utf8(std::u32string_view text);

}  // namespace satoku
