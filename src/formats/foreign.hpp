// Knows the formats of other programs that we do not read, so that a refusal can name them.
#pragma once

#include <optional>
#include <string_view>

namespace satoku {

// "a game ID of Simon Tatham's puzzles"
std::optional<std::string_view> foreign_format(std::string_view text);

}  // namespace satoku
