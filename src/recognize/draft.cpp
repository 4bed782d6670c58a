// Signs without numbers become a list of cells, and signs with numbers become clues. Either way a definition that
// allows anything waits for their rule.
#include "recognize/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <map>
#include <set>
#include <tuple>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/write.hpp"
#include "language/look_words.hpp"
#include "language/plain_text.hpp"
#include "language/slips.hpp"
#include "puzzle/adjacency.hpp"
#include "puzzle/counted.hpp"
#include "recognize/clue_text.hpp"
#include "recognize/guesses.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

constexpr std::size_t most_looks = 100;  // any more are a picture, not clues
constexpr std::size_t most_quotations = 6;

using Signs = std::vector<const Sign*>;

std::string comment(const std::string& text) {
  return "# " + boost::replace_all_copy(wrapped(harmless(text), 4), "\n ", "\n#") + '\n';
}

bool is_in_cell(Motif motif) { return motif >= Motif::disc && motif <= Motif::cell_label && motif != Motif::shading; }

// The sentences that speak of their colour or their shape.
std::string quotations(const Sign& sign, const Prose& prose) {
  std::set<std::size_t> sentences;
  for (const Clause& clause : prose.clauses) {
    if (speaks_of(clause, sign) && sentences.size() < most_quotations) sentences.insert(clause.sentence);
  }
  std::string text;
  for (const std::size_t sentence : sentences) text += comment("> " + prose.sentences[sentence]);
  return text;
}

// `draw` can show it just as it is. Any other sign keeps its own drawings.
bool is_drawable(const Sign& sign, const Puzzle& puzzle) {
  const Artwork& first = puzzle.shown.artwork[sign.body.front()];
  if (sign.motif == Motif::cage) return sign.body.size() == 1 && sign.label == first.text;
  if (!sign.label.empty() || (sign.motif != Motif::line && sign.motif != Motif::shading)) return false;
  return std::ranges::all_of(sign.body, [&](std::size_t part) {
    const Artwork& art = puzzle.shown.artwork[part];
    if (sign.motif == Motif::shading) return art.text.empty();
    const auto is_centre = [](Point point) { return length_of(point - centre(cell_at(point))) < 0.01; };
    return art.kind == Artwork::Kind::line && is_kings_path(sign.cells) && std::ranges::all_of(art.points, is_centre);
  });
}

// What follows `draw NAME`.
std::string look_of(const Signs& signs, const Puzzle& puzzle, Parts& kept) {
  const Sign& first = *signs.front();
  Style style = style_of(first, puzzle);
  const auto is_shown = [&](const Sign* sign) {
    return is_drawable(*sign, puzzle) && style_of(*sign, puzzle) == style;
  };
  if (std::ranges::all_of(signs, is_shown)) {
    if (!first.label.empty()) style.label = is_numeric(first.label) ? "{}" : first.label;
    return spelt_style(style);
  }
  for (const Sign* sign : signs) {
    for (const Parts& parts : {sign->body, sign->ends}) kept.insert(kept.end(), parts.begin(), parts.end());
  }
  return spelt_style({Form::hidden});
}

std::string spell_remainder(const std::string& name, const Signs& signs, const std::string& look, bool is_defined) {
  const Sign& first = *signs.front();
  const bool has_numbers = is_numeric(first.label);
  const bool has_pill = !first.pill.empty();
  const char* const cells = is_in_cell(first.motif) && first.cells.size() == 1 ? "c"
                            : has_pill                                         ? "pill, cells"
                                                                               : "cells";
  std::string text = is_defined ? "" : fmt::format("define {}({}{}) = true\n", name, has_numbers ? "n, " : "", cells);
  if (has_numbers || has_pill || first.step != Step{}) {
    text += "draw " + name + look + '\n';
    for (const Sign* sign : signs)
      text += fmt::format("{}{}{}{}\n", name, has_numbers ? ' ' + sign->label : "", spell_place(*sign),
                          has_repeat(sign->cells) ? fmt::format(" {}", as_written_mark) : "");
    return text;
  }
  const auto items = each(signs, [&](const Sign* sign) {
    return cells == std::string_view("c") ? to_string(sign->cells.front()) : spell_list(sign->cells);
  });
  const bool has_long_items = std::ranges::any_of(signs, [](const Sign* sign) { return sign->cells.size() > 2; });
  const std::string list = has_long_items ? fmt::format("\n  {}\n", fmt::join(items, ",\n  "))
                                          : wrapped(fmt::to_string(fmt::join(items, ", ")), name.size() + 12);
  return text + fmt::format("define {0}s = [{1}]\ndraw {0}s{2}\nrequire all({0}({3}) for {3} in {0}s)\n", name, list,
                            look, cells);
}

// "green_line", "cage_a", "grey_disc_2". It hides none of our rules or functions.
std::string name_for(const Sign& sign, std::set<std::string>& taken) {
  std::string base = look_in_words(sign);
  if (is_numeric(sign.label)) {
    base = "numbered " + base;
  } else if (const std::string label = boost::trim_copy(plain_words(sign.label)); !label.empty() && label.size() < 9) {
    base += ' ' + label;
  }
  if (base.find(' ') == std::string::npos || find_rule(boost::replace_all_copy(base, " ", "-"))) base = "drawn " + base;
  std::ranges::replace(base, ' ', '_');
  std::string name = base;
  for (int copy = 2; taken.contains(name) || taken.contains(name + 's'); ++copy)
    name = fmt::format("{}_{}", base, copy);
  taken.insert({name, name + 's'});
  return name;
}

}  // namespace

Parts compose_draft(const std::vector<Guess>& guesses, const std::vector<const Sign*>& left, int others,
                    const std::string& added_text, Puzzle& puzzle) {
  std::string& draft = puzzle.open.recognition.draft;
  std::set<std::string> preambles{""};
  for (const Guess& guess : guesses) {
    draft += '\n' + comment(guess.stands() ? "Guessed: " + guess.name()
                                           : fmt::format("Withdrawn: {}: {}", guess.name(), guess.objection));
    if (!guess.sentence.empty()) draft += comment("> " + guess.sentence);
    if (!guess.stands() && guess.signs.empty()) {  // no list below will hold their cells
      for (const std::string& clue : guess.clues) draft += "# " + boost::replace_all_copy(clue, "\n", "\n# ") + '\n';
    }
    if (!guess.stands() || guess.is_of_board) continue;
    if (preambles.insert(guess.preamble).second) draft += guess.preamble + '\n';
    draft += guess.lines();
  }

  std::map<std::tuple<Motif, std::string, std::string, bool>, Signs> looks;
  for (const Sign* sign : left) {
    const bool is_pill = sign->motif == Motif::circle && sign->cells.size() > 1;
    looks[{sign->motif, words_for(sign->motif).is_coloured ? sign->ink : "",
           is_numeric(sign->label) ? "0" : sign->label, is_pill}]
        .push_back(sign);
  }
  const Prose prose(open_sentences(puzzle));
  std::set<std::string> names;
  std::size_t named = 0;
  Parts kept;
  for (const auto& [look, signs] : looks) {
    const Sign& first = *signs.front();
    const auto count = static_cast<int>(signs.size());
    if (++named > most_looks) {
      others += count;
      for (const Sign* sign : signs) kept.insert(kept.end(), sign->body.begin(), sign->body.end());
      continue;
    }
    const std::string label = first.label.empty() || is_numeric(first.label) ? "" : fmt::format(" “{}”", first.label);
    const std::string plural = look_in_words(first) + 's' + label;
    const std::string name = name_for(first, names);
    const bool is_defined = boost::icontains(added_text, "\ndefine " + name + '(');
    if (!is_defined) {
      puzzle.open.parts.push_back(
          {OpenPart::Kind::drawing, plural, counted(signs.size(), look_in_words(first)) + label, count});
      puzzle.open.parts.back().has_stub = true;
    }
    draft += '\n' + comment(fmt::format("Not recognised: {}. Their rule replaces `true`.", plural)) +
             quotations(first, prose) + spell_remainder(name, signs, look_of(signs, puzzle, kept), is_defined);
  }
  if (others > 0)
    puzzle.open.parts.push_back({OpenPart::Kind::drawing, "other drawings", counted(others, "other drawing"), others});
  return kept;
}

std::string write_draft(Puzzle puzzle) {
  const std::string& draft = puzzle.open.recognition.draft;
  std::erase_if(puzzle.shown.declarations, [&](const Declaration& one) {
    return boost::contains(draft, '\n' + one.text.substr(0, one.text.find_first_of("=([") + 1)) ||
           boost::contains(draft, '\n' + one.text + '\n');
  });
  std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.place.file == Recognition::file; });
  std::erase_if(puzzle.open.warnings, [](const Warning& warning) { return warning.text.starts_with(warning_start); });
  return write_puzzle(puzzle, draft);
}

}  // namespace satoku::recognize
