// explain and minimize as a setter meets them, and the files that minimize writes.
#include <gmock/gmock.h>

#include "process.hpp"

namespace satoku {
namespace {

class ClueCommands : public ShellTest {
 protected:
  void expect_says(const std::string& script, int exit, const std::string& words) const {
    const Finished run = shell(script);
    EXPECT_EQ(run.exit, exit) << script;
    EXPECT_THAT(run.out + run.err, testing::HasSubstr(words)) << script;
  }

  std::string minimized(const std::string& text) const {
    write("in", text);
    expect_says("satoku minimize in -o out --force", 0, "Wrote out");
    expect_says("satoku minimize out", 0, "Minimal");
    return read("out");
  }
};

TEST_F(ClueCommands, ExplainQuotesTheConflict) {
  write("broken", "size: 4\ngiven r4c4=2 r1c4=1\ncage 6 r1c1-r1c3\n");
  expect_says("satoku explain broken --json", 1,
              R"("conflict":[{"line":2,"column":14,"text":"given r1c4=1"},)"
              R"({"line":3,"column":1,"text":"cage 6 r1c1-r1c3"}],"minimal":true)");
  expect_says("satoku explain broken", 1, "line 2, column 14: given r1c4=1");
  expect_says("satoku solve broken", 1, "satoku explain");
  expect_says("satoku unique broken", 1, "satoku explain");
  expect_says("satoku minimize broken", 1, "there is no solution");
}

TEST_F(ClueCommands, ExplainTriesAValue) {
  write("open", "size: 4\nunknown A in 1..9\nrequire A == r1c1 + 1\ngiven r1c2=1\n");
  expect_says("satoku explain open", 0, "Not broken");
  expect_says("satoku explain open r1c1=2", 0, "this solution has r1c1=2");
  expect_says("satoku explain open A=2", 1, "A=2 is ruled out by these 2 clues");
  expect_says("satoku explain open r1c1=5", 2, "5 is not a value of r1c1");
  expect_says("satoku explain open r1c1", 2, "as in r3c4=5");
  expect_says("satoku explain open r5c1=1", 2, "r5c1");
}

TEST_F(ClueCommands, ExplainTriesAnyExpression) {
  write("open", "size: 4\ndefine low(c) = c < 3\ngiven r1c2=1\ngiven r1c3=2\n");
  expect_says("satoku explain open 'r1c3 != 2'", 1, "r1c3 != 2 is ruled out by this clue.\n  line 4");
  expect_says("satoku explain open 'low(r1c1)'", 1, "low(r1c1) is ruled out by these 2 clues");
  expect_says("satoku explain open 'r1c1 == r1c4'", 1, "whatever the clues");
  expect_says("satoku explain open 'row_cycle(r1c2) == 3'", 0, "this solution has row_cycle(r1c2) == 3.");
  expect_says("satoku explain open 'lwo(r1c1)'", 2, "<argument>:1:1");
  expect_says("satoku explain open r1c1=r1c4", 2, "r3c4 == r1c1 + 1");
}

TEST_F(ClueCommands, CandidatesListsWhatAnOpenValueCanBe) {
  write("p", "size: 4\nunknown T X[2] in 1..9\ngiven r1c1=1\nrequire T == r1c2 and X[1] == 2 and X[2] == T\n");
  write("more", "cage ? r1c1 r1c2\n");
  expect_says("satoku candidates p --with more", 0,
              "T: 2..4\nX[1]: 2\nX[2]: 2..4\nmore: line 1, column 6: cage ? r1c1 r1c2\n  3..5\n");
  expect_says("satoku candidates p --with more --counts 30", 0, "  3:24  4:24  5:24\n");
  expect_says(
      "satoku candidates p --with more --json", 0,
      R"("unknowns":{"T":{"candidates":[2,3,4]},"X":{"candidates":[[2],[2,3,4]]}},"open":[{"line":1,"column":6,)"
      R"("file":"more","text":"cage ? r1c1 r1c2","values":[3,4,5],"complete":true}])");
  expect_says("satoku candidates p --with 'not given r1c1=?'", 0, "  2..5\n  Only 1..5 were tried");
  expect_says("satoku count p --with more", 2, "left open");

  write("clash", "size: 4\ngiven r1c1=1 r2c3=1\ncage ? r1c1 r2c3\nsum ? r1c1 r2c3\n");
  expect_says("satoku candidates clash", 1, "No solution");
  expect_says("satoku candidates clash --each", 0, "  none\nline 4, column 5: sum ? r1c1 r2c3\n  2\n");
}

TEST_F(ClueCommands, OneLineMayHoldManyClues) {
  write("broken", "size: 4\ngiven r2c2=2\nodd r1c1 r2c2 r3c3\n");
  expect_says("satoku explain broken", 1, ": odd r2c2\n");
  write("broken", "size: 4\ngiven r1c1=1 r1c2=2\nrequire all(a + b != 3 for a, b in dominoes)\n");
  expect_says("satoku explain broken", 1, ": require r1c1 + r1c2 != 3\n");
  const std::string head = "size: 1x2\nhouses: none\ngiven r1c1=1\n";
  write("spare", head + "odd r1c1 r1c2\n");
  expect_says("satoku minimize spare", 0, ": odd r1c1\n");
}

TEST_F(ClueCommands, MinimizeKeepsCommentsOrderAndLayout) {
  const std::string kept =
      "require r1c1 == 1 and r1c2 == 2 and r2c1 == 3 and r2c3 == 1 and\r\n"
      "  r3c1 == 2 and r4c2 == 3 and r1c3 == 3 and r3c3 == 4\r\n";
  EXPECT_EQ(minimized("# mine\r\nsize: 4\r\n1 0 | 0 4 # top\r\n0 0 | 0 0\r\n0 0 | 0 0\r\n0 0 | 0 1\r\n" + kept +
                      "not any-of # why\r\n  all-of\r\n    given r1c1=2\r\n  end\r\nend\r\n"
                      "require r1c1 <\r\n  r1c2  # small\r\ngiven r2c2=4\r\n"),
            "# mine\r\nsize: 4\r\n0 0 | 0 0 # top\r\n0 0 | 0 0\r\n0 0 | 0 0\r\n0 0 | 0 0\r\n" + kept +
                "# why\r\n  # small\r\n");
}

TEST_F(ClueCommands, MinimizeTakesOneGivenFromALineOrARun) {
  const std::string head = "size: 1x3\nhouses: none\n";
  EXPECT_EQ(minimized(head + "given r1c1=1..3, r1c1=1, r1c2-r1c3=2, r1c3=1..2 # all\nsum 2 r1c2\n"),
            head + "given r1c1=1, r1c3=2 # all\nsum 2 r1c2\n");
}

TEST_F(ClueCommands, MinimizeWritesImportsAfresh) {
  EXPECT_THAT(minimized("# mine\n.Shape~4x4.~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R2C3_1~R3C1_2~R4C2_3~R3C3_4.Cage~3~R4C3~R4C4"),
              testing::StartsWith("# mine\nsize: 4\n"));
  expect_says("satoku unique out --json", 0, "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]");
}

TEST_F(ClueCommands, MinimizeLeavesIncludedRequirements) {
  write("rules", "require r1c1 > 0\n");
  EXPECT_EQ(minimized("size: 1x2\ninclude \"rules\"\ngiven r1c1=1 r1c2=2\n"),
            "size: 1x2\ninclude \"rules\"\ngiven r1c2=2\n");
  expect_says("mkdir far && satoku minimize in -o far/out && satoku unique far/out", 0, "Unique");
  EXPECT_EQ(read("far/out"), "size: 1x2\ninclude \"../rules\"\ngiven r1c2=2\n");
}

TEST_F(ClueCommands, MinimizeLosesNoFile) {
  write("out", "old");
  expect_says("satoku minimize 'size: 4' -o out", 1, "several solutions");
  EXPECT_EQ(read("out"), "old");
  write("in", "1234341221434321");
  expect_says("satoku minimize in -o in", 2, "would replace an input");
  EXPECT_EQ(read("in"), "1234341221434321");
}

}  // namespace
}  // namespace satoku
