#include "prose/facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "language/look_words.hpp"
#include "puzzle/colour.hpp"
#include "puzzle/sentence.hpp"
#include "rules/pair_text.hpp"

namespace satoku::prose {
namespace {

bool is_number(const std::string& word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

ClueKind kind_of(const Clue& clue, const Puzzle& puzzle) {
  const Look& usual = clue.rule->look;
  const Look look = clue.style && clue.style->form != Form::hidden ? clue.style->applied_to(usual) : usual;
  ClueKind kind{clue.rule->name, look.form.value_or(Form::words)};
  kind.figure = fmt::format("{} {} {} {} {}", static_cast<int>(kind.form), static_cast<int>(look.start),
                            static_cast<int>(look.end), static_cast<int>(look.mark.value_or(Mark::none)),
                            static_cast<bool>(look.cells));
  kind.colour = clue.style && !clue.style->colour.empty() ? clue.style->colour : look.colour;
  if (kind.form != Form::line && kind.form != Form::edge) return kind;
  if (!clue.arguments.empty()) kind.amount = puzzle.spell(clue.arguments.front());
  if (kind.amount.empty() && look.detail) kind.amount = look.detail(clue, puzzle.geometry);
  if (!is_number(kind.amount)) kind.amount = "usual";
  return kind;
}

// Importers spell a negative constraint out as a `pairs` clue on each unmarked edge.
void add_bans(const std::string& allowed, std::set<std::string>& names) {
  const auto bans = [&](const char* name, bool (*is_marked)(int, int)) {
    for (const PairBlock& block : parse_pairs(allowed)) {
      for (const int a : block.firsts) {
        if (std::ranges::any_of(block.seconds, [&](int b) { return is_marked(a, b); })) return;
      }
    }
    names.insert(name);
  };
  bans("no unmarked white-dot", [](int a, int b) { return std::abs(a - b) == 1; });
  bans("no unmarked black-dot", [](int a, int b) { return a == 2 * b || b == 2 * a; });
  bans("no unmarked x", [](int a, int b) { return a + b == 10; });
  bans("no unmarked v", [](int a, int b) { return a + b == 5; });
}

void add_board_facts(const Geometry& board, std::set<std::string>& names) {
  if (!board.boxes.empty()) names.insert("some boxes");
  if (board.rows.empty() || board.columns.empty()) return;
  names.insert("rows");
  if (std::ranges::all_of(board.cells(), [&](Cell cell) { return board.locate(cell).has_value(); }))
    names.insert("boxes");
  const std::vector<House> houses = board.houses();
  if (std::ranges::all_of(houses, [&](const House& house) { return house.cells.size() == board.digits.size(); }))
    names.insert("full");
}

}  // namespace

bool ClueKind::has_key(const std::string& key) const {
  if (!key.starts_with(rule)) return false;
  return key == rule || key == rule + ' ' + amount || key == rule + spelt_style({.form = form});
}

Facts::Facts(const Puzzle& puzzle) : board(puzzle.geometry) {
  std::set<std::string> relations;
  for (const Clue& clue : puzzle.clues) {
    if (clue.layer) continue;
    if (clue.rule->is_built_in()) wording.emplace(sentence_of(puzzle, clue), clue.rule->name);
    if (clue.rule->assigns) continue;
    if (clue.rule->is("pairs") && clue.groups.front().size() == 2) {
      relations.insert(std::get<std::string>(clue.arguments.front()));
    } else {
      const ClueKind& kind = *kinds.insert(kind_of(clue, puzzle)).first;
      names.insert({kind.rule, kind.rule + ' ' + kind.amount, kind.rule + spelt_style({.form = kind.form})});
    }
  }
  for (const std::string& allowed : relations) add_bans(allowed, names);
  if (names.contains("anti-consecutive")) names.insert("no unmarked white-dot");
  if (names.contains("all-kropki-given")) names.insert({"no unmarked white-dot", "no unmarked black-dot"});
  if (names.contains("all-xv-given")) names.insert({"no unmarked x", "no unmarked v"});
  add_board_facts(board, names);
}

bool Facts::fits(const std::string& slot, const std::string& word, const ClueKind* kind) const {
  const auto spells = [&](int a, int b) {
    return word == fmt::format("{}x{}", a, b) || word == fmt::format("{}x{}", b, a);
  };
  if (slot == "number") return is_number(word);
  if (slot == "lowest") return word == std::to_string(board.digits.min());
  if (slot == "highest") return word == std::to_string(board.digits.max());
  if (slot == "amount") return kind != nullptr && word == kind->amount;
  if (slot == "cell") return word.starts_with('r') && word.find_first_not_of("rc0123456789") == std::string::npos;
  if (slot == "grid size") return spells(board.grids().front().height(), board.grids().front().width());
  if (slot == "box size") {
    return std::ranges::all_of(board.boxes, [&](const Cells& box) {
      const Step span{box.back().row - box.front().row + 1, box.back().column - box.front().column + 1};
      return spells(span.rows, span.columns) && std::ssize(box) == span.rows * span.columns;
    });
  }
  if (slot == "word") return true;
  const ColourWord* named = find_colour_word(word);
  if (named == nullptr || named->typical.empty()) return false;
  if (slot == "any colour") return true;
  if (kind == nullptr) return false;
  std::set<std::string> inks;
  for (const ClueKind& other : kinds) {
    if (other.figure == kind->figure && !other.colour.empty()) inks.insert(other.colour);
  }
  return inks_meant(named->typical, inks).contains(kind->colour);
}

bool Facts::is_sole(const ClueKind& kind) const {
  return std::ranges::all_of(
      kinds, [&](const ClueKind& other) { return other.figure != kind.figure || other.rule == kind.rule; });
}

}  // namespace satoku::prose
