// The spare clues, and the setter's text without them.
#pragma once

#include <optional>
#include <string>

#include "formats/read.hpp"
#include "queries/minimize.hpp"

namespace satoku::app {

struct Rewrite {
  ReadOptions::File source;  // the bytes that the whole puzzle was read from, under the name that the result will have
  FileReader files;
};

struct Minimized {
  Redundancy redundancy;
  std::string text;         // with `redundancy.kept`: read again, and proved unique
  bool same_layout = true;  // or else it was written afresh, as a .sudoku file
};

// Clues that an `include` brings are never spare.
Minimized minimize(const Puzzle& puzzle, const std::optional<Rewrite>& rewrite, Job& job);

}  // namespace satoku::app
