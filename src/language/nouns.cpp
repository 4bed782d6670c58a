#include "language/nouns.hpp"

#include <algorithm>
#include <array>

namespace satoku {

std::string article_before(const std::string& name) {
  return !name.ends_with("er") ? "" : name.find_first_of("aeiou") == 0 ? "an" : "a";
}

std::string noun_in(std::string name) {
  if (name.size() == 1) return "";
  if (name[1] != '-' && name.find("-and-") == std::string::npos) std::ranges::replace(name, '-', ' ');
  const auto ends_it = [&](const char* word) { return name.ends_with(word); };
  return std::ranges::any_of(std::array{"cage", "clue", "line", "sum"}, ends_it) ? name : name + "{}";
}

}  // namespace satoku
