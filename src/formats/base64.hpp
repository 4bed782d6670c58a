// Base 64, in its standard alphabet or the one for links.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

// Both throw InputError without a place.
unsigned base64_digit(char c);
std::string decode_base64(std::string_view text);  // padding is optional

}  // namespace satoku
