// Edits the setter's own text where that reads back as it should, and otherwise spells the puzzle afresh.
#include "formats/reduce.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "formats/iss/read.hpp"
#include "formats/read.hpp"
#include "formats/site_link.hpp"
#include "formats/sudoku/erase.hpp"
#include "formats/sudoku/write.hpp"
#include "language/charset.hpp"
#include "language/line.hpp"
#include "language/parts.hpp"
#include "language/sources.hpp"

namespace satoku {
namespace {

// Those that the puzzle's typed grid uses most come first.
std::string blanks_to_try(const Puzzle& puzzle) {
  std::string rows;
  for (const Clue& clue : puzzle.clues) {
    if (!clue.rule->assigns || !clue.place.source || clue.place.length > 2) continue;
    rows += clue.place.source->substr(0, clue.place.source->find('#'));
  }
  std::string blanks = ".0_*?x-";
  std::ranges::stable_sort(blanks, {}, [&](char blank) { return -std::ranges::count(rows, blank); });
  return blanks;
}

}  // namespace

std::optional<ReducedPuzzle> reduce_puzzle(std::string_view bytes, const Puzzle& puzzle, const std::vector<bool>& kept,
                                           const std::string& new_name, const FileReader& files) {
  Puzzle wanted = puzzle;
  wanted.clues = rejoined(puzzle, kept);
  const auto checked = [&](const std::string& draft, bool same_layout) -> std::optional<ReducedPuzzle> {
    try {
      Puzzle again = read_puzzle(draft, new_name, {.files = files});
      if (!same_statements(again, wanted)) return std::nullopt;
      return ReducedPuzzle{draft, std::move(again), same_layout};
    } catch (const InputError&) {
      return std::nullopt;
    }
  };

  const std::u32string text = decode_text(bytes, new_name);
  if (is_link_or_json(to_utf8(text))) return checked(write_puzzle(wanted), false);
  if (!iss::recognises(text)) {
    const Lines lines = split_lines(text, new_name);
    const Sources includes_are_found(lines, files);
    for (const char blank : blanks_to_try(puzzle)) {
      if (auto reduced = checked(erase_clues(text, puzzle, kept, blank), true)) return reduced;
    }
  }
  return checked(comments_of(text) + write_puzzle(wanted), false);
}

}  // namespace satoku
