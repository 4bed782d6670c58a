// Signs without numbers become a list of cells, and signs with numbers become clues. Either way a definition that
// allows anything waits for their rule.
#include "recognize/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string.hpp>
#include <map>
#include <set>
#include <tuple>

#include "encodings/model/expressions.hpp"
#include "language/write_puzzle.hpp"
#include "recognize/clue_text.hpp"
#include "recognize/guesses.hpp"
#include "render/scene/colour.hpp"
#include "render/text.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

constexpr std::size_t most_looks = 100;  // any more are a picture, not clues
constexpr std::size_t most_quotations = 6;
constexpr double kindred_colour_gap = 45;

using Signs = std::vector<const Sign*>;

std::string comment(const std::string& text) {
  return "# " + boost::replace_all_copy(wrapped(harmless(text), 4), "\n ", "\n#") + '\n';
}

bool is_in_cell(Motif motif) { return motif >= Motif::disc && motif <= Motif::cell_label && motif != Motif::shading; }

// The sentences that speak of their colour or their shape.
std::string quotations(const Sign& sign, const Prose& prose, std::set<std::size_t>& quoted) {
  constexpr auto shape_words =
      std::to_array<std::pair<Motif, std::string_view>>({{Motif::thermo, "thermo|bulb"},
                                                         {Motif::arrow, "arrow"},
                                                         {Motif::line, "line|diagonal|path|loop"},
                                                         {Motif::wall, "wall|border"},
                                                         {Motif::cage, "cage"},
                                                         {Motif::outside, "outside|clue"},
                                                         {Motif::coloured_dot, "dot"},
                                                         {Motif::chevron, "between|separat|join|sign|symbol"},
                                                         {Motif::corner, "corner|intersect|circle|2x2"},
                                                         {Motif::pointer, "arrow"},
                                                         {Motif::circle, "circle"},
                                                         {Motif::frame, "square"},
                                                         {Motif::diamond, "diamond"},
                                                         {Motif::shading, "shad|colo|region|area"},
                                                         {Motif::words, "letter|symbol|clue|number"}});
  const auto* shape = std::ranges::lower_bound(shape_words, sign.motif, {}, &std::pair<Motif, std::string_view>::first);
  const auto is_its_colour = [&](const std::string& colour) {
    return words_for(sign.motif).is_coloured && !sign.ink.empty() &&
           scene::colour_distance(colour, sign.ink) < kindred_colour_gap;
  };
  std::set<std::size_t> sentences;
  for (const Clause& clause : prose.clauses) {
    const bool speaks_of_it =
        std::ranges::any_of(clause.colours, is_its_colour) ||
        (clause.says(shape->second) && (clause.colours.empty() || !words_for(sign.motif).is_coloured));
    if (speaks_of_it && sentences.size() < most_quotations) sentences.insert(clause.sentence);
  }
  std::string text;
  for (const std::size_t sentence : sentences) text += comment("> " + prose.sentences[sentence]);
  quoted.merge(sentences);
  return text;
}

std::string draw_statement(const std::string& name, const Sign& sign) {
  const MotifWords words = words_for(sign.motif);
  std::string text = fmt::format("draw {} as {}", name, words.draw);
  if (words.is_coloured && !sign.ink.empty()) text += fmt::format(" color \"{}\"", sign.ink);
  if (!sign.label.empty()) text += fmt::format(" label \"{}\"", is_numeric(sign.label) ? "{}" : sign.label);
  return text + '\n';
}

std::string spell_remainder(const std::string& name, const Signs& signs, bool is_defined) {
  const Sign& first = *signs.front();
  const bool has_numbers = is_numeric(first.label);
  const bool has_pill = !first.pill.empty();
  const char* const cells = is_in_cell(first.motif) && first.cells.size() == 1 ? "c"
                            : has_pill                                         ? "pill, cells"
                                                                               : "cells";
  std::string text = is_defined ? "" : fmt::format("define {}({}{}) = true\n", name, has_numbers ? "n, " : "", cells);
  if (has_numbers || has_pill || first.step != Step{}) {
    text += draw_statement(name, first);
    for (const Sign* sign : signs)
      text += fmt::format("{}{}{}\n", name, has_numbers ? ' ' + sign->label : "", spell_place(*sign));
    return text;
  }
  const auto items = each(signs, [&](const Sign* sign) {
    return cells == std::string_view("c") ? to_string(sign->cells.front()) : spell_list(sign->cells);
  });
  const bool has_long_items = std::ranges::any_of(signs, [](const Sign* sign) { return sign->cells.size() > 2; });
  const std::string list = has_long_items ? fmt::format("\n  {}\n", fmt::join(items, ",\n  "))
                                          : wrapped(fmt::to_string(fmt::join(items, ", ")), name.size() + 12);
  return text + fmt::format("define {0}s = [{1}]\n{2}require all({0}({3}) for {3} in {0}s)\n", name, list,
                            draw_statement(name + 's', first), cells);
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

void compose_draft(const std::vector<Guess>& guesses, const std::vector<const Sign*>& left, int others,
                   const std::string& added_text, Puzzle& puzzle) {
  Recognition& recognition = puzzle.recognition;
  std::string& draft = recognition.draft;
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
    draft += fmt::format("{}\n", fmt::join(guess.clues, "\n"));
  }

  std::map<std::tuple<Motif, std::string, std::string, bool>, Signs> looks;
  for (const Sign* sign : left) {
    const bool is_pill = sign->motif == Motif::circle && sign->cells.size() > 1;
    looks[{sign->motif, words_for(sign->motif).is_coloured ? sign->ink : "",
           is_numeric(sign->label) ? "0" : sign->label, is_pill}]
        .push_back(sign);
  }
  const Prose prose(fmt::to_string(fmt::join(recognition.sentences, "\n")));
  std::set<std::string> names;
  std::set<std::size_t> quoted;
  for (const auto& [look, signs] : looks) {
    const Sign& first = *signs.front();
    if (recognition.remainders.size() == most_looks) {
      others += static_cast<int>(signs.size());
      continue;
    }
    const bool is_named = !first.label.empty() && !is_numeric(first.label);
    Recognition::Remainder& remainder = recognition.remainders.emplace_back();
    remainder.look = look_in_words(first) + 's' + (is_named ? fmt::format(" “{}”", first.label) : "");
    remainder.count = static_cast<int>(signs.size());
    const std::string name = name_for(first, names);
    const bool is_defined = boost::icontains(added_text, "\ndefine " + name + '(');
    draft += '\n' + comment(fmt::format("Not recognised: {}. Their rule replaces `true`.", remainder.look)) +
             quotations(first, prose, quoted) + spell_remainder(name, signs, is_defined);
  }
  if (others > 0) {
    recognition.remainders.push_back({"other drawings", others});
    draft += '\n' + comment(fmt::format("Not recognised, and left out: {} that fit no cells.",
                                        counted(static_cast<std::uint64_t>(others), "other drawing")));
  }

  if (quoted.size() < prose.sentences.size()) draft += '\n' + comment("No clue accounts for this rule text:");
  for (std::size_t sentence = 0; sentence < prose.sentences.size(); ++sentence) {
    if (!quoted.contains(sentence)) draft += comment("> " + prose.sentences[sentence]);
  }
}

std::string write_draft(Puzzle puzzle) {
  const std::string& draft = puzzle.recognition.draft;
  const auto drop_last = [&](std::vector<std::string>& statements, const char* start) {  // the draft was read last
    for (std::size_t at = draft.find(start); at != std::string::npos; at = draft.find(start, at + 1))
      statements.pop_back();
  };
  drop_last(puzzle.definitions, "\ndefine ");
  drop_last(puzzle.draw_statements, "\ndraw ");
  std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.place.file == Recognition::file; });
  std::erase_if(puzzle.warnings, [](const std::string& warning) { return warning.starts_with(warning_start); });
  return write_puzzle(puzzle) + draft;
}

}  // namespace satoku::recognize
