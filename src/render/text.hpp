// Small pieces of terminal text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puzzle/counted.hpp"

namespace satoku {

enum class Tone { good, bad, notable, strong };

// Colour only ever repeats what the text says.
struct Palette {
  bool colour = false;

  std::string paint(Tone tone, std::string_view text) const;
};

// Removes the first character of UTF-8 from a text that is not empty. Where there is none, removes one byte.
std::optional<char32_t> take_character(std::string_view& text);

// One line of valid UTF-8 that cannot command a terminal or reorder what follows. For all text that comes from a file
// or an argument.
std::string harmless(std::string_view text);

// Breaks `text` between words to fit a terminal. It starts in column `indent`, and so do the lines after the first.
std::string wrapped(std::string_view text, std::size_t indent);

}  // namespace satoku
