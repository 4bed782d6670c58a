// SudokuPad's compact notation for JSON.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

bool is_compact_scl(std::string_view text);              // an object whose first key has no quotes
std::string json_of_compact_scl(std::string_view text);  // what is malformed stays so, for the JSON parser to report

}  // namespace satoku
