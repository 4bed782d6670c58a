// The wording of the warnings, and the sweep for keys that no importer took.
#include "formats/unread.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace satoku {
namespace {

// Tools write no marks as 0, as an empty list, or as a list of spaces.
bool shows_nothing(const JsonReader& marks) {
  const std::string json = marks.dump();
  return json == "null" || json == "false" || json == "0" || json.find_first_not_of("[]{}\", ") == std::string::npos;
}

void report_cells(Unread part, std::string_view what, const std::vector<JsonReader>& cells,
                  std::initializer_list<std::string_view> keys, Puzzle& puzzle) {
  part.count = 0;
  for (const JsonReader& cell : cells) {
    cell.pass_over(keys);
    const auto shows = [&](std::string_view key) { return cell.has(key) && !shows_nothing(cell[key]); };
    if (std::ranges::none_of(keys, shows)) continue;
    if (part.count++ == 0) part.name = *std::ranges::find_if(keys, shows);
  }
  if (part.count == 0) return;
  report_unread(
      part,
      fmt::format("the {} of {} cell{} (`{}`) are not read as clues; add any rule behind them with --with FILE", what,
                  part.count, part.count == 1 ? "" : "s", part.name),
      puzzle);
}

void report_shapes(const Unread& part, Puzzle& puzzle) {
  if (part.count == 0) return;
  report_unread(part,
                fmt::format("`{}` holds {} drawing{} with no logic; add any rule behind {} with --with FILE", part.name,
                            part.count, part.count == 1 ? "" : "s", part.count == 1 ? "it" : "them"),
                puzzle);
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

void report_unread(Unread part, const std::string& warning, Puzzle& puzzle) {
  part.warning = warning + (part.is_recognizable ? ", or try --recognize" : "");
  puzzle.warnings.push_back(part.warning);
  puzzle.unread.push_back(std::move(part));
}

void report_drawings(const std::string& key, int count, Puzzle& puzzle) {
  report_shapes({Unread::Kind::drawing, key, count}, puzzle);
}

void report_artwork(const std::string& key, int count, Puzzle& puzzle) {
  report_shapes({Unread::Kind::drawing, key, count, true}, puzzle);
}

void report_marks(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys, Puzzle& puzzle) {
  report_cells({Unread::Kind::marks}, "pencil marks", cells, keys, puzzle);
}

void report_colours(const std::vector<JsonReader>& cells, std::initializer_list<std::string_view> keys, Puzzle& puzzle,
                    bool is_artwork) {
  report_cells({.kind = Unread::Kind::colour, .is_recognizable = is_artwork}, "colours", cells, keys, puzzle);
}

void report_rule_text(Puzzle& puzzle) {
  if (puzzle.rules.find_first_not_of(" \t\r\n") == std::string::npos) return;
  report_unread({Unread::Kind::rule_text, "rules", 1, true},
                "the rule text is not read; add any rule that is stated only there with --with FILE", puzzle);
}

void report_lost_triggers(Puzzle& puzzle) {
  if (std::ranges::find(puzzle.unread, Unread::Kind::fog, &Unread::kind) != puzzle.unread.end()) return;
  report_unread({Unread::Kind::fog, "fog"},
                "fog triggers with a cell outside the board are left out; they change no solution", puzzle);
}

bool admit_region(const Cells& region, const Place& place, Puzzle& puzzle) {
  const Geometry& geometry = puzzle.geometry;
  if (region.size() <= geometry.digits.size()) return true;
  const std::string name = fmt::format("the region of {} cells at {}", region.size(), to_string(region.front()));
  if (region == geometry.cells()) {
    report_unread({Unread::Kind::region, name},
                  "one region fills the grid, which is read as having no boxes; add any with --with FILE", puzzle);
  } else {
    puzzle.unsupported.push_back(
        {place, fmt::format("{}, too many for {} digits (a margin, or a cell in the wrong region)", name,
                            geometry.digits.size())});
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
  for (const auto& [key, count] : counts) {
    report_unread({Unread::Kind::key, key, count},
                  fmt::format("`{}` is not read; add any rule behind it with --with FILE", key), puzzle);
  }
}

}  // namespace satoku
