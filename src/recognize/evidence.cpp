#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "formats/clue_maker.hpp"
#include "formats/negative_constraints.hpp"
#include "language/slips.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "puzzle/validate.hpp"
#include "queries/solutions.hpp"
#include "recognize/guesses.hpp"
#include "recognize/stages.hpp"

namespace satoku::recognize {
namespace {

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
  auto statement = board.statements().begin() + std::ssize(puzzle.clues);
  const Evaluator grid(board.model(), stored);
  for (Guess* guess : guesses) {
    for (const auto& [clue, drawings, apart] : guess->made) {
      if (grid.holds(*statement++) || !guess->stands()) continue;
      guess->objection =
          clue.rule->kind == Rule::Kind::requirement
              ? "the stored solution breaks it"
              : fmt::format("the stored solution breaks {} ({})", clue.text, finding_of(Call(board, clue), grid));
    }
  }
}

// Strokes that touch may be one line or several. They are one for certain only if the stored solution rules out the
// other reading, and several only if it rules out this one.
void part_strokes(const Puzzle& puzzle, Guess& guess, const std::optional<Assignment>& stored, const Job& job) {
  if (std::ranges::all_of(guess.made, [](const GuessedClue& clue) { return clue.apart.empty(); })) return;
  guess.is_ambiguous = !stored;
  if (!stored) return;
  Guess apart{{guess.rule, guess.source, guess.sentence}, guess.rule_name, {}, guess.preamble, guess.signs};
  for (const GuessedClue& whole : guess.made) {
    if (whole.apart.empty()) apart.add(whole);
    for (const Clue& stroke : whole.apart) apart.add({stroke, whole.drawings});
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
  const Puzzle trial = with_guesses(puzzle, standing(guesses));
  Board board(trial, job.stop());
  for (Guess* guess : standing(guesses)) {
    try {
      for (const auto& [clue, drawings, apart] : guess->made) {
        validate(clue, trial);
        if (auto slip = slip_in(clue, trial)) throw std::move(*slip);
        refuse_marks_on_bans(puzzle, {&clue, 1});
        board.statement(clue);
      }
    } catch (const InputError& error) {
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
