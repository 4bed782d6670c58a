// The commands on a board with holes, two grids and empty cells.
#include <gmock/gmock.h>

#include "process.hpp"

namespace satoku {
namespace {

class ShapedBoard : public ShellTest {
 protected:
  ShapedBoard() { write("p", "size: 2\ngrids: r1c1 r2c2\nholes: r3c3\ngiven r1c1=1\n"); }

  std::string printed(const std::string& script, int exit = 0) const {
    const Finished finished = shell(script);
    EXPECT_EQ(finished.exit, exit) << script << '\n' << finished.err;
    return finished.out;
  }
};

TEST_F(ShapedBoard, ShowsNothingWhereThereIsNoCell) {
  EXPECT_EQ(printed("satoku solve p"),
            "+-------+\n"
            "| 1   2 |\n"
            "|       +---+\n"
            "| 2   1   2 |\n"
            "+---+   +---+\n"
            "    | 2 |\n"
            "    +---+\n");
  EXPECT_THAT(printed("satoku unique p --json"), testing::HasSubstr("[[1,2,null],[2,1,2],[null,2,null]]"));
  EXPECT_THAT(printed("satoku candidates p --json"),
              testing::HasSubstr("[[[1],[2],null],[[2],[1],[2]],[null,[2],null]]"));
}

TEST_F(ShapedBoard, ReadsItsSolutionsBack) {
  for (const char* more : {"", "empty: allowed\ngiven r2c2=0\nrequire count(filled(c) for c in grid) == 5"}) {
    write("q", std::string("size: 2\ngrids: r1c1 r2c2 r5c2\nholes: r3c3 r5c2-r5c3 r6c3\n") + more);
    printed("satoku solve q > text && satoku check q text && satoku solve q --json > json && satoku check q json");
  }
  printed("satoku solve p --json > json && satoku dimacs p --exclude json");
  write("filled", R"({"grid": [[1,2,1],[2,1,2],[null,2,null]]})");
  EXPECT_THAT(shell("satoku check p filled").err, testing::HasSubstr("r1c3 must be null"));
}

TEST_F(ShapedBoard, HasAnUnknownOnlyForEachCell) {
  write("q", read("p") + "unknown u[cell] in 0..1\nrequire u[3, 2] == 1 and sum(u) == 2");
  EXPECT_EQ(printed("satoku count q"), "5 solutions\n");
  printed("satoku solve q --json > json && satoku check q json");
}

}  // namespace
}  // namespace satoku
