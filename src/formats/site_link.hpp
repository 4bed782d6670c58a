// The links of f-puzzles, SudokuMaker and SudokuPad, as they arrive through chat programs.
#pragma once

#include <string>
#include <string_view>

#include "formats/json_reader.hpp"

namespace satoku {

// Whether the text is a link to a setting site, with or without data, or is JSON.
bool is_link_or_json(std::string_view text);

// The JSON that such a text holds. Throws InputError, perhaps without a place, also for a link that holds none.
JsonReader unpack_json(std::string_view text, const std::string& file_name);

}  // namespace satoku
