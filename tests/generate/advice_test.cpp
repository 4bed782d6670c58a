// Suggested clues against every 4x4 grid, and puzzles that are made for a path.
#include <gmock/gmock.h>

#include <thread>

#include "encodings/model/evaluator.hpp"
#include "formats/read.hpp"
#include "generate/generate.hpp"
#include "generate/suggest.hpp"
#include "puzzle/board.hpp"
#include "small_grids.hpp"

namespace satoku {
namespace {

using steps::Difficulty;
using testing::HasSubstr;

Suggestions suggested(const std::string& text, const Wishes& wishes) {
  Job job;
  return suggest_clues(read_puzzle(text, "p"), wishes, job);
}

std::size_t brute_count(const std::string& text) { return brute_solutions(read_puzzle(text, "p")).size(); }

const std::string own_rule =
    "size: 4\ndefine climb(n, cells) = cells[len(cells)] - cells[1] == n\ndraw climb as line\n";

TEST(Suggest, CountsAreTrueAndInOrder) {
  for (const char* rules : {"cage", "thermo, odd", "climb", "sum on row-cycle", "little-killer", "white-dot, v"}) {
    for (const char* clues : {"", "given r1c1=1 r2c3=2\n", "unknown A in 1..2\nsum 3 A r1c1\ncage 7 r2c1 r2c2\n",
                              "all-xv-given\nv r1c1 r1c2\nv r1c3 r1c4\n"}) {
      const std::string text = own_rule + clues;
      const Suggestions found = suggested(text, {.rules = {rules}, .lengths = Lengths(2, 3), .most = 4});
      ASSERT_EQ(found.solutions.solutions, brute_count(text)) << text;
      EXPECT_EQ(found.best.empty(), found.solutions.solutions < 2) << rules << text;
      for (const Suggestion& one : found.best)
        EXPECT_EQ(one.left.solutions, brute_count(text + one.clue.text)) << text << one.clue.text;
      EXPECT_TRUE(std::ranges::is_sorted(found.best, {}, [](const Suggestion& one) { return one.left.solutions; }));
    }
  }
}

TEST(Suggest, FindsTheBestOfAllCages) {
  for (const std::string clues : {"given r1c1=1 r2c3=2\n", "thermo r1c1-r1c3\n", "given r1c1=1 r2c3=2 r3c2=3\n"}) {
    const std::string text = "size: 4\n" + clues;
    std::size_t fewest = SIZE_MAX;
    for (const Cells& edge : Geometry::standard(4).edges()) {
      for (int total = 3; total <= 7; ++total) {
        const std::size_t left =
            brute_count(text + "cage " + std::to_string(total) + ' ' + to_string(edge[0]) + ' ' + to_string(edge[1]));
        if (left > 0) fewest = std::min(fewest, left);
      }
    }
    EXPECT_EQ(suggested(text, {.rules = {"cage"}, .lengths = Lengths(2, 2)}).best.at(0).left.solutions, fewest) << text;
  }
}

TEST(Suggest, KeepsToItsCellsAndLengths) {
  const Suggestions found =
      suggested("size: 6", {.rules = {"thermo"}, .lengths = Lengths(3, 3), .near = {{6, 6}}, .most = 3});
  ASSERT_EQ(found.best.size(), 3);
  for (const Suggestion& one : found.best) {
    EXPECT_THAT(one.clue.text, testing::MatchesRegex("thermo( r.c.){3}"));
    EXPECT_THAT(one.clue.text, testing::ContainsRegex("r[56]c[56]"));
    EXPECT_FALSE(one.left.complete);
  }
}

TEST(Suggest, RanksByHowFarAPathGets) {
  const std::string text = "size: 4\ngiven r1c1=1 r2c3=2\n";
  const Suggestions found = suggested(text, {.rules = {"cage"}, .for_path = Difficulty::easy});
  ASSERT_FALSE(found.best.empty());
  EXPECT_FALSE(found.solves);
  EXPECT_GT(found.best.front().digits, found.digits);
  for (const Suggestion& one : found.best) {
    Job job;
    const steps::Path path = steps::find_path(read_puzzle(text + one.clue.text, "p"), {.up_to = Difficulty::easy}, job);
    EXPECT_EQ(one.digits, steps::digits_placed(path, path.steps.size()).size()) << one.clue.text;
    EXPECT_LE(one.digits, found.best.front().digits);
  }
}

TEST(Suggest, HasNothingForAPuzzleThatNeedsNothingOrIsBroken) {
  EXPECT_TRUE(suggested(".234341221434321", {.rules = {"cage"}}).needs_none());
  EXPECT_EQ(suggested("11..............", {.rules = {"cage"}}).verdict, Verdict::none);
  EXPECT_THROW(suggested("size: 4", {.rules = {"anti-king"}}), InputError);
  EXPECT_THROW(suggested("size: 4", {.rules = {"cage on nothing"}}), InputError);
}

Generated made_of(const std::string& skeleton, const Recipe& recipe) {
  Job job;
  return generate(Skeleton(skeleton, "s"), recipe, job).value_or(Generated());
}

bool is_solved_at(Difficulty level, const Puzzle& puzzle) {
  Job job;
  return steps::find_path(puzzle, {.up_to = level}, job).verdict == steps::Path::Verdict::solved;
}

TEST(FairPuzzles, HitTheirLevelWithCluesOfWhichNoneCanGo) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      const Generated made = made_of("size: 6", {.rules = {"thermo"}, .seed = seed, .difficulty = level});
      hits += static_cast<int>(made.difficulty == level);
      EXPECT_LE(made.difficulty, level) << made.text;
      EXPECT_EQ(made.puzzle.open.warnings.empty(), made.difficulty == level) << made.text;
      EXPECT_LE(made.givens, 2) << made.text;
      for (std::ptrdiff_t i = 0; i < std::ssize(made.puzzle.clues); ++i) {
        Puzzle without = made.puzzle;
        without.clues.erase(without.clues.begin() + i);
        EXPECT_FALSE(is_solved_at(level, without)) << made.text << i;
      }
    }
    EXPECT_GE(hits, 2) << "a small grid has few hard puzzles, but most seeds should find one";
  }
}

TEST(FairPuzzles, ThePathThatIsShownKeepsToTheirLevel) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium}) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      const Generated made = made_of("size: 6", {.rules = {"cage, arrow"}, .seed = seed, .difficulty = level});
      Job job;
      const steps::Path path = steps::find_path(made.puzzle, {}, job);
      EXPECT_EQ(path.difficulty, made.difficulty) << made.text;
      EXPECT_LE(steps::hardest(path), steps::largest_step(made.difficulty)) << made.text;
    }
  }
}

TEST(FairPuzzles, AStopKeepsTheNearestSoFar) {
  std::stop_source stop;
  Job job(stop.get_token());
  std::jthread watcher([&](const std::stop_token& done) {
    while (!done.stop_requested() && !std::string_view(job.description().data()).starts_with("attempt 2"))
      std::this_thread::yield();
    stop.request_stop();
  });
  const Generated made =
      generate(Skeleton("size: 4", "s"), {.rules = {"odd"}, .difficulty = Difficulty::hard}, job).value_or(Generated());
  EXPECT_TRUE(made.is_stopped);
  EXPECT_EQ(brute_solutions(read_puzzle(made.text, "p")), std::vector<Assignment>{made.solution});
  EXPECT_THAT(messages(made.puzzle.open.warnings), testing::Contains(HasSubstr("no hard one was found in time")));
}

TEST(FairPuzzles, ALengthThatNoClueCanHaveIsRefused) {
  EXPECT_THAT([] { made_of("size: 4", {.rules = {"cage"}, .lengths = Lengths(5, 5)}); },
              testing::ThrowsMessage<InputError>(HasSubstr("--length")));
}

TEST(Suggest, ARuleWithoutAModelTakesTheCellsThatItsDefinitionImplies) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"(a, b) = a == 2 * b", "f r.c. r.c."},
      {"(n, a, b) = a - b == n", "f -?[0-9] r.c. r.c."},
      {"(total, left, right) = left + right == total", "f [0-9] r.c. r.c."},
      {"(limit, c) = c > limit", "f [0-9] r.c."},
      {"(a, b, c) = a + c == 2 * b\ndraw f as line", "f r.c. r.c. r.c."},
      {"(cells) = cells[1] + cells[2] == cells[3]", "f r.c. r.c. r.c."},
      {"(xs, ys) = sum(xs) > 2 * sum(ys)", "f( r.c.)+ /( r.c.)+"}};
  for (const auto& [definition, form] : cases) {
    const Suggestions found = suggested("size: 4\ndefine f" + definition, {.rules = {"f"}});
    EXPECT_FALSE(found.best.empty()) << definition;
    for (const Suggestion& one : found.best) EXPECT_THAT(one.clue.text, testing::MatchesRegex(form));
  }
}

TEST(FairPuzzles, AreUniqueWhateverElseIsAsked) {
  const std::vector<std::pair<std::string, Recipe>> cases{
      {own_rule, {.rules = {"climb"}, .symmetry = Symmetry::rotation}},
      {"size: 4\ncage ? r1c1 r1c2\ncage ? r3c1 r4c1\nsum ? r2c2 r3c3\n", {}},
      {"size: 4", {.rules = {"white-dot, black-dot, all-kropki-given"}}},
      {"size: 4", {.rules = {"sum on row-cycle", "odd"}}},
      {"size: 4", {.rules = {"cage"}, .grid = Assignment{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}}}};
  for (auto [skeleton, recipe] : cases) {
    recipe.difficulty = Difficulty::easy;
    for (recipe.seed = 0; recipe.seed < 3; ++recipe.seed) {
      const Generated made = made_of(skeleton, recipe);
      EXPECT_EQ(brute_solutions(made.puzzle), std::vector<Assignment>{recipe.grid.value_or(made.solution)})
          << made.text;
      EXPECT_TRUE(is_solved_at(Difficulty::easy, made.puzzle)) << made.text;
    }
  }
}

TEST(FairPuzzles, UnderFogAPlayerGetsThrough) {
  for (std::uint64_t seed = 0; seed < 3; ++seed)
    EXPECT_TRUE(is_solved_at(Difficulty::hard,
                             made_of("size: 6\nfog: r1c1 r1c2 r2c1 r2c2", {.rules = {"cage"}, .seed = seed}).puzzle));
  EXPECT_THAT([] { made_of("size: 4\nfog:", {.rules = {"cage"}}); },
              testing::ThrowsMessage<InputError>(HasSubstr("fog")));
}

TEST(FairPuzzles, CluesHaveTheirLayerAndLength) {
  const Generated made = made_of("size: 6", {.rules = {"cage, sum on row-cycle"}, .lengths = Lengths(3, 3), .seed = 2});
  for (const Clue& clue : made.puzzle.clues) {
    if (clue.rule->assigns) continue;
    EXPECT_EQ(cells_named(clue).size(), 3) << clue.text;
    EXPECT_EQ(clue.layer != nullptr, clue.rule->is("sum")) << clue.text;
  }
  EXPECT_THAT(made_of("size: 4", {.rules = {"sum on row-cycle"}}).text, HasSubstr(" on row-cycle\n"));
}

TEST(FairPuzzles, ASecondRunChangesNothing) {
  for (const auto level : {std::optional<Difficulty>(), std::optional(Difficulty::easy)}) {
    const Recipe recipe{.rules = {"cage, anti-knight"}, .difficulty = level};
    const std::string text = made_of("size: 4", recipe).text;
    const Generated again = made_of(text, recipe);
    EXPECT_EQ(again.text, text);
    EXPECT_THAT(messages(again.puzzle.open.warnings), testing::Contains(HasSubstr("nothing is changed")));
  }
}

}  // namespace
}  // namespace satoku
