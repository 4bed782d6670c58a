// "Did you mean ...?"
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace satoku {

// The name that `word` is most likely a slip for; nothing if none is close.
std::optional<std::string> nearest_name(std::string_view word, const std::vector<std::string>& names);

// A remedy for an InputError: "did you mean 'cage'?", or `otherwise` if no name is close.
std::string suggest(std::string_view word, const std::vector<std::string>& names, const std::string& otherwise);

}  // namespace satoku
