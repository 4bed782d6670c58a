// Every step of a path must follow from what it says it uses. Here all 4x4 fillings are tried to see that it does.
#include "steps/path.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <random>
#include <set>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "generate/generate.hpp"
#include "queries/solutions.hpp"
#include "queries/subsets.hpp"
#include "steps/effort.hpp"
#include "steps/knowledge.hpp"
#include "steps/wording.hpp"

namespace satoku::steps {
namespace {

using testing::HasSubstr;

Path path_of(const Puzzle& puzzle, const PathOptions& options = {}) {
  Job job;
  return find_path(puzzle, options, job);
}

std::string story_of(const std::string& text, const PathOptions& options = {}) {
  const Puzzle puzzle = read_puzzle(text, "p");
  return fmt::to_string(fmt::join(wording_of(path_of(puzzle, options), puzzle), "\n"));
}

// Tries the fillings that the digits known before the step and its houses allow. The facts are read back from their
// text, as two clues after the puzzle's own: the earlier facts, and the denial of the step's.
class StepJudge {
 public:
  StepJudge(const std::string& text, const Path& path, std::size_t index) : step_(path.steps[index]) {
    std::string lines = text;
    const auto require_all = [&](const std::vector<Fact>& facts) {
      for (const Fact& fact : facts) lines += " and " + expression_of(fact, path.subjects[fact.subject]);
    };
    lines += "\nrequire true";
    for (std::size_t i = 0; i < index; ++i) {
      require_all(path.steps[i].facts);
      require_all(path.steps[i].settled);
    }
    lines += step_.facts.empty() ? "\nnot require false" : "\nnot require true";
    require_all(step_.facts);
    require_all(step_.settled);
    puzzle_ = read_puzzle(lines, "p");
    left_ = values_left(path, puzzle_.geometry, index);
    for (const std::size_t house : step_.houses) houses_.push_back(puzzle_.geometry.houses()[house].cells);
  }

  double fillings() const {
    double product = 1;
    for (std::size_t cell = 0; cell < 16; ++cell) product *= static_cast<double>(left_[cell].size());
    return product;
  }

  bool is_proved() const {
    Job job;
    SubsetSearch search(puzzle_, job, Switched::clues_and_houses);
    const Numbering& numbering = search.search().numbering();
    Lits assumptions;
    for (std::size_t cell = 0; cell < 16; ++cell) {
      for (const int digit : puzzle_.geometry.digits - left_[cell])
        assumptions.push_back(~numbering.literal(cell, digit));
    }
    ClueSet used(puzzle_.clues.size() + puzzle_.geometry.houses().size());
    for (const std::size_t clue : step_.clues) used[clue] = true;
    for (const std::size_t house : step_.houses) used[puzzle_.clues.size() + house] = true;
    used[puzzle_.clues.size() - 2] = used[puzzle_.clues.size() - 1] = true;
    return !search.find(used, assumptions);
  }

  bool follows() {
    Board board(puzzle_, {}, Switched::clues_and_houses);
    const Exprs& statements = board.statements();
    Assignment grid(board.model().variables().size());
    const std::function<bool(std::size_t)> fill = [&](std::size_t cell) {
      if (cell == 16) {
        const Evaluator filled(board.model(), grid);
        const auto holds = [&](std::size_t clue) { return filled.holds(statements[clue]); };
        return !std::ranges::all_of(step_.clues, holds) || !holds(statements.size() - 2) ||
               !holds(statements.size() - 1);
      }
      return std::ranges::all_of(left_[cell], [&](int digit) {
        grid[cell] = digit;
        return repeats(grid, cell) || fill(cell + 1);
      });
    };
    return fill(0);
  }

 private:
  bool repeats(const Assignment& grid, std::size_t last) const {
    return std::ranges::any_of(houses_, [&](const Cells& house) {
      const auto is_twin = [&](Cell cell) {
        const std::size_t at = puzzle_.geometry.index_of(cell);
        return at < last && grid[at] == grid[last];
      };
      return std::ranges::count(house, puzzle_.geometry.cells()[last]) > 0 && std::ranges::any_of(house, is_twin);
    });
  }

  const Deduction& step_;
  Puzzle puzzle_;
  std::vector<Domain> left_;
  std::vector<Cells> houses_;
};

std::string random_puzzle(std::mt19937& dice) {
  const auto roll = [&](int low, int high) { return low + static_cast<int>(dice() % (high - low + 1)); };
  const auto domino = [&] {
    const int along = roll(1, 3);
    const int across = roll(1, 4);
    return fmt::format(fmt::runtime(roll(0, 1) == 0 ? "r{0}c{1} r{0}c{2}" : "r{1}c{0} r{2}c{0}"), across, along,
                       along + 1);
  };
  const std::string solution = "1234341221434321";
  std::string text = "size: 4\ndefine gap(n, a, b) = abs(a - b) != n\n";
  for (int given = roll(2, 4); given > 0; --given) {
    const int cell = roll(0, 15);
    text += fmt::format("given r{}c{}={}\n", cell / 4 + 1, cell % 4 + 1, solution[cell]);
  }
  const std::vector<std::string> forms{"cage 5|7 {}", "thermo {}", "white-dot {}",          "sum 3..6 {} on row-cycle",
                                       "gap 1 {}",    "not v {}",  "sum 4..6 {} on psycho", "renban {}"};
  for (int clue = roll(1, 3); clue > 0; --clue) text += fmt::format(fmt::runtime(forms[roll(0, 7)]), domino()) + '\n';
  return text;
}

TEST(Steps, EachFollowsFromWhatItUses) {
  constexpr double most_fillings = 20'000;  // the SAT solver judges a step that has more
  std::mt19937 dice(1);
  std::set<Deduction::Method> judged;
  for (int round = 0; round < 60; ++round) {
    const std::string text = random_puzzle(dice);
    const Puzzle puzzle = read_puzzle(text, "p");
    const Path path = path_of(puzzle);
    Job job;
    const Verdict verdict = prove_unique(puzzle, job).verdict;
    EXPECT_EQ(path.verdict, verdict == Verdict::unique ? Path::Verdict::solved
                            : verdict == Verdict::none ? Path::Verdict::none
                                                       : Path::Verdict::stuck)
        << text;
    for (std::size_t i = 0; i < path.steps.size(); ++i) {
      StepJudge judge(text, path, i);
      const bool follows = judge.fillings() <= most_fillings ? judge.follows() : judge.is_proved();
      EXPECT_TRUE(follows) << text << "step " << i + 1;
      judged.insert(path.steps[i].method);
    }
  }
  EXPECT_GE(judged.size(), 4);
}

TEST(Steps, AddUpSumsThatOverlap) {
  // Six cells of a box give at most 39.
  const std::string tight = "sum 42 r1c1 r2c2 r3c3 r1c4 r2c5 r3c6\nsum 36 r1c2 r2c3 r3c1 r1c5 r2c6 r3c4\n";
  EXPECT_THAT(story_of(tight, {.max_size = 8}),
              testing::ContainsRegex("Add up `sum 42[^`]*` and `sum 36[^`]*`: that asks for 78. By .*, those cells "
                                     "give at most 78. With nothing to spare, "));
}

TEST(Steps, SumsFollowFromWhatTheyUse) {
  std::mt19937 dice(1);
  int judged = 0;
  for (int round = 0; round < 30; ++round) {
    std::string text = "size: 4\n";
    for (int clue = 0; clue < 3; ++clue) {
      text += fmt::format("sum {}", 13 + dice() % 5);
      std::set<unsigned> cells;
      while (cells.size() < 6) cells.insert(dice() % 16);
      for (const unsigned cell : cells) text += fmt::format(" r{}c{}", cell / 4 + 1, cell % 4 + 1);
      text += '\n';
    }
    const Path path = path_of(read_puzzle(text, "p"));
    for (std::size_t i = 0; i < path.steps.size(); ++i) {
      if (!path.steps[i].balance) continue;
      EXPECT_TRUE(StepJudge(text, path, i).is_proved()) << text << "step " << i + 1;
      ++judged;
    }
  }
  EXPECT_GE(judged, 10);
}

TEST(Steps, NameTheUsualTechniques) {
  EXPECT_EQ(story_of("given r1c2=7 r2c8=7 r3c4=1 r3c5=2", {.hint = true}),
            "Hidden single: in box 2, 7 fits only r3c6.");
  EXPECT_THAT(
      story_of("given r2c1=2 r2c2=3 r2c3=4 r3c1=5 r3c2=6 r3c3=7", {.max_size = 1}),
      testing::ContainsRegex("Pointing: in box 1, 1 fits only r1c1, r1c2 and r1c3, so r1c4, .* and r1c9 are not 1"));
  EXPECT_THAT(story_of("given r1c1=1|2 r1c9=1|2", {.max_size = 2}),
              HasSubstr("Naked pair: r1c1 and r1c9 hold 1 and 2, so"));
  EXPECT_THAT(story_of("given r1c2-r1c8=2..9 r5c2-r5c8=2..9", {.max_size = 2}),
              HasSubstr("X-wing: in row 1 and row 5"));
  EXPECT_THAT(story_of("given r1c1=1|2 r1c9=1|3 r9c1=2|3", {.max_size = 3}), HasSubstr("XY-wing: suppose r9c9 is 3"));
}

TEST(Steps, SpeakInThePuzzlesOwnWords) {
  EXPECT_THAT(story_of("size: 4\ncycle-killer 4 r1c3 down-right"), HasSubstr("the orders of r1c3 and r2c4"));
  EXPECT_THAT(story_of("size: 4\nunknown rat is path from r1c1 to r1c3\nrequire len(rat) == 3"),
              HasSubstr("rat visits r1c2"));
}

TEST(Steps, KeepEachLinkOfALoopApart) {
  const std::string story = story_of("size: 4\ninclude masyu\nwhite-pearl r2c3");
  EXPECT_THAT(story, testing::ContainsRegex("join r.c. and r.c.; "));
  EXPECT_THAT(story, testing::Not(testing::ContainsRegex("join r.c. and r.c. and r")));
}

TEST(Steps, StopAtTheSizeAllowedAndSayWhichCluesAreIdle) {
  const Puzzle pair = read_puzzle("given r1c1=1|2 r1c9=1|2", "p");
  EXPECT_TRUE(path_of(pair, {.max_size = 1}).is_cut_short);
  EXPECT_EQ(hardest(path_of(pair, {.max_size = 1})), 1);
  EXPECT_THAT(path_of(read_puzzle(".234341221434321\nsum 3..8 r4c1 r4c2", "p")).unused, testing::ElementsAre(15));
}

TEST(Steps, StartFromThePlayersDigits) {
  const Puzzle puzzle = read_puzzle("size: 4\ngiven r1c1=1", "p");
  EXPECT_THAT(story_of("size: 4\ngiven r1c1=1", {.hint = true, .placed = {{{1, 2}, 2}, {{1, 3}, 3}}}),
              HasSubstr("r1c4"));
  EXPECT_THAT(story_of("size: 4\ncage 3 r2c1 r3c1\nsum 5..8 r4c3 r4c4", {.hint = true, .placed = {{{2, 4}, 1}}}),
              testing::StartsWith("By `cage 3 r2c1 r3c1`"));
  EXPECT_EQ(path_of(puzzle, {.placed = {{{1, 2}, 1}}}).verdict, Path::Verdict::none);
}

TEST(Steps, SeeOnlyWhatIsLit) {
  const std::string clues = "size: 4\ngiven r1c1=1 r1c2=2\nsum 3 r4c4\n";
  const Path foggy = path_of(read_puzzle(clues + "fog: r1c1 r1c2", "p"), {.max_size = 1});
  EXPECT_THAT(foggy.hidden_help, testing::ElementsAre(2));
  EXPECT_THAT(story_of(clues + "fog: r1c1 r1c2"), testing::Not(HasSubstr("sum 3")));
  EXPECT_THAT(story_of(clues + "fog: r1c1 r1c2 r4c4"), HasSubstr("sum 3"));
  EXPECT_THAT(story_of("size: 4\nfog: r1c1\nsum 3 r1c1 r1c2"), HasSubstr("partly in the fog"));
}

TEST(Steps, AStopIsNoVerdict) {
  std::stop_source stop;
  stop.request_stop();
  Job job(stop.get_token());
  EXPECT_EQ(find_path(read_puzzle(".234341221434321", "p"), {}, job).verdict, Path::Verdict::unknown);
}

TEST(Steps, LetTheGeneratorKeepToADifficulty) {
  const Skeleton skeleton("size: 6\ndefine steep(cells) = abs(cells[1] - cells[2]) >= 3\ndraw steep as edge", "s");
  Job job;
  const auto made = generate(skeleton, {.rules = {"steep"}, .seed = 1, .difficulty = Difficulty::easy}, job);
  const Path path = path_of(made->puzzle);
  EXPECT_EQ(path.verdict, Path::Verdict::solved);
  EXPECT_EQ(hardest(path), 1);
  EXPECT_EQ(made->difficulty, Difficulty::easy);
}

}  // namespace
}  // namespace satoku::steps
