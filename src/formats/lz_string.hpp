// Pieroxy's lz-string, the compression in the links of f-puzzles, SudokuMaker and SudokuPad.
#pragma once

#include <string>
#include <string_view>

namespace satoku {

// As `LZString.compressToBase64`. Requires valid UTF-8.
std::string compress_to_base64(std::string_view utf8);

// UTF-8, from the Base64 or the URI variant without its padding. Throws InputError without a place if the payload is
// cut off, damaged, or unpacks to more than any puzzle needs.
std::string decompress(std::string_view payload);

}  // namespace satoku
