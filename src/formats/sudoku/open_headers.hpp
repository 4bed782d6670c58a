// The headers that keep what an import could not read: `open:`, `solution:` and `drawing:`.
#pragma once

#include <string>

#include "language/scanner.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Each starts after the colon, and throws InputError.
OpenPart read_open_header(Scanner value);
std::vector<std::optional<int>> read_solution_header(Scanner value, const Geometry& geometry);
Artwork read_drawing_header(Scanner value);

std::string write_open_header(const OpenPart& part);      // nothing for a stub, which is its own mark
std::string write_solution_header(const Puzzle& puzzle);  // only while it may settle something
std::string write_drawing_headers(const Puzzle& puzzle);

}  // namespace satoku
