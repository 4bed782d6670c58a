// Turns SudokuMaker's indices and masks into cells and digits, and collects an entry's clues.
#include "formats/sudokumaker/entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "rules/pair_text.hpp"

namespace satoku::sudokumaker {

Cells sorted_set(Cells cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Cell Entry::cell(const JsonReader& index) const {
  const int width = canvas().width;
  const int number = index.integer(0, canvas().height * width - 1);
  return {number / width + 1, number % width + 1};
}

Cells Entry::cells(const JsonReader& list) const {
  return each(list.items(), [&](const JsonReader& index) { return cell(index); });
}

Cells Entry::cell_set(const JsonReader& list) const { return sorted_set(cells(list)); }

std::vector<Cells> Entry::lines(std::string_view key) const {
  std::vector<Cells> all = each(json.at(key).items(), [&](const JsonReader& line) { return cells(line); });
  std::erase(all, Cells{});
  return all;
}

std::vector<Domain> Entry::digit_groups() const {
  return each(json.at("groups").items(), [&](const JsonReader& group) {
    const int mask = group.integer(0);
    return geometry().digits.where(
        [&](int digit) { return digit < std::numeric_limits<int>::digits && (mask >> digit) % 2 == 1; });
  });
}

ClueMaker Entry::make(const Cells& cells) const {
  std::string text = name;
  for (const Cell quoted : cells) text += " " + to_string(quoted);
  return {import->puzzle, json.place(), text};
}

void Entry::add(Clue clue) const { import->puzzle.clues.push_back(std::move(clue)); }

void Entry::add(std::string_view our_rule, std::vector<Argument> arguments, const Cells& cells) const {
  add(make(cells).on_cells(our_rule, std::move(arguments), cells));
}

Clue Entry::relation(std::string_view our_rule, const std::function<bool(int, int)>& allows, const Cells& cells) const {
  std::vector<std::pair<int, int>> allowed;
  for (const int a : geometry().digits) {
    for (const int b : geometry().digits) {
      if (allows(a, b)) allowed.emplace_back(a, b);
    }
  }
  return allowed.empty() ? make(cells).impossible() : make(cells).on_cells(our_rule, {spell_pairs(allowed)}, cells);
}

void Entry::warn(const std::string& text) const {
  std::vector<std::string>& warnings = import->puzzle.warnings;
  if (std::ranges::find(warnings, text) == warnings.end()) warnings.push_back(text);
}

void Entry::unsupported(const std::string& what) const {
  json.pass_over();
  import->puzzle.unsupported.push_back({json.place(), what.empty() ? name : fmt::format("{} {}", name, what)});
}

}  // namespace satoku::sudokumaker
