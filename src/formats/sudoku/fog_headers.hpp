// The headers `fog:` and `reveal:`, read and written.
#pragma once

#include <string>

#include "language/clue_reader.hpp"

namespace satoku {

// Each scanner stands after its key. `fog:` must be read first. They throw InputError.
void read_fog_header(Scanner value, Reading& reading);
void read_reveal_header(Scanner value, Reading& reading);

std::string write_fog_headers(const Fog& fog);

}  // namespace satoku
