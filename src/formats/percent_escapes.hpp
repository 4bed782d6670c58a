// The escapes of an address, such as %7E. A + stands for itself.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

// Both throw InputError without a place.
unsigned char take_escaped(std::string_view& text);  // one character, or one escape, off the front
std::string percent_decoded(std::string_view text);

}  // namespace satoku
