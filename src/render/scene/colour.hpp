// The colours of our own drawings.
#pragma once

#include <array>
#include <string>

#include "puzzle/colour.hpp"

namespace satoku::scene {

inline constexpr const char* black = "#111111";
inline constexpr const char* white = "#ffffff";
inline constexpr const char* alarm_red = "#d32f2f";
inline constexpr const char* highlight = "#ffd600";
inline constexpr std::array region_tints{"#ef5350", "#42a5f5", "#fdd835", "#66bb6a", "#ab47bc",
                                         "#ff9800", "#26c6da", "#8d6e63", "#9e9e9e"};

std::string pale(const std::string& colour);  // lightened until a digit on it is legible
std::string deep(const std::string& colour);  // darkened until it is legible as text

}  // namespace satoku::scene
