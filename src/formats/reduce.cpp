// Edits the setter's own text where that reads back as it should, and otherwise spells the puzzle afresh.
#include "formats/reduce.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/iss/read.hpp"
#include "formats/read.hpp"
#include "language/encoding.hpp"
#include "language/erase.hpp"
#include "language/line.hpp"
#include "language/sources.hpp"
#include "language/write.hpp"
#include "puzzle/total.hpp"

namespace satoku {
namespace {

std::string spelt_geometry(const Geometry& geometry) {
  std::string text = fmt::format("size: {}x{}\ndigits: {}..{}\n{}boxes:", geometry.height, geometry.width,
                                 geometry.digits.min(), geometry.digits.max(), geometry.latin ? "" : "houses: none\n");
  if (geometry.boxes.empty()) return text + " none\n";
  if (geometry.height == geometry.width && geometry.boxes == Geometry::standard(geometry.height).boxes) {
    const Cell corner = geometry.boxes.front().back();
    return text + fmt::format(" {}x{}\n", corner.row, corner.column);
  }
  for (const Cell cell : geometry.cells()) {
    const auto where = geometry.locate(cell);
    text += (cell.column == 1 ? "\n" : " ") + (where ? std::to_string(where->box) : ".");
  }
  return text + "\n\n";
}

std::string spelt_unknown(const Unknown& unknown) {
  std::string shape = unknown.form == Unknown::Form::per_cell ? "[cell]" : "";
  if (unknown.form == Unknown::Form::array) {
    shape = unknown.height == 1 ? fmt::format("[{}]", unknown.width)
                                : fmt::format("[{},{}]", unknown.height, unknown.width);
  }
  return fmt::format("{} {}{} in {}\n", unknown.helper ? "helper" : "unknown", unknown.name, shape,
                     spell_total(unknown.domain));
}

std::string spelt_code(const Puzzle& puzzle) {
  const auto names = each(puzzle.solution_code, [&](const Cells& line) {
    const Cell first = line.front();
    const bool is_row = line == puzzle.geometry.row(first.row);
    return is_row ? fmt::format("row {}", first.row) : fmt::format("column {}", first.column);
  });
  return names.empty() ? "" : fmt::format("solution-code: {}\n", fmt::join(names, ", "));
}

// Two puzzles that are spelt alike have the same solutions.
std::string spelt_afresh(const Puzzle& puzzle) {
  std::string text;
  if (!puzzle.title.empty()) text += "title: " + puzzle.title + '\n';
  if (!puzzle.author.empty()) text += "author: " + puzzle.author + '\n';
  for (const Line& line : split_lines(decode_text(puzzle.rules, ""), "")) {
    text += "rules: " + line.written(0, line.plain().size()) + '\n';
  }
  text += spelt_geometry(puzzle.geometry) + spelt_code(puzzle);
  for (const std::string& definition : puzzle.definitions) text += definition + '\n';
  for (const Unknown& unknown : puzzle.unknowns) text += unknown.from_library ? "" : spelt_unknown(unknown);
  for (const Clue& clue : puzzle.clues) text += clue.from_library ? "" : write_clue(puzzle, clue) + '\n';
  return text;
}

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
                                           const std::string& new_name) {
  Puzzle wanted = puzzle;
  wanted.clues.clear();
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (kept[i]) wanted.clues.push_back(puzzle.clues[i]);
  }
  const std::string afresh = spelt_afresh(wanted);
  const auto checked = [&](const std::string& draft, bool same_layout) -> std::optional<ReducedPuzzle> {
    try {
      Puzzle again = read_puzzle(draft, new_name);
      if (spelt_afresh(again) != afresh) return std::nullopt;
      return ReducedPuzzle{draft, std::move(again), same_layout};
    } catch (const InputError&) {
      return std::nullopt;
    }
  };

  const std::u32string text = decode_text(bytes, new_name);
  if (!iss::recognises(text)) {
    const Lines lines = split_lines(text, new_name);
    const Sources includes_are_found(lines);
    for (const char blank : blanks_to_try(puzzle)) {
      if (auto reduced = checked(erase_clues(text, puzzle, kept, blank), true)) return reduced;
    }
  }
  return checked(comments_of(text) + afresh, false);
}

}  // namespace satoku
