#include "app/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <set>
#include <utility>

#include "formats/reduce.hpp"
#include "language/charset.hpp"
#include "language/look_words.hpp"
#include "language/scanner.hpp"
#include "puzzle/board.hpp"

namespace satoku::app {
namespace {

constexpr int longest_given_line = 72;

using TextLines = std::vector<std::string>;

TextLines lines_of(const std::string& text) {
  TextLines lines;
  boost::split(lines, boost::replace_all_copy(text, "\r\n", "\n"), boost::is_any_of("\r\n"));
  return lines;
}

std::string joined(const TextLines& lines) { return boost::join(lines, "\n"); }

void overwrite(TextLines& lines, const Place& place, const std::string& text) {
  std::string& line = lines.at(static_cast<std::size_t>(place.line) - 1);
  line = to_utf8(decode_text(line, "").replace(static_cast<std::size_t>(place.column) - 1,
                                               static_cast<std::size_t>(place.length), decode_text(text, "")));
}

void require_one_line(const std::string& clue) {
  if (clue.find_first_of("\r\n") != std::string::npos)
    throw InputError("a clue has one line", "write the rest in the text");
}

bool gives_digit(const Clue& clue) { return clue.rule->assigns && !clue.layer && clue.origin == Origin::puzzle; }

bool is_on_given_line(const Clue& clue) {
  return clue.rule->assigns && clue.place.source &&
         Scanner(Line("", 0, decode_text(*clue.place.source, ""))).keyword("given");
}

}  // namespace

Manuscript::Manuscript(ReadOptions::File source, FileReader files)
    : source_(std::move(source)), files_(std::move(files)) {
  if (is_other_format(decode_text(text(), source_.name)))
    throw InputError("this text is in another tool's format", "convert it before you change its clues");
  puzzle_ = read_puzzle(text(), source_.name, {.files = files_});
}

// Some clues are found faulty only when they are built.
void Manuscript::adopt(const std::string& text) {
  Puzzle puzzle = read_puzzle(text, source_.name, {.files = files_});
  Board(puzzle).statements();
  source_.bytes = text;
  puzzle_ = std::move(puzzle);
}

const Clue& Manuscript::own_clue(std::size_t index) const {
  if (index >= puzzle_.clues.size()) throw InputError("the text has no such clue", "choose it again");
  const Clue& clue = puzzle_.clues[index];
  if (clue.origin != Origin::puzzle)
    throw InputError(clue.place, "this clue comes from an `include`", "change it there");
  return clue;
}

int Manuscript::add(const std::string& clue) {
  require_one_line(clue);
  TextLines lines = lines_of(text());
  if (!lines.back().empty()) lines.emplace_back();
  int before = static_cast<int>(lines.size()) - 1;
  for (const Clue& other : puzzle_.clues) {
    const bool is_alike = other.origin == Origin::puzzle && clue.starts_with(other.rule->name + ' ');
    if (is_alike && other.last_line > 0) before = other.last_line;
  }
  lines.insert(lines.begin() + before, clue);
  adopt(joined(lines));
  return before + 1;
}

int Manuscript::replace(std::size_t index, const std::string& clue) {
  require_one_line(clue);
  const Clue& old = own_clue(index);
  if (old.rule->assigns) {  // it shares its line
    Manuscript changed = *this;
    changed.erase({index});
    const int line = changed.add(clue);
    *this = std::move(changed);
    return line;
  }
  const Place place = old.place;
  if (old.last_line > place.line || !old.parts.empty())
    throw InputError(place, "this clue has several parts", "change it in the text");
  TextLines lines = lines_of(text());
  const bool keeps_style = old.style && clue.starts_with(old.rule->name + ' ');
  overwrite(lines, place, keeps_style ? clue + spelt_style(*old.style) : clue);
  adopt(joined(lines));
  return place.line;
}

void Manuscript::erase(const std::vector<std::size_t>& indexes) {
  if (indexes.empty()) return;
  std::vector<bool> kept(puzzle_.clues.size(), true);
  for (const std::size_t index : indexes) {
    own_clue(index);
    kept[index] = false;
  }
  auto reduced = reduce_puzzle(text(), puzzle_, kept, source_.name, files_);
  if (!reduced || !reduced->same_layout)
    throw InputError(own_clue(indexes.front()).place, "without this clue the text would read differently",
                     "delete it in the text");
  source_.bytes = std::move(reduced->text);
  puzzle_ = std::move(reduced->puzzle);
}

void Manuscript::give(const Cells& cells, std::optional<int> digit) {
  const std::set<Cell> chosen(cells.begin(), cells.end());
  for (const Cell cell : chosen) {
    if (!puzzle_.geometry.contains(cell)) throw InputError(to_string(cell) + " is no cell", "choose one on the board");
  }
  if (const Domain values = puzzle_.geometry.values(); digit && !values.contains(*digit))
    throw InputError(fmt::format("there is no digit {}", *digit),
                     fmt::format("type {} to {}", values.min(), values.max()));
  Manuscript changed = *this;
  std::vector<std::size_t> old;
  for (std::size_t i = 0; i < puzzle_.clues.size(); ++i) {
    if (gives_digit(puzzle_.clues[i]) && chosen.contains(puzzle_.clues[i].groups.front().front())) old.push_back(i);
  }
  changed.erase(old);
  if (digit && !chosen.empty() && !changed.give_in_grid({chosen.begin(), chosen.end()}, *digit)) {
    std::string givens;
    for (const Cell cell : chosen) givens += fmt::format(" {}={}", to_string(cell), *digit);
    const std::vector<Clue>& clues = changed.puzzle_.clues;
    const auto last = std::find_if(clues.rbegin(), clues.rend(), is_on_given_line);
    const int end =
        last == clues.rend() || !gives_digit(*last) ? longest_given_line : last->place.column + last->place.length;
    if (end < longest_given_line) {
      TextLines lines = lines_of(changed.text());
      overwrite(lines, {.line = last->place.line, .column = end}, givens);
      changed.adopt(joined(lines));
    } else {
      changed.add("given" + givens);
    }
  }
  *this = std::move(changed);
}

// A grid may be typed in a way that has no room for this digit, as one without spaces has none for 10.
bool Manuscript::give_in_grid(const Cells& cells, int digit) try {
  if (puzzle_.typed_grid.empty()) return false;
  TextLines lines = lines_of(text());
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    const Place& place = puzzle_.typed_grid[puzzle_.geometry.index_of(*cell)];
    if (place.line == 0 || place.length == 0) return false;
    overwrite(lines, place, fmt::format("{:>{}}", digit, place.length));
  }
  Manuscript changed = *this;
  changed.adopt(joined(lines));
  const auto is_new = [&](const Clue& clue) {
    return gives_digit(clue) && std::ranges::binary_search(cells, clue.groups.front().front()) &&
           std::get<Domain>(clue.arguments.front()) == Domain{digit};
  };
  const std::vector<Clue>& clues = changed.puzzle_.clues;
  if (changed.puzzle_.geometry.cells() != puzzle_.geometry.cells() ||
      clues.size() != puzzle_.clues.size() + cells.size() || std::ranges::count_if(clues, is_new) != std::ssize(cells))
    return false;
  *this = std::move(changed);
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace satoku::app
