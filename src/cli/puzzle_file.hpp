// Tells a setter's work from a file that may be written over.
#pragma once

#include <filesystem>

namespace satoku {

// True for a puzzle in any format, a list of them or a library, with or without errors, and for a file that cannot be
// read as text. False for an empty file, SVG, DIMACS, other prose, and whatever is no regular file. The bytes are read
// from `path`, and `name` is what the user calls the file.
bool may_hold_puzzle(const std::filesystem::path& path, const std::filesystem::path& name);

}  // namespace satoku
