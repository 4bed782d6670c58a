// Candidates as text and as JSON.
#pragma once

#include <string>

#include "queries/candidates.hpp"
#include "report/json.hpp"
#include "report/palette.hpp"

namespace satoku {

// A grid of pencil marks for the digits and for each layer, the counts if there are any, a diagram of each drawing,
// and what it all comes to.
std::string candidates_text(const Candidates& candidates, const Puzzle& puzzle, const Palette& palette);

// On one line, for a batch.
std::string candidates_line(const Candidates& candidates, const Puzzle& puzzle);

Json candidates_json(const Candidates& candidates, const Puzzle& puzzle);

}  // namespace satoku
