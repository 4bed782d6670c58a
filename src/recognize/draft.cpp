#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <map>
#include <memory>
#include <set>
#include <tuple>

#include "language/clue_reader.hpp"
#include "language/expression/program.hpp"
#include "language/plain_text.hpp"
#include "language/write.hpp"
#include "puzzle/counted.hpp"
#include "recognize/clues.hpp"
#include "recognize/stages.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

constexpr std::size_t most_looks = 100;  // any more are a picture, not clues

std::string paragraph(const std::string& text) { return wrapped(harmless(text), 2) + '\n'; }

// A sentence is quoted only if it is accounted for. An open one has a line of its own, which goes beside this rule's.
std::string cite(const std::string& sentence, const std::string& rule, Puzzle& puzzle) {
  for (OpenPart& part : puzzle.open.parts) {
    if (part.kind != OpenPart::Kind::sentence || part.words != sentence) continue;
    if (part.rule.empty()) part.rule = rule;
    return "";
  }
  return sentence.empty() ? "" : paragraph("> " + sentence);
}

bool has_declaration(const Puzzle& puzzle, Declaration::Kind kind, const std::string& name) {
  return std::ranges::any_of(puzzle.shown.declarations,
                             [&](const Declaration& one) { return one.kind == kind && one.name == name; });
}

void declare_once(const std::vector<Declaration>& declarations, Puzzle& puzzle) {
  for (const Declaration& one : declarations) {
    if (!has_declaration(puzzle, one.kind, one.name)) puzzle.shown.declarations.push_back(one);
  }
}

void adopt_preamble(const Puzzle& preamble, Puzzle& puzzle) {
  for (const auto& rule : preamble.own_rules) {
    if (find_rule(puzzle, rule->name)) return;
    puzzle.own_rules.push_back(rule);
  }
  declare_once(preamble.shown.declarations, puzzle);
  std::ranges::copy(preamble.shown.figures, std::back_inserter(puzzle.shown.figures));
}

// A definition takes plain numbers, and none that is left out.
void bind_to_own_rule(Clue& clue, const Puzzle& puzzle) {
  if (auto rule = find_rule(puzzle, clue.rule->name); rule && clue.rule->kind != Rule::Kind::requirement)
    clue.rule = std::move(rule);
  if (clue.rule->is_built_in()) return;
  std::erase(clue.arguments, Argument());
  for (Argument& argument : clue.arguments) {
    if (const auto* total = std::get_if<Domain>(&argument); total != nullptr && total->fixed()) argument = total->min();
  }
}

enum class Label { none, numbers, text };

Label label_of(const Sign& sign) {
  return sign.label.empty() ? Label::none : is_numeric(sign.label) ? Label::numbers : Label::text;
}

std::string noun_for(const Sign& sign) {
  const bool is_text_anyway = sign.motif == Motif::edge_label || sign.motif == Motif::cell_label || sign.step != Step{};
  const Label label = label_of(sign);
  return (label == Label::numbers                   ? "numbered "
          : label == Label::text && !is_text_anyway ? "labelled "
                                                    : "") +
         look_in_words(sign);
}

// "green_line", "labelled_cage", "grey_disc_2". It hides none of our rules or functions.
std::string name_for(const Sign& sign, std::set<std::string>& taken) {
  std::string base = noun_for(sign);
  if (base.find(' ') == std::string::npos || find_rule(boost::replace_all_copy(base, " ", "-"))) base = "drawn " + base;
  std::ranges::replace(base, ' ', '_');
  std::string name = base;
  for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}_{}", base, copy);
  return name;
}

std::vector<std::string> parameters_for(const Sign& sign) {
  std::vector<std::string> names;
  if (const Label label = label_of(sign); label != Label::none)
    names.emplace_back(label == Label::numbers ? "n" : "label");
  if (!sign.pill.empty()) names.emplace_back(sign.motif == Motif::wall ? "near" : "pill");
  const bool is_in_cell = traits_of(sign.motif).look.form == Form::cell && sign.cells.size() == 1;
  names.emplace_back(sign.motif == Motif::wall ? "far" : is_in_cell ? "c" : "cells");
  return names;
}

// The setter's rule of that name, or else one that allows anything.
std::shared_ptr<const Rule> declare_stub(const std::string& name, const Signs& signs, const Look& look,
                                         Puzzle& puzzle) {
  const auto defined = find_rule(puzzle, clue_name(name));
  Rule rule = defined ? *defined
                      : Rule{.name = clue_name(name),
                             .build = [](const Call&) { return Expr(true); },
                             .kind = Rule::Kind::definition};
  if (!has_declaration(puzzle, Declaration::Kind::draw, rule.name)) rule.look = look;
  declare_once(write_stub(name, parameters_for(*signs.front()), look), puzzle);
  if (!defined) {
    const std::string noun =
        label_of(*signs.front()) == Label::text ? noun_for(*signs.front()) : look_in_words(*signs.front());
    puzzle.open.parts.push_back({.kind = OpenPart::Kind::drawing,
                                 .name = noun + 's',
                                 .words = counted(signs.size(), noun),
                                 .count = static_cast<int>(signs.size()),
                                 .has_stub = true});
  }
  return puzzle.own_rules.emplace_back(std::make_shared<const Rule>(std::move(rule)));
}

void add_clues_of_stub(const Signs& signs, const std::shared_ptr<const Rule>& rule, Puzzle& puzzle) {
  std::set<std::string> seen;  // a sign may be drawn twice
  for (const Sign* sign : signs) {
    Clue clue = clue_at(*sign, rule, puzzle.geometry);
    if (label_of(*sign) == Label::numbers) clue.arguments = read_values({sign->label}, *rule, puzzle);
    if (label_of(*sign) == Label::text) clue.arguments = {sign->label};
    clue.is_as_written = sign->motif != Motif::wall && has_repeat(sign->cells);
    clue.text = write_clue(puzzle, clue);
    if (sign == signs.front())
      clue.remark = fmt::format("Not recognised: {}s. Their rule replaces `true`.", noun_for(*sign));
    if (seen.insert(clue.text).second) puzzle.clues.push_back(std::move(clue));
  }
}

}  // namespace

void add_guesses(const std::vector<Guess>& guesses, Puzzle& puzzle) {
  Recognition& recognition = puzzle.open.recognition;
  const std::vector<std::string> open = open_sentences(puzzle);
  for (const Guess& guess : guesses) {
    const bool has_clues = guess.stands() && !guess.digits;
    std::string remark = paragraph(guess.stands() ? "Guessed: " + guess.name()
                                                  : fmt::format("Withdrawn: {}: {}", guess.name(), guess.objection));
    remark += cite(guess.sentence, has_clues ? guess.made.front().clue.rule->name : "", puzzle);
    auto& account = (guess.stands() ? recognition.guesses : recognition.withdrawn).emplace_back(guess);
    if (std::ranges::count(open, guess.sentence) > 0) account.sentence.clear();
    if (!has_clues) {
      const bool has_stub = guess.stands() || !guess.signs.empty();  // or else nothing below will hold their cells
      recognition.remarks.push_back(has_stub ? remark : remark + boost::join(guess.clues, "\n"));
      continue;
    }
    if (guess.preamble) adopt_preamble(*guess.preamble, puzzle);
    for (const GuessedClue& one : guess.made) {
      Clue& clue = puzzle.clues.emplace_back(one.clue);
      bind_to_own_rule(clue, puzzle);
      clue.remark = std::exchange(remark, "");
    }
    recognition.has_clues = true;
  }
}

Parts add_stubs(const Signs& left, int others, Puzzle& puzzle) {
  std::map<std::tuple<Motif, std::string, Label, bool>, Signs> looks;
  for (const Sign* sign : left) {
    const bool is_pill = sign->motif == Motif::circle && sign->cells.size() > 1;
    looks[{sign->motif, sign->colour(), label_of(*sign), is_pill}].push_back(sign);
  }
  const Prose prose(open_sentences(puzzle));
  std::set<std::string> names;
  Parts kept;
  for (const auto& [key, signs] : looks) {
    const std::optional<Look> look = names.size() < most_looks ? look_of(signs, puzzle) : std::nullopt;
    for (const Sign* sign : look ? Signs() : signs) std::ranges::copy(sign->parts(), std::back_inserter(kept));
    if (names.size() == most_looks) {
      others += static_cast<int>(signs.size());
      continue;
    }
    const auto rule = declare_stub(name_for(*signs.front(), names), signs, look.value_or(Look{Form::hidden}), puzzle);
    add_clues_of_stub(signs, rule, puzzle);
    for (const Clause& clause : prose.clauses) {
      if (speaks_of(clause, *signs.front())) cite(prose.sentences[clause.sentence], rule->name, puzzle);
    }
    puzzle.open.recognition.has_clues = true;
  }
  if (others > 0)
    puzzle.open.parts.push_back({OpenPart::Kind::drawing, "other drawings", counted(others, "other drawing"), others});
  return kept;
}

}  // namespace satoku::recognize
