// The other forms that ISS reads: killers, jigsaws and pencil marks. Each is translated to a constraint string.
#pragma once

#include <span>
#include <string_view>

#include "formats/iss/source.hpp"
#include "language/line.hpp"

namespace satoku::iss {

// A paragraph of the input without its white space.
struct Paragraph {
  std::string_view text;
  bool unbroken;  // it had no white space within
  bool alone;     // it is the whole input
};

// Adds the constraints that `text` stands for to `out`. Throws InputError.
using Translation = void (*)(const Source& text, Source& out);

// Null if the paragraph is in none of these forms. What could be a plain grid is in none.
Translation find_translation(const Paragraph& paragraph);

// A plain grid: in lines, or as a stretch of a source.
void translate_grid(std::span<const Line> lines, Source& out);
void translate_givens(const Source& source, std::string_view grid, Source& out);

}  // namespace satoku::iss
