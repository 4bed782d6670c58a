#include "render/scene/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <map>

#include "language/write.hpp"
#include "render/scene/fog.hpp"
#include "rules/registry.hpp"

namespace satoku::scene {
namespace {

// Our wording would be wrong for a clue that may be a lie, or on a layer that the legend does not name.
bool is_misleading(const Kind& kind) {
  return !has_own_wording(kind.rule()) && (!kind.holds() || (kind.layer() != nullptr && kind.layer_mark.empty()));
}

// The key and the name of a look: "━━" and "Green lines".
LegendEntry heading_of(const Look& look) {
  constexpr std::array<KeyWords, 6> hollow{
      {{"", "signs"}, {"○", "circles"}, {"□", "squares"}, {"◇", "diamonds"}, {"→", "arrows"}, {"○", "pills"}}};
  constexpr std::array solid{"", "●", "■", "◆", "→", "●"};
  const auto words_of = [&](Mark mark) {
    const auto index = static_cast<std::size_t>(mark);
    return KeyWords{look.filled ? solid.at(index) : hollow.at(index).key, hollow.at(index).noun};
  };
  std::string key = words_of(*look.mark).key;
  std::string noun = words_of(*look.mark).noun;
  std::string colour = colour_name(look.colour);
  switch (*look.form) {
    case Form::words:
      return {"•", black};
    case Form::digit:
      return {"=", black, "", "Corner marks with ="};
    case Form::cell:
    case Form::edge:
    case Form::corner:
      if (key.empty() && *look.directed) key = look.form == Form::edge ? ">" : "→";
      if (colour == "black" && !look.filled && look.mark != Mark::none) colour = "white";
      if (look.form != Form::cell) noun += look.form == Form::edge ? " between cells" : " on corners";
      break;
    case Form::line:
      key = std::string(look.start == Mark::none ? "━" : words_of(look.start).key) +
            (look.end == Mark::arrow ? "→" : "━");
      noun = look.end == Mark::arrow ? "arrows" : "lines";
      if (look.start != Mark::none) noun += std::string(" with ") + words_of(look.start).noun;
      break;
    default:
      key = form_words(*look.form).key;
      noun = form_words(*look.form).noun;
  }
  return {key, look.colour, "", capitalised(colour) + " " + noun};
}

void explain_layer(Sketch& sketch, const Layer& layer, const std::string& mark) {
  const std::string subject = mark.empty() ? "A clue on " + layer.name : "A clue marked " + mark;
  sketch.explain({mark.empty() ? "•" : mark, black, layer_sentence(subject, layer)});
}

// For the sentence of a clue in the fog: a letter takes the place of each number that its `label` will show.
Clue with_letters(const Puzzle& puzzle, Clue clue, const std::string& label) {
  for (std::size_t i = 0; i < clue.arguments.size(); ++i) {
    Argument& argument = clue.arguments[i];
    const bool is_number =
        clue.rule->look.detail ? std::holds_alternative<int>(argument) : !puzzle.spell(argument).empty();
    if (is_number && (boost::contains(label, "{}") || boost::contains(label, fmt::format("{{{}}}", i + 1))))
      argument = clue.arguments.size() == 1 ? "N" : fmt::format("N{}", i + 1);
  }
  return clue;
}

// The rules within a block, which is only ever spelt out.
void explain_parts(Sketch& sketch, const Clue& clue, bool veiled) {
  for (const Clue& part : clue.parts) {
    const Puzzle& puzzle = sketch.puzzle();
    const std::string sentence = sentence_of(puzzle, veiled ? with_letters(puzzle, part, "{}") : part);
    if (!sentence.empty()) sketch.explain({"•", black, fmt::format("“{}” says: {}", part.rule->name, sentence)});
    if (part.layer) explain_layer(sketch, *part.layer, "");
    explain_parts(sketch, part, veiled);
  }
}

}  // namespace

KeyWords form_words(Form form) {
  static const std::map<Form, KeyWords> words{{Form::shading, {"■", "cells"}},
                                              {Form::wall, {"┃", "walls"}},
                                              {Form::cage, {"⬚", "cages"}},
                                              {Form::line, {"━", "lines"}},
                                              {Form::outside, {"12", "clues outside the grid"}}};
  return words.contains(form) ? words.at(form) : KeyWords{"•", ""};
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string layer_sentence(const std::string& subject, const Layer& layer) {
  return fmt::format("{} reads each cell's {} value in place of its digit.{}{}", subject, layer.name,
                     layer.help.empty() ? "" : " ", layer.help);
}

bool has_own_wording(const Rule& rule) {
  return !rule.look.wording.empty() && (!rule.is_built_in() || rule.look.wording != find_rule(rule.name)->look.wording);
}

void explain_kind(Sketch& sketch, const Kind& kind, const std::vector<Fit>& fits) {
  const Puzzle& puzzle = sketch.puzzle();
  const Look& look = kind.look;
  const bool is_words = look.form == Form::words;
  const bool is_worded = !look.wording.empty() && !is_misleading(kind);
  // Prose that was written for a look can be trusted to explain it.
  const bool needs_name = puzzle.shown.rules.empty() || !kind.rule().look.form || !kind.sign.empty();

  std::vector<LegendEntry> entries;  // one for each wording
  std::vector<std::vector<std::string>> quotes;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    const Clue& clue = kind.items[i].clue;
    const bool says_all =
        is_worded && (board_cells(clue).empty() || kind.items[i].is_told) && clue.parts.empty() && !clue.layer;
    const bool is_spelt = fits[i] >= Fit::partial || (is_words && !says_all);
    if (!is_spelt && ((look.form == Form::digit && fits[i] == Fit::usual) || !(is_worded || needs_name))) continue;
    const bool has_letters = (is_spelt || !is_words) && is_veiled(sketch, kind, kind.items[i]);
    const Clue told = has_letters ? with_letters(puzzle, clue, is_spelt ? "{}" : *look.label) : clue;
    const std::string text = is_worded ? sentence_of(puzzle, told) : "";
    const auto index = static_cast<std::size_t>(std::ranges::find(entries, text, &LegendEntry::text) - entries.begin());
    if (index == entries.size()) {
      // Where the wording depends on the clue's numbers, they tell its entries apart.
      const bool varies = is_worded && look.wording.find('{') != std::string::npos;
      const std::string label = fill_in(*look.label, puzzle, varies ? told : Clue());
      LegendEntry& entry = entries.emplace_back(heading_of(look));
      const std::string mark = (label.find('{') == std::string::npos ? label : "") + kind.sign + kind.layer_mark;
      if (!is_words && !mark.empty()) {
        entry.key = (look.form == Form::line ? "━" : look.mark == Mark::none ? "" : entry.key) + mark;
        entry.name += " marked " + mark;
      }
      entry.text = text;
      quotes.emplace_back();
    }
    if (!is_spelt) continue;
    std::string spelling = quote(puzzle, clue);
    if (sketch.write_under_fog({spelling, cells_quoted(puzzle, clue)}, kind.items[i].origin)) continue;
    // The setter's sentence takes the place of the rule's name.
    if (is_words && has_own_wording(kind.rule()) && clue.parts.empty()) spelling = quote_operands(puzzle, clue);
    quotes[index].push_back(spelling + (fits[i] == Fit::missing ? " (not drawn)" : ""));
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    std::string& text = entries[i].text;
    if (text.empty() && quotes[i].empty()) text = kind.rule().name;
    if (!kind.caption.empty() && is_worded) text = fmt::format("“{}”: {}", kind.caption, text);
    if (!quotes[i].empty()) text += fmt::format("{}{}", text.empty() ? "" : "\n", fmt::join(quotes[i], "; "));
    sketch.explain(std::move(entries[i]));
  }
  if (!kind.layer_mark.empty()) explain_layer(sketch, *kind.layer(), is_words ? "" : kind.layer_mark);
  for (const Item& item : kind.items) explain_parts(sketch, item.clue, is_veiled(sketch, kind, item));
}

}  // namespace satoku::scene
