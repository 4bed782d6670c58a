#include "recognize/recognize.hpp"

#include <algorithm>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "prose/sentences.hpp"
#include "recognize/guesses.hpp"
#include "recognize/stages.hpp"

namespace satoku::recognize {
namespace {

// Each drawing that is no part of a clue, as the first sign that it is part of. `is_used` gains them.
Signs remaining_signs(const std::vector<Sign>& signs, std::vector<bool>& is_used) {
  std::vector<std::optional<Motif>> owners(is_used.size());
  Signs left;
  for (const Sign& sign : signs) {
    const auto is_free = [&](std::size_t part) {
      return !is_used[part] && owners[part].value_or(sign.motif) == sign.motif;
    };
    if (sign.motif != Motif::wall && !std::ranges::all_of(sign.body, is_free))
      continue;  // a diagonal may go on as a wall
    left.push_back(&sign);
    for (const std::size_t part : sign.parts()) owners[part] = owners[part].value_or(sign.motif);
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

// A withdrawn guess whose drawings have a stub is open already. One that misread a sentence is no loss.
void leave_open(const Guess& guess, const Signs& left, const std::vector<prose::Account>& accounts, Puzzle& puzzle) {
  if (guess.stands()) {
    if (is_doubtful(guess, puzzle, accounts))
      puzzle.open.parts.push_back({OpenPart::Kind::rule, guess.name(), "the guess of " + guess.name()});
    return;
  }
  const auto account = std::ranges::find(accounts, guess.sentence, &prose::Account::sentence);
  const auto has_stub = [&](const Sign* sign) { return std::ranges::count(left, sign) > 0; };
  if (account != accounts.end() && !account->is_open) return;
  if (guess.signs.empty() || !std::ranges::all_of(guess.signs, has_stub))
    puzzle.open.parts.push_back({OpenPart::Kind::rule, guess.name(), "the withdrawn " + guess.name()});
}

// The clues and the stubs draw the others anew. What is invisible can only matter beside something that is not.
void keep_artwork(const std::vector<bool>& is_redrawn, Puzzle& puzzle) {
  std::vector<Artwork> kept;
  for (std::size_t part = 0; part < is_redrawn.size(); ++part) {
    const Artwork& art = puzzle.shown.artwork[part];
    if (is_visible(art) ? !is_redrawn[part] : !art.fill.empty()) kept.push_back(art);
  }
  puzzle.shown.artwork = std::ranges::any_of(kept, is_visible) ? kept : std::vector<Artwork>();
}

// The other guesses depend on the digits, so this one is tested first.
void try_digits(Guess& guess, Puzzle& puzzle, const Job& job) {
  if (!guess.stands()) return;
  const Domain before = std::exchange(puzzle.geometry.digits, *guess.digits);
  if (has_solution(puzzle, job)) return;
  guess.objection = "it leaves no solution";
  puzzle.geometry.digits = before;
}

void recognize(Puzzle& puzzle, const Job& job, const std::set<std::string>& rejected,
               const std::function<void()>& read_additions) {
  const auto ask_user = [&](Guess& guess) {
    if (rejected.contains(guess.name())) guess.objection = "you rejected it";
  };
  std::vector<Sign> signs = find_signs(puzzle);
  std::vector<bool> is_used = each(puzzle.shown.artwork, [](const Artwork& art) { return !is_visible(art); });
  const auto use = [&](const Parts& parts) {
    for (const std::size_t part : parts) is_used[part] = true;
  };
  const Prose text(prose::sentences_of(puzzle.shown.rules));
  std::vector<Clue> spelt;
  std::vector<Guess> guesses = spelt_clues(text, puzzle, spelt);
  use(remove_pictures_of_clues(puzzle, spelt, signs));
  Parts kept = remove_pictures_of_board(puzzle.geometry, signs);
  use(kept);
  if (auto guess = guess_digits(text, puzzle)) {
    ask_user(*guess);
    try_digits(guesses.emplace_back(*guess), puzzle, job);
  }
  for (Guess& guess : make_guesses(puzzle, signs, text)) guesses.push_back(std::move(guess));
  withdraw_malformed(puzzle, guesses, job);
  follow_sentences(puzzle, guesses);
  std::ranges::for_each(guesses, ask_user);
  withdraw_malformed(puzzle, guesses, job);
  weigh_evidence(puzzle, guesses, job);

  for (const Guess* guess : standing(guesses)) {
    for (const Sign* sign : guess->signs) use(sign->parts());
  }

  // The importer's word that nothing drawn or written was read gives way to the details.
  const std::vector<prose::Account> accounts = account_with(puzzle, guesses);
  prose::read_rule_text(puzzle, accounts);
  std::erase_if(puzzle.open.parts, [](const OpenPart& part) { return part.is_recognizable; });
  const Signs left = remaining_signs(signs, is_used);
  read_additions();
  add_guesses(guesses, puzzle);
  const auto others = static_cast<int>(std::count(is_used.begin(), is_used.end(), false));
  std::ranges::copy(add_stubs(left, others, puzzle), std::back_inserter(kept));
  if (puzzle.program) Board(puzzle, job.stop()).statements();  // an added definition may not suit its clues
  for (const Guess& guess : guesses) leave_open(guess, left, accounts, puzzle);
  for (const Guess* guess : standing(guesses)) {
    for (const GuessedClue& clue : guess->made) std::ranges::copy(clue.drawings, std::back_inserter(kept));
  }
  for (const std::size_t part : kept) is_used[part] = false;
  keep_artwork(is_used, puzzle);
}

}  // namespace

ReadOptions::Interpreter interpreter(const Job& job, std::set<std::string> rejected) {
  return [&job, rejected = std::move(rejected)](Puzzle& puzzle, const std::function<void()>& read_additions) {
    if (std::ranges::none_of(puzzle.open.parts, &OpenPart::is_recognizable)) return read_additions();
    recognize(puzzle, job, rejected, read_additions);
  };
}

}  // namespace satoku::recognize
