// Lists what was made of a puzzle's drawings and rule text.
#pragma once

#include <string>

#include "puzzle/recognition.hpp"
#include "render/json.hpp"

namespace satoku {

// Both are empty if nothing was tried.
std::string recognition_text(const Recognition& recognition);
Json recognition_fields(const Recognition& recognition);

}  // namespace satoku
