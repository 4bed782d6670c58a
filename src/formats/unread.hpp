// What an importer does not turn into clues. Each part goes into Puzzle::open.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

// Each of these says nothing if there is nothing to report.
void report_drawings(const std::string& key, int count, Puzzle& puzzle);
void report_artwork(const std::string& key, int count, Puzzle& puzzle);  // drawings that are kept in Puzzle::artwork
void report_marks(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys, Puzzle& puzzle);
void report_colours(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys, Puzzle& puzzle);
void report_rule_text(Puzzle& puzzle);

// False for a region with more cells than the puzzle has digits, which cannot be meant as a house. One that fills the
// grid only hides the boxes, and is reported. Any other is unsupported: it may be a margin around a smaller puzzle.
bool admit_region(const Cells& region, const Place& place, Puzzle& puzzle);

// The last step of an import: every key that was neither read nor passed over.
void report_other_keys(const JsonReader& root, Puzzle& puzzle);

}  // namespace satoku
