// What a path finds, and how it says so.
#include "steps/path.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "generate/generate.hpp"
#include "steps/effort.hpp"

namespace satoku::steps {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

Path path_of(const Puzzle& puzzle, const PathOptions& options = {}) {
  Job job;
  return find_path(puzzle, options, job);
}

std::string story_of(const Path& path) {
  return fmt::to_string(fmt::join(each(path.steps, [](const Deduction& step) { return step.text; }), "\n"));
}

std::string story_of(const std::string& text, const PathOptions& options = {}) {
  return story_of(path_of(read_puzzle(text, "p"), options));
}

Path path_to(const std::string& goal, const std::string& text) {
  Puzzle puzzle = read_puzzle(text + "\nrequire " + goal, "p");
  const PathOptions options{.goal = puzzle.clues.back()};
  puzzle.clues.pop_back();
  Path path = path_of(puzzle, options);
  EXPECT_EQ(path.verdict, Path::Verdict::solved) << goal;
  return path;
}

std::string way_to(const std::string& goal, const std::string& text) { return story_of(path_to(goal, text)); }

TEST(Steps, ListTheCombinations) {
  EXPECT_EQ(way_to("r9c3 != 9", "cage 23 r2c3-r4c3"),
            "The 23 cage at r2c3 can only be {689}. It has a 9 in r2c3-r4c3, so r9c3 is not 9.");
  EXPECT_THAT(
      way_to("r2c2 != 7",
             "define factors(n, cells) = distinct(cells) and sum(c * c for c in cells) == n\nfactors 21 r2c1-r2c3"),
      HasSubstr("can only be {124}"));
  EXPECT_THAT(way_to("r5c5 in [2, 4]", "black-dot r4c5 r5c5\nblack-dot r5c5 r6c5"),
              HasSubstr("can only read 124, 248, 421 or 842"));
}

TEST(Steps, CallAClueByTheNounOfItsRule) {
  const auto story = [](const std::string& name) {
    return way_to("r1c1 != 1", fmt::format("define {0}(cells) = sum(cells) == 27\n{0} r1c1 r4c4 r7c7", name));
  };
  EXPECT_THAT(story("magic_cage"), HasSubstr("magic cage at r1c1"));
  EXPECT_THAT(story("x_ray"), HasSubstr("x-ray clue at r1c1"));
  EXPECT_THAT(way_to("r1c1 != 9", "product-cage 6 r1c1 r1c2 r2c1"), HasSubstr("6 product cage at r1c1"));
  EXPECT_THAT(way_to("r1c1 != 9", "x-sum 6 r1c1 right"), HasSubstr("6 x-sum clue of row 1"));
}

TEST(Steps, AddUpCluesAndHouses) {
  EXPECT_THAT(way_to("r9c9 == 7", "cage 10 r7c7-r7c9\ncage 20 r8c7-r8c9\nsum 8 r9c7 r9c8"),
              ContainsRegex("Box 9 makes 45, while the 10 cage .* make 38. Thus r9c9 is 7"));
  EXPECT_THAT(way_to("r1c1 >= 7", "sum 48 r1c1 r2c2 r3c3 r4c4 r5c5 r6c6"), HasSubstr("r4c4+r5c5+r6c6 is at most 24"));
}

TEST(Steps, FindLeftoversAndFollowADigit) {
  const std::string jigsaw = "size: 4\nboxes:\nA A A B\nC A B B\nC C D B\nC D D D\n\ngiven r2c1=1|2";
  EXPECT_THAT(way_to("r3c4 in [1, 2]", jigsaw), HasSubstr("Leftovers"));
  EXPECT_THAT(way_to("r4c1 in [r6c7, r6c8, r6c9]", "palindrome r4c1 r4c4 r5c5"), HasSubstr("r4c1 and r5c5 are equal"));
}

TEST(Steps, NameTheUsualTechniques) {
  EXPECT_EQ(story_of("given r1c2=7 r2c8=7 r3c4=1 r3c5=2", {.hint = true}), "Single: r3c6 is 7 (only place in box 2).");
  EXPECT_THAT(way_to("r1c9 != 1", "given r2c1=2 r2c2=3 r2c3=4 r3c1=5 r3c2=6 r3c3=7"),
              HasSubstr("Pointing: in box 1, 1 fits only r1c1-r1c3"));
  EXPECT_THAT(story_of("given r1c1=1|2 r1c9=1|2", {.max_size = 2}),
              HasSubstr("Naked pair: in row 1, r1c1 and r1c9 hold 1 and 2, so"));
  EXPECT_THAT(story_of("given r1c1=1..4 r1c4=1..4 r1c7=1..4 r1c9=1..4", {.max_size = 4}), HasSubstr("Naked quad"));
  const auto short_steps = [](const std::string& givens) {
    return story_of("given " + givens, {.up_to = Difficulty::medium});
  };
  EXPECT_THAT(short_steps("r1c2-r1c8=2..9 r5c2-r5c8=2..9"), HasSubstr("X-wing: in rows 1 and 5"));
  EXPECT_THAT(short_steps("r1c1=1|2 r1c9=1|3 r9c1=2|3"), HasSubstr("XY-wing: suppose r9c9 is 3"));
  EXPECT_THAT(short_steps("r1c2-r1c8=2..9 r5c2-r5c7=2..9 r5c9=2..9"), HasSubstr("Skyscraper"));
  EXPECT_THAT(short_steps("r1c1=2..9 r1c3-r1c8=2..9 r1c1=2..9 r3c1-r8c1=2..9"), HasSubstr("Two-string kite"));
  EXPECT_THAT(short_steps("r1c2-r1c8=2..9 r5c2-r5c6=2..9"), HasSubstr("Finned X-wing"));
  EXPECT_THAT(short_steps("r2c2=2..9 r2c3=2..9 r3c2=2..9 r3c3=2..9 r2c5-r7c5=2..9 r9c5=2..9"),
              HasSubstr("Empty rectangle"));
  EXPECT_THAT(short_steps("r1c1=1|2 r5c9=1|2 r2c5-r4c5=2..9 r6c5-r9c5=2..9"), HasSubstr("W-wing"));
}

TEST(Steps, LetNoConclusionLeanOnAnother) {
  const std::string story =
      story_of("given r1c2-r1c8=2..9 r5c2-r5c8=2..9 r2c1=1|2 r8c1=1..3", {.up_to = Difficulty::medium});
  EXPECT_THAT(story, ContainsRegex("X-wing[^\n]*r2c1 is[^\n]* 2"));
  EXPECT_THAT(story, Not(ContainsRegex("X-wing[^\n]*r8c1 is[^\n]* 3")));
}

TEST(Steps, ReasonAboutCycles) {
  EXPECT_THAT(way_to("r2c6 == 2", "given r2c2=4 r2c4=6\ngiven r2c4=3 on row-cycle"), HasSubstr("2→4→6→1"));
  EXPECT_THAT(way_to("r3c5 <= 4", "cycle-shaded r3c5 r3c6 r3c9"), HasSubstr("can only have the lengths 2+3+4"));
}

TEST(Steps, NameTheCellThatIsPointedAt) {
  EXPECT_THAT(way_to("r1c1 != 7", "given r1c1=7 on psycho"),
              HasSubstr("a 7 would point at r7c1, which cannot be a second 7 in column 1"));
  EXPECT_THAT(way_to("r8c2 == 4", "given r2c2=7\ngiven r2c2=4 on psycho"), HasSubstr("The 7 in r2c2 points at r8c2"));
}

TEST(Steps, SpeakOfThePartOfAClueThatMatters) {
  const Path path = path_to("r1c2 != 4", "size: 4\ngiven r1c1=3\nrequire all(a + b != 7 for a, b in dominoes)");
  ASSERT_EQ(path.steps.size(), 1);
  EXPECT_EQ(path.steps[0].uses[0].text, "require r1c1 + r1c2 != 7");
  EXPECT_EQ(path_to("r2c2 != 3", "size: 4\neven r1c1 r2c2").steps.at(0).uses[0].text, "even r2c2");
}

TEST(Steps, SpeakInThePuzzlesOwnWords) {
  EXPECT_THAT(story_of("size: 4\ncycle-killer 4 r1c3 down-right"), HasSubstr("r1c3's order is 1 or 2"));
  EXPECT_THAT(story_of("size: 4\nunknown rat is path from r1c1 to r1c3\nrequire len(rat) == 3"),
              HasSubstr("r1c2 is on the rat"));
  EXPECT_THAT(story_of("size: 4\ninclude yin-yang\ngiven shaded[r1c1]=1 shaded[r2c2]=1 shaded[r1c2]=0"),
              HasSubstr("r2c1 is shaded"));
}

TEST(Steps, GoThroughTheWaysOfAClue) {
  EXPECT_THAT(way_to("r1c1 <= 3", "require r1c3 + r2c3 + r3c3 == 9 * r1c1 or r2c1 + r2c2 + r3c1 + r3c2 == 10 * r1c1"),
              ContainsRegex("is at most 24., or that .* is at most 30., so r1c1 is 1, 2 or 3"));
  EXPECT_THAT(way_to("r1c1 <= 4", "require sum(boxes[1]) + r4c1 == 12 * r1c1 or r4c4 + r5c5 + r6c6 == 6 * r1c1"),
              HasSubstr("as box 1 makes 45"));
  EXPECT_THAT(way_to("r1c4 == 5", "look-and-say 25 r2c1 r2c2 r3c3 r1c4"),
              HasSubstr("two 5s, and r2c1, r2c2 and r3c3 in box 1 give at most 1, so r1c4 is 5"));
}

TEST(Steps, SayHowAClueFails) {
  EXPECT_THAT(story_of("given r1c1=1 r1c3=9\nwhisper 5 r1c1-r1c3"), ContainsRegex("r1c2 is 6–9, and then .* r1c3"));
  EXPECT_THAT(way_to("r3c3 != 4",
                     "define hits(c) = count(k == c for k in knights(c))\n"
                     "given r3c3=0 on hits\ngiven r1c4=4"),
              HasSubstr("if r3c3 is 4, then hits(r3c3) would be 1–6"));
}

TEST(Steps, ListAllThatAreOpenNow) {
  const std::string story = story_of("size: 4\ncage 3 r1c1 r1c2\nthermo r4c1-r4c3", {.hint = true, .all_open = true});
  EXPECT_THAT(story, ContainsRegex("3 cage.*thermo"));
  EXPECT_THAT(story, Not(HasSubstr("Suppose")));
}

const char* const hard_classic = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

TEST(Steps, LeapWhenTimeIsShort) {
  const Path path = path_of(read_puzzle(hard_classic, "p"), {.hurry_at = std::chrono::steady_clock::now()});
  EXPECT_EQ(path.verdict, Path::Verdict::solved);
  EXPECT_THAT(each(path.steps, [](const Deduction& step) { return step.method; }), testing::Contains(Method::search));
}

TEST(Steps, AppearAsTheyAreFoundAndStay) {
  std::vector<std::string> early;
  const std::string story =
      story_of(hard_classic, {.on_progress = [&](const Path& so_far) { early.push_back(story_of(so_far)); }});
  ASSERT_THAT(early, Not(testing::IsEmpty()));
  for (const std::string& start : early) EXPECT_TRUE(!start.empty() && story.starts_with(start));
}

TEST(Steps, SettleAnUnknownWithManyValues) {
  const Path path = path_of(read_puzzle(".234341221434321\nunknown N in 1..999\nrequire N == 100 * r1c1 + r1c2", "p"));
  EXPECT_EQ(path.verdict, Path::Verdict::solved);
  EXPECT_THAT(path.steps.back().facts, testing::ElementsAre("N == 102"));
  EXPECT_EQ(path_of(read_puzzle(".234341221434321\nunknown N in 1..999\nrequire N > 5", "p")).verdict,
            Path::Verdict::stuck);
}

TEST(Steps, StopAtTheSizeAllowedAndSayWhichCluesAreIdle) {
  const Puzzle pair = read_puzzle("given r1c1=1|2 r1c9=1|2", "p");
  EXPECT_TRUE(path_of(pair, {.max_size = 1}).is_cut_short);
  EXPECT_EQ(hardest(path_of(pair, {.max_size = 1})), 1);
  EXPECT_THAT(path_of(read_puzzle(".234341221434321\nsum 3..8 r4c1 r4c2", "p")).unused, testing::ElementsAre(15));
}

TEST(Steps, StartFromThePlayersDigits) {
  EXPECT_THAT(story_of("size: 4\ngiven r1c1=1", {.hint = true, .marks = {{{1, 2}, {2}}, {{1, 3}, {3}}}}),
              HasSubstr("r1c4"));
  EXPECT_THAT(story_of("size: 4\ncage 3 r2c1 r3c1\nsum 5..8 r4c3 r4c4", {.hint = true, .marks = {{{2, 4}, {1}}}}),
              HasSubstr("the 3 cage at r2c1"));
  EXPECT_THAT(story_of("size: 4", {.marks = {{{1, 1}, {1, 2}}, {{1, 4}, {1, 2}}}}), HasSubstr("Naked pair"));
}

TEST(Steps, SeeOnlyWhatIsLit) {
  const std::string clues = "size: 4\ngiven r1c1=1 r1c2=2\nsum 3 r4c4\n";
  const Path foggy = path_of(read_puzzle(clues + "fog: r1c1 r1c2", "p"), {.max_size = 1});
  EXPECT_THAT(foggy.hidden_help, testing::ElementsAre(2));
  EXPECT_THAT(story_of(clues + "fog: r1c1 r1c2"), Not(HasSubstr("3 sum")));
  EXPECT_THAT(story_of(clues + "fog: r1c1 r1c2 r4c4"), HasSubstr("3 sum"));
  EXPECT_TRUE(path_of(read_puzzle("size: 4\nfog: r1c1\nsum 3 r1c1 r1c2", "p")).steps.at(0).partly_hidden);
}

TEST(Steps, ReadNoNumberThatTheFogHides) {
  EXPECT_THAT(story_of("size: 4\nfog: r1c2\ncage 3 r1c1 r1c2"), testing::IsEmpty());
  EXPECT_THAT(story_of("size: 4\nfog: r1c1\nsum 1 r1c1\ngiven r2c2=4"),
              HasSubstr("The fog has lifted from a given: r2c2 is 4"));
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
