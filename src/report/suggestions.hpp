// The clues that could be added, as text and as JSON.
#pragma once

#include <string>

#include "generate/suggest.hpp"
#include "report/json.hpp"

namespace satoku {

// Each clue is a line that can be pasted into the file, with its figures as a comment.
std::string suggestions_text(const Suggestions& found, const Puzzle& puzzle);
Json suggestions_json(const Suggestions& found);

}  // namespace satoku
