#include "recognize/evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "formats/clue_maker.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "queries/solutions.hpp"
#include "recognize/trial.hpp"

namespace satoku::recognize {
namespace {

Guess* guess_at(const Place& place, const Suspects& guesses) {
  const auto found = std::ranges::find(guesses, place.file, &Guess::name);
  return found == guesses.end() ? nullptr : *found;
}

// One that contradicts a given is of another version of the puzzle, and no evidence.
std::optional<Assignment> whole_stored_solution(const Puzzle& puzzle) {
  if (puzzle.open.stored_solution.empty() || !puzzle.unknowns.empty()) return std::nullopt;
  Assignment grid;
  for (const std::optional<int> digit : puzzle.open.stored_solution) {
    if (!digit || !puzzle.geometry.digits.contains(*digit)) return std::nullopt;
    grid.push_back(*digit);
  }
  const auto is_broken = [&](const Clue& clue) {
    const Domain* const digits = given_digits(clue);
    return digits != nullptr && !digits->contains(grid[puzzle.geometry.index_of(clue.groups[0][0])]);
  };
  return std::ranges::any_of(puzzle.clues, is_broken) ? std::nullopt : std::optional(grid);
}

void test_clues(const Puzzle& puzzle, const Suspects& guesses, const Assignment& stored, const Job& job) {
  const Puzzle trial = with_guesses(puzzle, guesses);
  Board board(trial, job.stop());
  auto statement = board.statements().begin();
  const Evaluator grid(board.model(), stored);
  for (const Clue& clue : trial.clues) {
    Guess* const guess = guess_at(clue.place, guesses);
    if (grid.holds(*statement++) || guess == nullptr || !guess->stands()) continue;
    guess->objection =
        clue.rule->kind == Rule::Kind::requirement
            ? "the stored solution breaks it"
            : fmt::format("the stored solution breaks {} ({})", clue.text, finding_of(Call(board, clue), grid));
  }
}

// Strokes that touch may be one line or several. They are one for certain only if the stored solution rules out the
// other reading, and several only if it rules out this one.
void part_strokes(const Puzzle& puzzle, Guess& guess, const std::optional<Assignment>& stored, const Job& job) {
  if (std::ranges::all_of(guess.spelt, [](const SpeltClue& clue) { return clue.apart.empty(); })) return;
  guess.is_ambiguous = !stored;
  if (!stored) return;
  Guess apart{{guess.rule, guess.source, guess.sentence}, guess.preamble, guess.signs};
  for (const SpeltClue& clue : guess.spelt) {
    if (clue.apart.empty()) apart.add(clue);
    for (const std::string& text : clue.apart) apart.add({text, clue.look, clue.drawings});
  }
  test_clues(puzzle, {&guess}, *stored, job);
  test_clues(puzzle, {&apart}, *stored, job);
  apart.is_ambiguous = guess.stands();
  if (apart.stands()) guess = std::move(apart);
}

// Which guess of a conflict is the wrong one cannot be told, so all go, unless some rest on custom alone. The digits of
// a partial stored solution count as evidence here, and nowhere else.
void withdraw_conflicts(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job) {
  if (standing(guesses).empty()) return;
  Puzzle base = puzzle;
  const auto is_solvable = [&](const Suspects& some) { return has_solution(with_guesses(base, some), job); };
  for (std::size_t i = 0; i < puzzle.open.stored_solution.size(); ++i) {
    const std::optional<int> digit = puzzle.open.stored_solution[i];
    if (digit) base.clues.push_back(ClueMaker(base, {}, "").on_cells("given", {*digit}, {base.geometry.cells()[i]}));
  }
  const bool has_digits = base.clues.size() > puzzle.clues.size() && is_solvable({});
  if (!has_digits) base = puzzle;
  while (!is_solvable(standing(guesses))) {
    Suspects conflict = standing(guesses);
    for (Guess* guess : standing(guesses)) {
      Suspects others = conflict;
      std::erase(others, guess);
      if (!is_solvable(others)) conflict = others;
    }
    if (conflict.empty()) break;  // the puzzle's own data has no solution
    const auto is_worded = [](const Guess* guess) { return !guess->sentence.empty(); };
    const bool are_worded = std::ranges::all_of(conflict, is_worded);
    for (Guess* guess : conflict) {
      if (is_worded(guess) && !are_worded) continue;
      guess->objection = has_digits ? "it contradicts the stored solution" : "it leaves no solution";
      for (const Guess* other : conflict) {
        if (other != guess) guess->objection += ", with " + other->name();
      }
    }
  }
}

}  // namespace

bool has_solution(const Puzzle& puzzle, const Job& job) {
  Job trial(job.stop(), job.solver());
  const Verdict verdict = solve(puzzle, trial).verdict;
  if (verdict == Verdict::unknown) throw Interrupted();
  return verdict == Verdict::solved;
}

void withdraw_malformed(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job) {
  while (!standing(guesses).empty()) {
    try {
      const Puzzle trial = with_guesses(puzzle, standing(guesses));
      Board(trial, job.stop()).statements();
      return;
    } catch (const InputError& error) {
      Guess* const guess = guess_at(error.place(), standing(guesses));
      if (guess == nullptr) throw;
      guess->objection = error.cause();
    }
  }
}

void weigh_evidence(const Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job) {
  const std::optional<Assignment> stored = whole_stored_solution(puzzle);
  for (Guess* guess : standing(guesses)) part_strokes(puzzle, *guess, stored, job);
  if (!stored) return withdraw_conflicts(puzzle, guesses, job);
  // A negative constraint may fail only once its marks are gone.
  for (std::size_t before = 0; before != standing(guesses).size();) {
    before = standing(guesses).size();
    test_clues(puzzle, standing(guesses), *stored, job);
  }
}

}  // namespace satoku::recognize
