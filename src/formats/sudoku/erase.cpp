#include "formats/sudoku/erase.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <span>

#include "language/charset.hpp"
#include "language/parts.hpp"
#include "language/scanner.hpp"
#include "language/write.hpp"

namespace satoku {
namespace {

struct EditedLine {
  std::u32string text;
  std::u32string ending;
};

// The givens that one stretch of a line states: one, or those of a run such as r1c1-r1c3=1|2.
struct GivenStretch {
  std::size_t length = 0;
  std::vector<const Clue*> kept;
  bool changed = false;
};

using GivenStretches = std::map<std::size_t, GivenStretch, std::greater<>>;  // by start, from right to left

std::vector<EditedLine> editable_lines(std::u32string_view text, const Lines& lines) {
  std::vector<EditedLine> edited;
  for (const Line& line : lines) {
    const std::size_t end = line.plain().size();
    const auto length = static_cast<std::size_t>(line.place(end, end).column - 1);
    const std::size_t ending = text.substr(length).starts_with(U"\r\n") ? 2 : 1;
    edited.push_back({std::u32string(text.substr(0, length)), std::u32string(text.substr(length, ending))});
    text.remove_prefix(std::min(length + ending, text.size()));
  }
  return edited;
}

void leave_only_comment(const Line& line, EditedLine& edited) {
  Scanner scanner(line);
  if (scanner.at_end()) return;
  const auto offset = [&] { return static_cast<std::size_t>(line.place(scanner.mark(), scanner.mark()).column - 1); };
  const std::size_t indent = offset();
  while (!scanner.at_end()) {
    if (!scanner.quoted()) scanner.skip_character();
  }
  if (scanner.mark() < line.plain().size()) {
    edited.text.erase(indent, offset() - indent);
  } else {
    edited = {};
  }
}

void erase_from_grid(std::u32string& line, const GivenStretches& stretches, char blank) {
  for (const auto& [start, stretch] : stretches) {
    if (!stretch.changed) continue;
    line.replace(start, stretch.length, std::u32string(stretch.length - 1, U' ') + static_cast<char32_t>(blank));
  }
}

// Requires that the line keeps a given.
void erase_from_givens(std::u32string& line, const GivenStretches& stretches, const Puzzle& puzzle) {
  constexpr std::u32string_view separators = U" \t,\u00A0";
  bool is_last = true;
  for (const auto& [start, stretch] : stretches) {
    const std::size_t end = start + stretch.length;
    if (stretch.kept.empty()) {
      const std::size_t from = is_last ? line.find_last_not_of(separators, start - 1) + 1 : start;
      line.erase(from, (is_last ? end : line.find_first_not_of(separators, end)) - from);
      continue;
    }
    is_last = false;
    if (!stretch.changed) continue;
    const std::size_t equals = line.find_first_of(U"=＝", start);
    std::u32string rest;
    for (const Clue* clue : stretch.kept) {
      const std::string name = (rest.empty() ? "" : " ") + puzzle.name_of(clue->groups.front().front());
      rest += std::u32string(name.begin(), name.end()) + line.substr(equals, end - equals);
    }
    line.replace(start, stretch.length, rest);
  }
}

}  // namespace

std::string erase_clues(std::u32string_view text, const Puzzle& puzzle, const std::vector<bool>& kept, char blank) {
  const Lines lines = split_lines(text, "");
  const std::vector<EditedLine> original = editable_lines(text, lines);
  std::vector<EditedLine> edited = original;
  std::vector<Clue> remains = rejoined(puzzle, kept);
  std::erase_if(remains, [](const Clue& clue) { return !clue.is_part; });
  std::set<std::size_t> shortened;
  std::map<std::size_t, GivenStretches> givens;  // by line
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const Clue& clue = puzzle.clues[i];
    const auto first = static_cast<std::size_t>(clue.place.line - 1);
    if (clue.rule->assigns) {
      GivenStretch& stretch = givens[first][static_cast<std::size_t>(clue.place.column - 1)];
      stretch.length = static_cast<std::size_t>(clue.place.length);
      stretch.changed = stretch.changed || !kept[i];
      if (kept[i]) stretch.kept.push_back(&clue);
    } else if (const auto rest =
                   std::ranges::find_if(remains, [&](const Clue& one) { return are_of_one_clue(one, clue); });
               rest != remains.end()) {
      if (kept[i] || !shortened.insert(first).second) continue;
      const auto start = static_cast<std::size_t>(clue.place.column - 1);
      const std::u32string indent = edited[first].text.substr(0, start);
      for (auto at = first; at < static_cast<std::size_t>(clue.last_line); ++at)
        leave_only_comment(lines[at], edited[at]);
      const std::u32string comment = edited[first].text.empty() ? U"" : U"  " + edited[first].text.substr(start);
      edited[first] = {indent + decode_text(write_clue(puzzle, *rest), "").append(comment), original[first].ending};
    } else if (!kept[i]) {
      const auto end = static_cast<std::size_t>(clue.last_line);
      for (std::size_t at = first; at < end; ++at) leave_only_comment(lines[at], edited[at]);
    }
  }
  for (const auto& [at, stretches] : givens) {
    if (!Scanner(lines[at]).keyword("given")) {
      erase_from_grid(edited[at].text, stretches, blank);
    } else if (std::ranges::all_of(stretches, [](const auto& entry) { return entry.second.kept.empty(); })) {
      leave_only_comment(lines[at], edited[at]);
    } else {
      erase_from_givens(edited[at].text, stretches, puzzle);
    }
  }
  std::string result;
  for (const EditedLine& line : edited) result += to_utf8(line.text + line.ending);
  return result;
}

std::string comments_of(std::u32string_view text) {
  std::string comments;
  for (const Line& line : split_lines(text, "")) {
    const std::size_t start = line.before_comment().size();
    const bool is_link = start > 0 && !is_space(line.plain()[start - 1]);
    if (start < line.plain().size() && !is_link) comments += line.written(start, line.plain().size()) + '\n';
  }
  return comments;
}

}  // namespace satoku
