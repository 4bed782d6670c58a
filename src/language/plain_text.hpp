// Text made fit to show, on a terminal, in a picture or in a comment.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace satoku {

// Replaces each control character, and as U+FFFD each byte that is no UTF-8.
std::string without_controls(std::string_view text, const std::function<std::string(char32_t)>& stand_in);

// One line of valid UTF-8 that cannot command a terminal or reorder what follows. For all text that comes from a file
// or an argument.
std::string harmless(std::string_view text);

// Breaks `text` between words to fit a terminal. It starts in column `indent`, and so do the lines after the first.
std::string wrapped(std::string_view text, std::size_t indent);

}  // namespace satoku
