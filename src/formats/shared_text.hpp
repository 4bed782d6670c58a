// A puzzle's text in the address of our page, wherever that is hosted: after `#text=` with percent escapes, or after
// `#packed=` in lz-string's form for addresses.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace satoku {

bool is_shared_link(std::string_view text);

// Nothing unless it is such a link. Throws InputError without a place if it is damaged.
std::optional<std::string> shared_text(std::string_view link);

// "#packed=...". Requires valid UTF-8.
std::string packed_fragment(std::string_view text);

}  // namespace satoku
