// None of this makes a clue, so what is odd here is dropped rather than refused.
#include "formats/site_notes.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/unread.hpp"

namespace satoku {
namespace {

// It has an entry for each cell of the canvas, or only for those of the board.
void store_solution(std::vector<std::optional<int>> digits, const Canvas& canvas, Puzzle& puzzle) {
  const Geometry& board = puzzle.geometry;
  for (std::optional<int>& digit : digits) {
    if (digit == 0 && !board.digits.contains(0)) digit.reset();
  }
  if (const Cells cells = canvas.cells(); digits.size() == cells.size()) {
    std::vector<std::optional<int>> kept;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (board.contains(cells[i] + canvas.shift)) kept.push_back(digits[i]);
    }
    digits = std::move(kept);
  }
  if (digits.size() == board.cells().size()) puzzle.open.stored_solution = std::move(digits);
}

bool is_note(std::string_view name) {
  const auto notes = {"title", "author", "rules", "ruleset", "solution", "source", "giftmessage"};
  return name.starts_with("msg") || name.starts_with("bgimage") || std::ranges::find(notes, name) != notes.end();
}

void read_note(std::string_view name, const std::string& text, const Canvas& canvas, Puzzle& puzzle) {
  if (text.empty()) return;
  std::string one_line = text;
  std::ranges::replace_if(
      one_line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  if (name == "bgimage") report_drawings("bgimage", 1, puzzle);
  if (name == "title") puzzle.shown.title = one_line;
  if (name == "author") puzzle.shown.author = one_line;
  if ((name == "rules" || name == "ruleset") && puzzle.shown.rules != text) {
    puzzle.shown.rules += (puzzle.shown.rules.empty() ? "" : "\n") + text;
  }
  if (name != "solution") return;
  std::vector<std::optional<int>> digits;
  for (const char c : boost::trim_copy(text))
    digits.push_back(c >= '0' && c <= '9' ? std::optional(c - '0') : std::nullopt);
  store_solution(std::move(digits), canvas, puzzle);
}

}  // namespace

void read_notes(const JsonReader& object, const Canvas& canvas, Puzzle& puzzle) {
  if (!object.is_object()) return;
  for (const std::string& name : object.keys()) {
    if (!is_note(name)) continue;
    const JsonReader note = object[name];
    if (name != "rules" && name != "ruleset") note.pass_over();  // rules that are no text must still be reported
    if (note.is_string()) read_note(name, note.string(), canvas, puzzle);
    if (!note.is_array()) continue;
    std::vector<std::optional<int>> digits;
    for (const JsonReader& item : note.items()) {
      digits.push_back(item.as_integer());
      if (name != "solution" && item.is_string()) read_note(name, item.string(), canvas, puzzle);
    }
    if (name == "solution") store_solution(std::move(digits), canvas, puzzle);
  }
}

bool read_cage_note(const std::string& label, const Canvas& canvas, Puzzle& puzzle) {
  const std::size_t colon = label.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (colon == 0 || colon == std::string::npos || label[colon] != ':') return false;
  const std::string name = label.substr(0, colon);
  if (!is_note(name)) return false;  // it may be a rule
  read_note(name, label.substr(std::min(label.find_first_not_of(' ', colon + 1), label.size())), canvas, puzzle);
  return true;
}

}  // namespace satoku
