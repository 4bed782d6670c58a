// A number with its noun.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace satoku {

// "1 solution", "2 solutions"
inline std::string counted(std::uint64_t number, std::string_view noun) {
  return std::to_string(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace satoku
