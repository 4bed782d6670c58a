// Bytes to characters and back, for text as editors and spreadsheets save it.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

// A control character, a line or paragraph separator, or one that overrides the direction of writing.
bool is_control(char32_t code);

// Reads UTF-8 or UTF-16, with or without a byte order mark, and failing those Windows-1252. Throws InputError for bytes
// that are no text. A control that is no blank or line break becomes U+FFFD, so that no copy of the text holds it.
std::u32string decode_text(std::string_view bytes, const std::string& file_name);

std::string to_utf8(std::u32string_view text);

}  // namespace satoku
