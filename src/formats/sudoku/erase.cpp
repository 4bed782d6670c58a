#include "formats/sudoku/erase.hpp"

#include <algorithm>
#include <cstddef>
#include <map>

#include "language/parts.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

// The clues that one stretch of a line states: a statement's, or those of r1c1-r1c3=1|2 among givens.
struct Stretch {
  Place place;
  std::vector<Clue> kept;
  bool is_changed = false;
};

// A stretch takes the gap after it along, or at the end of the line the gap before it.
void erase_givens(Revision& revision, const Meaning& puzzle, const std::vector<Stretch>& line) {
  bool is_at_end = true;
  for (std::size_t i = line.size(); i-- > 0;) {
    Place place = line[i].place;
    if (!line[i].kept.empty()) {
      is_at_end = false;
      if (line[i].is_changed) revision.overwrite(place, write_assignments(puzzle, line[i].kept));
      continue;
    }
    const int end = is_at_end ? place.column + place.length : line[i + 1].place.column;
    if (is_at_end) place.column = line[i - 1].place.column + line[i - 1].place.length;
    place.length = end - place.column;
    revision.overwrite(place, "");
  }
}

}  // namespace

void erase_clues(Revision& revision, const Meaning& puzzle, const std::vector<bool>& kept) {
  std::map<std::pair<int, int>, std::vector<Stretch>> statements;  // by their first and last lines
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const Clue& clue = puzzle.clues[i];
    if (clue.origin != Origin::puzzle || is_in_typed_grid(clue)) continue;
    std::vector<Stretch>& stretches = statements[{clue.place.line, clue.last_line}];
    if (stretches.empty() || stretches.back().place.column != clue.place.column) stretches.push_back({clue.place});
    if (kept[i]) stretches.back().kept.push_back(clue);
    if (!kept[i]) stretches.back().is_changed = true;
  }
  for (const auto& [lines, stretches] : statements) {
    if (std::ranges::none_of(stretches, &Stretch::is_changed)) continue;
    const auto left = std::ranges::find_if(stretches, [](const Stretch& one) { return !one.kept.empty(); });
    if (left == stretches.end()) {
      revision.remove(lines.first, lines.second);
    } else if (left->kept.front().rule->assigns) {
      erase_givens(revision, puzzle, stretches);
    } else {
      revision.overwrite(left->place, write_clue(puzzle, rejoined(left->kept).front()));
    }
  }
}

}  // namespace satoku
