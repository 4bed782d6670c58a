// The words for each part, and the sweep for keys that no importer took.
#include "formats/unread.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "puzzle/counted.hpp"

namespace satoku {
namespace {

// Tools write no marks as 0, as an empty list, or as a list of spaces.
bool shows_nothing(const JsonReader& marks) {
  const std::string json = marks.dump();
  return json == "null" || json == "false" || json == "0" || json.find_first_not_of("[]{}\", ") == std::string::npos;
}

void report_cells(OpenPart part, const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys,
                  Puzzle& puzzle) {
  part.count = 0;
  for (const JsonReader& cell : cells) {
    cell.pass_over(keys);
    const auto shows = [&](std::string_view key) { return cell.has(key) && !shows_nothing(cell[key]); };
    if (std::ranges::none_of(keys, shows)) continue;
    if (part.count++ == 0) part.name = *std::ranges::find_if(keys, shows);
  }
  part.words = counted(part.count, part.words);
  if (part.count > 0) puzzle.open.parts.push_back(std::move(part));
}

void report_shapes(const std::string& key, int count, bool is_artwork, Puzzle& puzzle) {
  const std::string words = fmt::format("{} in `{}`", counted(count, "drawing"), key);
  if (count > 0) puzzle.open.parts.push_back({OpenPart::Kind::drawing, key, words, count, is_artwork});
}

// "cages[].style" for "cages[12].style"
std::string without_indexes(std::string_view path) {
  std::string pattern;
  for (const char c : path) {
    if (!pattern.ends_with('[') || c < '0' || c > '9') pattern += c;
  }
  return pattern;
}

}  // namespace

void report_drawings(const std::string& key, int count, Puzzle& puzzle) { report_shapes(key, count, false, puzzle); }

void report_artwork(const std::string& key, int count, Puzzle& puzzle) { report_shapes(key, count, true, puzzle); }

void report_marks(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys, Puzzle& puzzle) {
  report_cells({.kind = OpenPart::Kind::marks, .words = "pencil-marked cell"}, cells, keys, puzzle);
}

void report_colours(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys,
                    Puzzle& puzzle) {
  report_cells({.kind = OpenPart::Kind::colour, .words = "coloured cell", .is_recognizable = true}, cells, keys,
               puzzle);
}

void report_rule_text(Puzzle& puzzle) {
  if (!puzzle.shown.rules.empty())
    puzzle.open.parts.push_back({OpenPart::Kind::rule_text, "rules", "the rule text", 1, true});
}

bool admit_region(const Cells& region, const Place& place, Puzzle& puzzle) {
  const Geometry& geometry = puzzle.geometry;
  if (region.size() <= geometry.digits.size()) return true;
  const std::string name = fmt::format("the region of {} cells at {}", region.size(), to_string(region.front()));
  if (region == geometry.cells()) {
    puzzle.open.parts.push_back({OpenPart::Kind::region, name, "the boxes, which one large region hides"});
  } else {
    add_unsupported(puzzle,
                    fmt::format("{}, too many for {} digits (a margin, or a cell in the wrong region)", name,
                                geometry.digits.size()),
                    place);
  }
  return false;
}

void report_other_keys(const JsonReader& root, Puzzle& puzzle) {
  std::map<std::string, int> counts;
  for (const JsonReader& member : root.untaken()) {
    // A flag of the puzzle that is off adds no rule, but a flag of a clue, such as `unique`, may take one away.
    const bool is_of_clue = member.path().find('[') != std::string::npos;
    if (is_of_clue || member.dump() != "false") ++counts[without_indexes(member.path())];
  }
  for (const auto& [key, count] : counts)
    puzzle.open.parts.push_back({OpenPart::Kind::key, key, fmt::format("the key `{}`", key), count});
}

}  // namespace satoku
