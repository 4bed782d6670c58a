#include "recognize/recognize.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "formats/unread.hpp"
#include "language/charset.hpp"
#include "recognize/draft.hpp"
#include "recognize/evidence.hpp"
#include "recognize/guesses.hpp"
#include "recognize/own_clues.hpp"
#include "recognize/rule_text.hpp"
#include "render/text.hpp"

namespace satoku::recognize {
namespace {

// Each drawing that is no part of a clue, as the first sign that it is part of. `is_used` gains them.
std::vector<const Sign*> remaining_signs(const std::vector<Sign>& signs, std::vector<bool>& is_used) {
  std::vector<std::optional<Motif>> owners(is_used.size());
  std::vector<const Sign*> left;
  for (const Sign& sign : signs) {
    const auto is_free = [&](std::size_t part) {
      return !is_used[part] && owners[part].value_or(sign.motif) == sign.motif;
    };
    if (sign.motif != Motif::wall && !std::ranges::all_of(sign.body, is_free))
      continue;  // a diagonal may go on as a wall
    left.push_back(&sign);
    for (const Parts& parts : {sign.body, sign.ends}) {
      for (const std::size_t part : parts) owners[part] = owners[part].value_or(sign.motif);
    }
  }
  for (std::size_t part = 0; part < owners.size(); ++part) is_used[part] = is_used[part] || owners[part];
  return left;
}

// A white box without a rim is the ground of a label.
bool is_visible(const Artwork& art) {
  if (art.kind == Artwork::Kind::other) return true;
  const bool is_box = art.kind == Artwork::Kind::oval || art.kind == Artwork::Kind::rectangle;
  const bool has_text = art.text.find_first_not_of(" \n") != std::string::npos;
  return !art.points.empty() &&
         ((!is_box && art.kind != Artwork::Kind::text) || shows(art.ink) || shows(art.fill) || has_text);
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

// The other guesses depend on the digits, so this one is tested first.
Guess try_digits(DigitsGuess digits, Puzzle& puzzle, const Job& job) {
  std::swap(puzzle.geometry.digits, digits.digits);
  if (digits.guess.stands() && !has_solution(puzzle, job)) digits.guess.objection = "it leaves no solution";
  if (!digits.guess.stands()) puzzle.geometry.digits = digits.digits;
  return digits.guess;
}

void recognize(Puzzle& puzzle, const Job& job, const std::set<std::string>& rejected, const std::string& added_text) {
  const auto ask_user = [&](Guess& guess) {
    if (rejected.contains(guess.name())) guess.objection = "you rejected it";
  };
  std::vector<Sign> signs = find_signs(puzzle);
  std::vector<bool> is_used = each(puzzle.artwork, [](const Artwork& art) { return !is_visible(art); });
  const Prose prose(puzzle.rules);
  std::vector<Clue> spelt;
  std::vector<Guess> guesses = spelt_clues(prose, puzzle, spelt);
  for (const std::size_t part : remove_pictures_of_clues(puzzle, spelt, signs)) is_used[part] = true;
  if (auto digits = guess_digits(prose, puzzle)) {
    ask_user(digits->guess);
    guesses.push_back(try_digits(*digits, puzzle, job));
  }
  for (Guess& guess : make_guesses(puzzle, signs, prose)) guesses.push_back(std::move(guess));
  std::ranges::for_each(guesses, ask_user);
  const std::vector<Clue> dropped =
      weigh_evidence(puzzle, guesses, !unexplained_sentences(puzzle, guesses, prose).empty(), job);

  Recognition& recognition = puzzle.recognition;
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
  const std::vector<const Sign*> left = remaining_signs(signs, is_used);
  compose_draft(guesses, left, static_cast<int>(std::count(is_used.begin(), is_used.end(), false)), added_text, puzzle);
  report(puzzle);
}

}  // namespace

ReadOptions::Interpreter interpreter(const Job& job, std::set<std::string> rejected) {
  return [&job, rejected = std::move(rejected)](Puzzle& puzzle, const std::vector<ReadOptions::File>& additions) {
    std::string added_text;
    for (const auto& [name, bytes] : additions) added_text += '\n' + to_utf8(decode_text(bytes, name));
    const bool has_more =
        std::ranges::any_of(puzzle.unread, &Unread::is_recognizable) || !puzzle.stored_solution.empty();
    if (has_more) recognize(puzzle, job, rejected, added_text);
    return ReadOptions::File{Recognition::file, puzzle.recognition.draft};
  };
}

}  // namespace satoku::recognize
