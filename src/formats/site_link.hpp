// The links of f-puzzles, SudokuMaker and SudokuPad, as they arrive through chat programs.
#pragma once

#include <string>
#include <string_view>

#include "formats/json_reader.hpp"

namespace satoku {

// Without comment lines before it, and the quotes, brackets or Markdown that open it.
std::string_view link_start(std::string_view text);

// Whether the text is a link to a setting site, with or without data, or is JSON.
bool is_link_or_json(std::string_view text);

// The JSON that such a text holds. Throws InputError, perhaps without a place, also for a link that holds none.
JsonReader unpack_json(std::string_view text, const std::string& file_name);

}  // namespace satoku
