// Colours as "#rrggbb".
#pragma once

#include <string>

namespace satoku::scene {

inline constexpr const char* black = "#111111";
inline constexpr const char* white = "#ffffff";

std::string pale(const std::string& colour);  // lightened until a digit on it is legible
std::string deep(const std::string& colour);  // darkened until it is legible as text

// The nearest everyday name, for a rule text that has no swatch: "green".
std::string colour_name(const std::string& colour);

}  // namespace satoku::scene
