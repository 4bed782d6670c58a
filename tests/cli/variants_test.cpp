// The program on blocks, unknowns, unusual grids and batches, and the reference that it generates.
#include <gmock/gmock.h>

#include "process.hpp"

namespace satoku {
namespace {

class Variants : public ShellTest {
 protected:
  std::string printed(const std::string& script, int exit) const {
    const Finished finished = shell(script);
    EXPECT_EQ(finished.exit, exit) << script << '\n' << finished.err;
    return finished.out;
  }

  std::string count_of(const std::string& puzzle) const {
    write("counted", puzzle);
    return printed("satoku count counted", 0);
  }
};

// Of the 288 grids, 72 have any one digit in a cell, and 24 any two different digits in two cells of a row.
TEST_F(Variants, CountsThroughLogic) {
  EXPECT_EQ(count_of("size: 4\nany-of\ngiven r1c1=1\ngiven r1c2=2\nend"), "120 solutions\n");
  EXPECT_EQ(count_of("size: 4\nall-of\ngiven r1c1=1\ngiven r1c2=2\nend"), "24 solutions\n");
  EXPECT_EQ(count_of("size: 4\nnot given r1c1=1 r1c2=2"), "264 solutions\n");
  EXPECT_EQ(count_of("size: 4\nany-of\nend"), "0 solutions\n");
}

TEST_F(Variants, CountsUnknownsButNotHelpers) {
  EXPECT_EQ(count_of("size: 4\nunknown A in 1..2\nhelper B in 1..3"), "576 solutions\n");
  EXPECT_EQ(count_of("size: 2x3"), "12 solutions\n");
  EXPECT_EQ(count_of("size: 2\nhouses: none\ndigits: 0..2"), "81 solutions\n");
}

TEST_F(Variants, CheckNamesThePartsThatFail) {
  write("p", "size: 4\nall-of\n  given r1c1=1\n  any-of\n    sum 4 r1c1 r1c2\n    not given r1c2=2\n  end\nend");
  EXPECT_EQ(printed("satoku check p 1234341221434321", 1),
            "line 2: all-of: line 4: any-of (no part holds: line 5: sum 4 r1c1 r1c2 (digits 1+2 = 3, not 4); "
            "line 6: not given r1c2=2 (the clue after `not` holds))\nInvalid: the grid breaks 1 constraint.\n");
}

TEST_F(Variants, ReadsBackItsOwnSolutions) {
  write("jigsaw", "digits: 0..11\nboxes:\n1112\n1322\n3324\n3.44\ngiven r1c1=11 r4c2=0");
  printed("satoku solve jigsaw >s && satoku check jigsaw s", 0);
  write("p", "size: 2\nunknown A X[2] Y[2,3] Z[cell] in -1..1\nsum 13 A X Y Z");
  EXPECT_THAT(printed("satoku solve p --json | tee s", 0),
              testing::HasSubstr(R"("unknowns":{"A":1,"X":[1,1],"Y":[[1,1,1],[1,1,1]],"Z":[[1,1],[1,1]]})"));
  printed("satoku check p s && satoku dimacs p --exclude s", 0);
  printed("satoku check p 1221", 2);
}

TEST_F(Variants, SaysWhenOnlyUnknownsDiffer) {
  write("same", "size: 2\ngiven r1c1=1\nunknown A in 1..2");
  write("other", "size: 2\nunknown A in 1");
  EXPECT_THAT(printed("satoku unique same", 1), testing::HasSubstr("the same digits"));
  EXPECT_THAT(printed("satoku unique same --json", 1), testing::HasSubstr(R"("same_digits":true)"));
  EXPECT_THAT(printed("satoku unique other --json", 1), testing::HasSubstr(R"("same_digits":false)"));
}

TEST_F(Variants, AnswersABatchLineByLine) {
  write("b", "\xEF\xBB\xBF# grids\r\n123.3.12.14343.1\r\n\r\ncgae r1c1\r\n11..............");
  EXPECT_EQ(printed("satoku unique b --batch", 2),
            "2: unique 1234341221434321\n4: error: b:4:1: there is no rule 'cgae'; did you mean 'cage'?\n5: none\n");
  EXPECT_EQ(printed("satoku count - --batch --json <b", 2),
            R"({"count":1,"complete":true,"line":2}
{"verdict":"error","error":"<stdin>:4:1: there is no rule 'cgae'; did you mean 'cage'?","line":4}
{"count":0,"complete":true,"line":5}
)");
  printed("satoku solve - --batch </dev/null", 2);
}

TEST_F(Variants, TimesEachPuzzleOfABatch) {
  write("b", "size: 9\nsize: 1\n");
  EXPECT_THAT(printed("satoku count b --batch --timeout 0.5", 3), testing::EndsWith("not complete.\n2: 1 solution\n"));
}

TEST_F(Variants, AnswersBeforeTheBatchEnds) {
  EXPECT_EQ(printed("coproc satoku solve - --batch\necho 'size: 1' >&${COPROC[1]}\nread -t 30 -r answer "
                    "<&${COPROC[0]}\necho $answer",
                    0),
            "1: solved 1\n");
}

TEST_F(Variants, TheRuleReferenceIsCurrent) {
  const Finished finished = shell("satoku rules --markdown | diff '" SATOKU_SOURCE_DIR "/docs/rules.md' -");
  EXPECT_EQ(finished.exit, 0) << "Regenerate it: build/satoku rules --markdown > docs/rules.md\n" << finished.out;
}

}  // namespace
}  // namespace satoku
