// The levels that a puzzle is rated by.
#pragma once

#include <array>
#include <climits>
#include <optional>
#include <string_view>

namespace satoku::steps {

// Only an extreme path has a supposition within another, or a step that a SAT solver finds.
enum class Difficulty { easy, medium, hard, extreme };

inline const char* to_string(Difficulty difficulty) {
  return std::array{"easy", "medium", "hard", "extreme"}.at(static_cast<std::size_t>(difficulty));
}

// Of those below `extreme`.
inline std::optional<Difficulty> difficulty_named(std::string_view name) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    if (name == to_string(level)) return level;
  }
  return std::nullopt;
}

// Singles and one clue at a time; then pairs, fish and wings; then short chains.
inline int largest_step(Difficulty difficulty) {
  return std::array{1, 3, 6, INT_MAX / 8}.at(static_cast<std::size_t>(difficulty));
}

inline Difficulty operator+(Difficulty difficulty, int levels) {
  return static_cast<Difficulty>(static_cast<int>(difficulty) + levels);
}

}  // namespace satoku::steps
