#include "rules/wording.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <variant>

namespace satoku::rules {

decltype(Look::detail) number_or(int usual) {
  return [usual](const Clue& clue, const Geometry&) {
    const Argument argument = clue.arguments.empty() ? Argument() : clue.arguments.front();
    if (const auto* letter = std::get_if<std::string>(&argument)) return *letter;  // for a number in the fog
    const int* number = std::get_if<int>(&argument);
    return std::to_string(number != nullptr ? *number : usual);
  };
}

std::string thirds_in_words(const Clue& /*clue*/, const Geometry& geometry) {
  const Domain& digits = geometry.digits;
  const std::size_t size = digits.size() / 3;
  const auto third = [&](std::size_t i) {
    const std::string first = std::to_string(digits[i * size]);
    return size <= 1 ? first : fmt::format("{}-{}", first, digits[(i + 1) * size - 1]);
  };
  return fmt::format("{}, {} and {}", third(0), third(1), third(2));
}

}  // namespace satoku::rules
