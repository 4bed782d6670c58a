// Colour on a terminal. It only ever repeats what the text says.
#pragma once

#include <array>
#include <cstddef>
#include <string>

namespace satoku {

enum class Tone { good, bad, notable, strong };

struct Palette {
  bool colour = false;

  std::string paint(Tone tone, const std::string& text) const {
    constexpr std::array codes{"\x1b[1;32m", "\x1b[1;31m", "\x1b[1;33m", "\x1b[1m"};
    return colour ? codes.at(static_cast<std::size_t>(tone)) + text + "\x1b[0m" : text;
  }
};

}  // namespace satoku
