#include "recognize/recognize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/unread.hpp"
#include "recognize/draft.hpp"
#include "recognize/evidence.hpp"
#include "recognize/guesses.hpp"
#include "recognize/rule_text.hpp"
#include "render/text.hpp"

namespace satoku::recognize {
namespace {

// How one of the puzzle's own clues looks, if it is drawn on one list of cells.
std::optional<Sign> sign_of(const Clue& clue, const Puzzle& puzzle) {
  Sign sign{.motif = motif_of(*clue.rule), .ink = clue.rule->look.colour, .step = clue.step};
  if (sign.motif == Motif::words || clue.groups.empty() || clue.groups.size() > 2) return std::nullopt;
  if (clue.groups.size() == 2 && sign.motif != Motif::pill_arrow) return std::nullopt;
  sign.cells = clue.groups.back();
  if (clue.groups.size() == 2) sign.pill = clue.groups.front();
  if (!clue.arguments.empty() && std::holds_alternative<std::string>(clue.arguments.front())) return std::nullopt;
  sign.label = clue.arguments.empty() ? clue.rule->look.label.value_or("") : puzzle.spell(clue.arguments.front());
  return sign;
}

// A setting tool may draw a clue beside the data that states it, and we may draw one that the legend spells out.
Parts remove_pictures_of_clues(const Puzzle& puzzle, const std::set<Cell>& spelt, std::vector<Sign>& signs) {
  const auto key = [](Sign sign) {
    if (sign.step != Step{}) sign.cells.resize(1);
    std::ranges::sort(sign.cells);
    return std::pair(sign.motif, sign.cells);
  };
  std::map<std::pair<Motif, Cells>, std::string> labels;
  std::map<Motif, std::set<Cell>> marked;
  for (const Clue& clue : puzzle.clues) {
    if (const auto sign = sign_of(clue, puzzle)) labels.emplace(key(*sign), sign->label);
    if (clue.rule->assigns)
      labels.emplace(std::pair(Motif::cage, clue.groups[0]), '=' + puzzle.spell(clue.arguments[0]));
    if (const Motif motif = motif_of(*clue.rule); motif >= Motif::disc && motif <= Motif::shading)
      std::ranges::copy(board_cells(clue), std::inserter(marked[motif], marked[motif].end()));
  }
  Parts pictures;
  std::erase_if(signs, [&](const Sign& sign) {
    const auto found = labels.find(key(sign));
    const bool is_clue = found != labels.end() && (sign.label.empty() || sign.label == found->second);
    const auto is_marked = [&](Cell cell) { return marked[sign.motif].contains(cell) || spelt.contains(cell); };
    if (!is_clue && !std::ranges::all_of(sign.cells, is_marked)) return false;
    for (const Parts& parts : {sign.body, sign.ends}) pictures.insert(pictures.end(), parts.begin(), parts.end());
    return true;
  });
  return pictures;
}

// Each drawing that is no part of a clue, as the first sign that it is part of. `is_used` gains them.
std::vector<const Sign*> remaining_signs(const std::vector<Sign>& signs, std::vector<bool>& is_used) {
  std::vector<std::optional<Motif>> owners(is_used.size());
  std::vector<const Sign*> left;
  for (const Sign& sign : signs) {
    const auto is_free = [&](std::size_t part) {
      return !is_used[part] && owners[part].value_or(sign.motif) == sign.motif;
    };
    if (!std::ranges::all_of(sign.body, is_free)) continue;
    left.push_back(&sign);
    for (const Parts& parts : {sign.body, sign.ends}) {
      for (const std::size_t part : parts) owners[part] = owners[part].value_or(sign.motif);
    }
  }
  for (std::size_t part = 0; part < owners.size(); ++part) is_used[part] = is_used[part] || owners[part];
  return left;
}

bool is_visible(const Artwork& art) {
  if (art.kind == Artwork::Kind::other) return true;
  const bool has_text = art.text.find_first_not_of(" \n") != std::string::npos;
  return !art.points.empty() && (art.kind == Artwork::Kind::cage || shows(art.ink) || shows(art.fill) || has_text);
}

// The importer's word that nothing drawn or written was read gives way to the details.
void report(Puzzle& puzzle) {
  const Recognition& recognition = puzzle.recognition;
  std::set<std::string> outdated;
  std::erase_if(puzzle.unread, [&](const Unread& part) {
    if (part.is_recognizable) outdated.insert(part.warning);
    return part.is_recognizable;
  });
  std::erase_if(puzzle.warnings, [&](const std::string& warning) { return outdated.contains(warning); });

  if (!recognition.guesses.empty()) {
    puzzle.warnings.push_back(
        fmt::format("{}check these guesses against the rules: {}", warning_start,
                    fmt::join(each(recognition.guesses, [](const auto& one) { return one.name(); }), "; ")));
  }
  for (const Recognition::Guess& guess : recognition.withdrawn) {
    report_unread({Unread::Kind::rule, guess.name()},
                  fmt::format("{}left out {}: {}", warning_start, guess.name(), guess.objection), puzzle);
  }
  std::uint64_t drawings = 0;
  for (const Recognition::Remainder& remainder : recognition.remainders) {
    puzzle.unread.push_back({Unread::Kind::drawing, remainder.look, remainder.count});
    drawings += static_cast<std::uint64_t>(remainder.count);
  }
  std::vector<std::string> left;
  if (drawings > 0) left.push_back(counted(drawings, "drawing"));
  if (const std::size_t sentences = recognition.sentences.size(); sentences > 0) {
    puzzle.unread.push_back({Unread::Kind::sentence, "rules", static_cast<int>(sentences)});
    left.push_back(counted(sentences, "sentence") + " of the rule text");
  }
  if (left.empty()) return;
  puzzle.warnings.push_back(fmt::format("{}nothing was made of {}; the draft from 'satoku convert' lists them",
                                        warning_start, fmt::join(left, " and ")));
}

void recognize(Puzzle& puzzle, const Job& job, const std::set<std::string>& rejected) {
  std::vector<Sign> signs = find_signs(puzzle);
  std::vector<bool> is_used = each(puzzle.artwork, [](const Artwork& art) { return !is_visible(art); });
  const Prose prose(puzzle.rules);
  std::set<Cell> spelt_cells;
  const std::vector<Guess> spelt = spelt_clues(prose, puzzle, spelt_cells);
  for (const std::size_t part : remove_pictures_of_clues(puzzle, spelt_cells, signs)) is_used[part] = true;
  Recognition& recognition = puzzle.recognition;
  if (const auto digits = puzzle.stored_solution.empty() ? guess_digits(prose, puzzle) : std::nullopt)
    recognition.guesses.push_back(*digits);
  std::vector<Guess> guesses = make_guesses(puzzle, signs, prose);
  guesses.insert(guesses.end(), spelt.begin(), spelt.end());
  for (Guess& guess : guesses) {
    if (rejected.contains(guess.name())) guess.objection = "you rejected it";
  }
  const std::vector<Clue> dropped =
      weigh_evidence(puzzle, guesses, !unexplained_sentences(puzzle, guesses, prose).empty(), job);

  for (const Guess& guess : guesses) {
    (guess.stands() ? recognition.guesses : recognition.withdrawn).push_back(guess);
    for (const Sign* sign : guess.stands() ? guess.signs : std::vector<const Sign*>()) {
      for (const Parts& parts : {sign->body, sign->ends}) {
        for (const std::size_t part : parts) is_used[part] = true;
      }
    }
  }
  for (const Clue& clue : dropped) {
    if (const auto sign = sign_of(clue, puzzle)) signs.push_back(*sign);
  }
  recognition.sentences = unexplained_sentences(puzzle, guesses, prose);
  compose_draft(guesses, remaining_signs(signs, is_used), puzzle);
  if (const auto others = std::count(is_used.begin(), is_used.end(), false); others > 0)
    recognition.remainders.push_back({"", "other drawings", static_cast<int>(others)});
  report(puzzle);
}

}  // namespace

std::function<ReadOptions::File(Puzzle&)> interpreter(const Job& job, std::set<std::string> rejected) {
  return [&job, rejected = std::move(rejected)](Puzzle& puzzle) {
    const bool has_more =
        std::ranges::any_of(puzzle.unread, &Unread::is_recognizable) || !puzzle.stored_solution.empty();
    if (has_more) recognize(puzzle, job, rejected);
    return ReadOptions::File{Recognition::file, puzzle.recognition.draft};
  };
}

}  // namespace satoku::recognize
