// Turns SudokuMaker's indices and masks into cells and digits, and collects an entry's clues.
#include "formats/sudokumaker/entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/artwork.hpp"

namespace satoku::sudokumaker {

Cells sorted_set(Cells cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Cells Entry::cells(const JsonReader& list) const {
  const int last = canvas().height * canvas().width - 1;
  return each(list.items(), [&](const JsonReader& index) { return canvas().at(index.integer(0, last)); });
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

void Entry::add(Clue clue) const {
  const std::optional<Form> form = clue.rule->look.form;
  JsonReader style = json["style"];
  for (const char* part : {"lines", "cage"}) {
    if (style.is_object() && style[part].is_object()) style = style[part];
  }
  if (style.is_object() && style.has("color") && form > Form::digit) {
    const bool is_region = style.has("offset");  // a tint, where we would draw a cage
    const double width = style["thickness"].is_number() ? style["thickness"].real() : 0;
    give_style(clue, is_region ? Form::shading : *form, colour_in(style["color"]), width);
  }
  import->puzzle.clues.push_back(std::move(clue));
}

void Entry::add(std::string_view our_rule, std::vector<Argument> arguments, const Cells& cells) const {
  add(make(cells).on_cells(our_rule, std::move(arguments), cells));
}

Clue Entry::relation(std::string_view our_rule, const DigitRelation& allows, const Cells& cells) const {
  return make(cells).on_pairs(our_rule, spell_relation(allows, geometry().digits), cells);
}

void Entry::leave_open(const std::string& question) const {
  std::vector<OpenPart>& open = import->puzzle.open.parts;
  if (std::ranges::count(open, question, &OpenPart::words) == 0) open.push_back({OpenPart::Kind::rule, name, question});
}

void Entry::unsupported(const std::string& what) const {
  json.pass_over();
  add_unsupported(import->puzzle, what.empty() ? name : fmt::format("{} {}", name, what), json.place());
}

}  // namespace satoku::sudokumaker
