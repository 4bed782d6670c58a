#include "recognize/evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "encodings/limits.hpp"
#include "encodings/model/evaluator.hpp"
#include "formats/clue_maker.hpp"
#include "formats/negative_constraints.hpp"
#include "language/charset.hpp"
#include "language/reader.hpp"
#include "language/write.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "queries/solutions.hpp"

namespace satoku::recognize {
namespace {

constexpr const char* own_data = "the puzzle's data";

using Suspects = std::vector<Guess*>;

// The puzzle with some guesses, each of which has a file of its own so that a place names it.
struct Trial {
  Trial(Puzzle base, const Suspects& guesses) : puzzle(std::move(base)) {
    std::vector<Lines> files;
    std::set<std::string> preambles;
    for (Guess* guess : guesses) {
      const std::string text = fmt::format("{}\n{}\n", preambles.insert(guess->preamble).second ? guess->preamble : "",
                                           fmt::join(guess->clues, "\n"));
      files.push_back(split_lines(decode_text(text, ""), guess->name()));
    }
    add_sudoku(files, puzzle, {});
    refuse_marks_on_bans(puzzle, puzzle.clues);
  }

  Puzzle puzzle;
};

class Judge {
 public:
  Judge(Puzzle& puzzle, std::vector<Guess>& guesses, const Job& job) : puzzle_(puzzle), guesses_(guesses), job_(job) {}

  std::vector<Clue> judge(bool has_unknown_rules) {
    const std::optional<Assignment> stored = whole_stored_solution();
    if (stored) test_houses(*stored);
    while (!withdraw_malformed()) {
    }
    if (stored) {
      while (!test_clues(*stored)) {
      }
    } else if (withdraw_conflicts() && has_unknown_rules) {
      withdraw_if_decisive();
    }
    std::ranges::move(doubted_, std::back_inserter(guesses_));
    return std::move(dropped_);
  }

 private:
  Suspects standing() {
    Suspects all;
    for (Guess& guess : guesses_) {
      if (guess.stands() && !guess.is_of_board) all.push_back(&guess);
    }
    return all;
  }

  Guess* guess_at(const Place& place) {
    const auto found = std::ranges::find(guesses_, place.file, &Guess::name);
    return found == guesses_.end() ? nullptr : &*found;
  }

  // One that contradicts a given is of another version of the puzzle, and no evidence.
  std::optional<Assignment> whole_stored_solution() const {
    if (puzzle_.stored_solution.empty() || !puzzle_.unknowns.empty()) return std::nullopt;
    Assignment grid;
    for (const std::optional<int> digit : puzzle_.stored_solution) {
      if (!digit || !puzzle_.geometry.digits.contains(*digit)) return std::nullopt;
      grid.push_back(*digit);
    }
    const auto is_broken = [&](const Clue& clue) {
      return clue.rule->assigns && !clue.layer &&
             !std::get<Domain>(clue.arguments.front()).contains(grid[puzzle_.geometry.index_of(clue.groups[0][0])]);
    };
    return std::ranges::any_of(puzzle_.clues, is_broken) ? std::nullopt : std::optional(grid);
  }

  void test_houses(const Assignment& stored) {
    Geometry& board = puzzle_.geometry;
    const auto test = [&](const char* name, std::initializer_list<std::vector<Cells> Geometry::*> kinds) {
      Puzzle bare{.geometry = Geometry(board.cells(), board.digits)};
      for (const auto kind : kinds) bare.geometry.*kind = board.*kind;
      const std::vector<BrokenClue> broken = check(bare, stored);
      if (broken.empty()) return;
      const std::string fault = fmt::format("in {} of the stored solution, {}", broken[0].text, broken[0].finding);
      doubted_.push_back({{name, own_data, "", {}, fault}});
      for (const auto kind : kinds) (board.*kind).clear();
    };
    test("boxes", {&Geometry::boxes});
    test("rows and columns", {&Geometry::rows, &Geometry::columns});
  }

  // True if there was none.
  bool withdraw_malformed() {
    try {
      const Trial trial(puzzle_, standing());
      Board(trial.puzzle, job_.stop()).statements();
      return true;
    } catch (const InputError& error) {
      Guess* const guess = guess_at(error.place());
      if (guess == nullptr || !guess->stands()) throw;
      guess->objection = error.cause();
      return false;
    }
  }

  // True if all hold. A negative constraint may fail only once its marks are gone.
  bool test_clues(const Assignment& stored) {
    const Trial trial(puzzle_, standing());
    Board board(trial.puzzle, job_.stop());
    auto statement = board.statements().begin();
    const Evaluator grid(board.model(), stored);
    std::map<std::string, std::string> faults;  // by the rule of the puzzle's own clues
    bool all_hold = true;
    for (const Clue& clue : trial.puzzle.clues) {
      if (grid.holds(*statement++)) continue;
      all_hold = false;
      Guess* const guess = guess_at(clue.place);
      std::string& objection = guess != nullptr ? guess->objection : faults[clue.rule->name];
      if (!objection.empty()) continue;
      objection =
          clue.rule->kind == Rule::Kind::requirement
              ? "the stored solution breaks it"
              : fmt::format("the stored solution breaks {} ({})", clue.text, finding_of(Call(board, clue), grid));
    }
    for (const auto& [rule, fault] : faults) drop_clues(rule, fault);
    return all_hold;
  }

  void drop_clues(const std::string& rule, const std::string& fault) {
    Guess& doubt = doubted_.emplace_back(Guess{{rule, own_data, "", {}, fault}});
    const auto gone = std::stable_partition(puzzle_.clues.begin(), puzzle_.clues.end(),
                                            [&](const Clue& clue) { return clue.rule->name != rule; });
    for (const Clue& clue : std::span(gone, puzzle_.clues.end())) {
      doubt.clues.push_back(write_clue(puzzle_, clue));
      dropped_.push_back(clue);
    }
    puzzle_.clues.erase(gone, puzzle_.clues.end());
  }

  bool is_solvable(const Puzzle& base, const Suspects& guesses) const {
    return has_solution(Trial(base, guesses).puzzle, job_);
  }

  // Which guess of a conflict is the wrong one cannot be told, and a wrong one that stays could make a false "unique".
  // So all go, unless some rest on custom alone. The digits of a partial stored solution count as evidence here, and
  // nowhere else. True if the rule text spoke for one that went.
  bool withdraw_conflicts() {
    if (standing().empty()) return false;
    bool was_misread = false;
    Puzzle base = puzzle_;
    for (std::size_t i = 0; i < puzzle_.stored_solution.size(); ++i) {
      const std::optional<int> digit = puzzle_.stored_solution[i];
      if (digit) base.clues.push_back(ClueMaker(base, {}, "").on_cells("given", {*digit}, {base.geometry.cells()[i]}));
    }
    const bool has_digits = base.clues.size() > puzzle_.clues.size() && is_solvable(base, {});
    if (!has_digits) base = puzzle_;
    while (!is_solvable(base, standing())) {
      Suspects conflict = standing();
      for (Guess* guess : standing()) {
        Suspects others = conflict;
        std::erase(others, guess);
        if (!is_solvable(base, others)) conflict = others;
      }
      if (conflict.empty()) break;  // the puzzle's own data has no solution
      const auto is_worded = [](const Guess* guess) { return !guess->sentence.empty(); };
      const bool are_worded = std::ranges::all_of(conflict, is_worded);
      was_misread = was_misread || are_worded;
      for (Guess* guess : conflict) {
        if (is_worded(guess) && !are_worded) continue;
        guess->objection = has_digits ? "it contradicts the stored solution" : "it leaves no solution";
        for (const Guess* other : conflict) {
          if (other != guess) guess->objection += ", with " + other->name();
        }
      }
    }
    return was_misread;
  }

  // Words that we do not know have changed what one clue means, and may change the others too. With a kind of clue
  // gone, the true puzzle has many solutions. So if the rest leave just one, they ask for more than it does.
  void withdraw_if_decisive() {
    Job job(job_.stop(), job_.solver());
    const Verdict verdict = prove_unique(Trial(puzzle_, standing()).puzzle, job).verdict;
    if (verdict == Verdict::unknown) throw Interrupted();
    if (verdict != Verdict::unique) return;
    for (Guess* guess : standing()) guess->objection = "the rule that changes the other clues may change these too";
  }

  Puzzle& puzzle_;
  std::vector<Guess>& guesses_;
  const Job& job_;
  std::vector<Guess> doubted_;
  std::vector<Clue> dropped_;
};

}  // namespace

bool has_solution(const Puzzle& puzzle, const Job& job) {
  Job trial(job.stop(), job.solver());
  const Verdict verdict = solve(puzzle, trial).verdict;
  if (verdict == Verdict::unknown) throw Interrupted();
  return verdict == Verdict::solved;
}

std::vector<Clue> weigh_evidence(Puzzle& puzzle, std::vector<Guess>& guesses, bool has_unknown_rules, const Job& job) {
  return Judge(puzzle, guesses, job).judge(has_unknown_rules);
}

}  // namespace satoku::recognize
