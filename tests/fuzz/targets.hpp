// One fuzz target for each parser. A target returns if its input is read or refused, and throws on any other outcome.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace satoku::fuzz {

using Target = void (*)(std::string_view bytes);

const std::map<std::string, Target>& targets();

// Puts a puzzle that was read through writing, drawing, encoding and solving, each against a second opinion.
void exercise(std::string_view text);

// The members of a 4x4 SudokuPad puzzle, or a whole puzzle of any tool, read with --recognize.
void exercise_drawings(std::string_view members);

}  // namespace satoku::fuzz
