// Plain grids, puzzles given as arguments, and solutions.
#include "formats/read.hpp"

#include <gmock/gmock.h>

namespace satoku {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// "4: r1c1=1 r2c3=2", or the error.
std::string givens_in(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    std::string givens = std::to_string(puzzle.geometry.width) + ":";
    for (const Clue& clue : puzzle.clues) givens += clue.text.substr(clue.text.find(' '));
    return givens;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string times(int count, const std::string& text) { return count == 0 ? "" : text + times(count - 1, text); }

std::string solution_fault(const std::string& text, const Puzzle& puzzle) {
  try {
    read_solution(text, "s", puzzle);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(PlainGrid, ReadsWhatSpreadsheetsAndChatsAdd) {
  const std::string rows = "1,,,\n,2,,\n,,3,\n,,,4\n";
  const std::string titled = "My puzzle,,,\n,,,\n" + rows;
  for (const std::string& text : {"sep=,\n" + rows, "```csv\n" + rows + "```\n", rows + ",,,\n,,,\n", titled,
                                  std::string("1.0,,,\n,2.00e+00,,\n,,,\n,,3,\n,,,4\n")}) {
    EXPECT_EQ(givens_in(text), "4: r1c1=1 r2c2=2 r3c3=3 r4c4=4") << text;
  }
  EXPECT_THAT(messages(read_puzzle(titled, "p").open.warnings), testing::ElementsAre(HasSubstr("'My puzzle'")));
  EXPECT_THAT(read_puzzle("anti-king,,,\n" + rows, "p").clues, testing::SizeIs(5));
  EXPECT_THAT(givens_in(",,,\n,2,,\n,,3,\n,,,4\n,,,\n"), HasSubstr("has 5 rows"));
  EXPECT_THAT(givens_in("1.5,,,\n,2,,\n,,3,\n,,,4\n"), HasSubstr("'1.5' is not a digit"));
}

TEST(PlainGrid, ReadsEveryWayOfTypingIt) {
  for (const char* text : {
           ".....1....23...4",
           "0000010000230004\n",
           "-----1----23---4",
           ".... .1.. ..23 ...4 # easy",
           "....\n.1..\n\n..23\n...4",
           "----\n-1--\n--23\n---4",
           "….\n.1..\n..23\n…4",
           "....\n.A..\n..bc\n...D",
           ",,,\n,1,,\n,,2,3\n,,,4\n",
           ";;;\r\n;\"1\";;\r\n;;2;3\r\n;;;4\r\n",
           "\t\t\t\n\t1\t\t\n\t\t2\t3\n\t\t\t4\n",
           "0,0,0,0,\n0,1,0,0,\n0,0,2,3,\n0,0,0,4,",
           "\t. . . .\n\t. 1 . .\n\t. . 2 3\n\t. . . 4",
           "[[0,0,0,0],[0,1,0,0],[0,0,2,3],[0,0,0,4]]",
           "..|..\n.1|..\n--+--\n..|23\n..|.4",
           "+-----+-----+\n| . . | . . |\n| . 1 | . . |\n+-----+-----+\n| . . | 2 3 |\n| . . | . 4 |\n+-----+-----+",
           "┌──┬──┐\n│··│··│\n│·1│··│\n├──┼──┤\n│··│23│\n│··│·4│\n└──┴──┘",
           "title: t\nGrid: ....\n.1..\n..23\n...4\nauthor: a",
       }) {
    EXPECT_EQ(givens_in(text), "4: r2c2=1 r3c3=2 r3c4=3 r4c4=4") << text;
  }
}

TEST(PlainGrid, ReadsValuesAboveNine) {
  EXPECT_EQ(givens_in("12 1 " + times(142, ". ")), "12: r1c1=12 r1c2=1");
  EXPECT_EQ(givens_in("12" + times(142, ".")), "12: r1c1=1 r1c2=2");
  EXPECT_EQ(givens_in("G1" + times(254, ".")), "16: r1c1=16 r1c2=1");
  EXPECT_EQ(givens_in("PA" + times(254, "0")), "16: r1c1=16 r1c2=1");
  EXPECT_EQ(givens_in("10,,,,,,,,,2\n" + times(9, ",,,,,,,,,\n")), "10: r1c1=10 r1c10=2");
}

TEST(PlainGrid, RefusesWhatItCannotBeSureOf) {
  EXPECT_THAT(givens_in(" \n# nothing\n"), StartsWith("p: the puzzle is empty"));
  EXPECT_THAT(givens_in(std::string("\x89PNG\0\0\0\0", 8)), StartsWith("p: this is not a text file"));
  EXPECT_THAT(givens_in(times(80, ".")), StartsWith("p:1:1: this grid has 80 cells"));
  EXPECT_THAT(givens_in("1...\n...\n....\n...."), StartsWith("p:2:1: row 2 has 3 cells"));
  EXPECT_THAT(givens_in(times(4, "1........\n")), StartsWith("p:4:1: this grid has 4 rows"));
  EXPECT_THAT(givens_in(times(2, times(81, ".") + "\n")), HasSubstr("--batch"));
  EXPECT_THAT(givens_in("1...\n..5.\n....\n...."), StartsWith("p:2:3: '5' is not a digit"));
  EXPECT_THAT(givens_in("1...\n..é.\n....\n...."), StartsWith("p:2:3: 'é' is not a digit"));
  EXPECT_THAT(givens_in("1,,,\n,2.5,,\n,,,\n,,,"), StartsWith("p:2:2: '2.5' is not a digit"));
  EXPECT_THAT(givens_in("1,,,\n,99999999999,,\n,,,\n,,,"), StartsWith("p:2:2: '99999999999' is not a digit"));
  EXPECT_THAT(givens_in(std::string("size: 4\n\0\n", 10)), StartsWith("p: this is not a text file"));
  EXPECT_THAT(givens_in("0F1" + times(253, ".")), HasSubstr("0 may be meant as a digit"));
}

TEST(Argument, IsAPuzzleOrAMissingFile) {
  for (const char* text :
       {".....1....23...4", ".....1....23...4.", "size:4", "cage 3 r1c1", "cgae 3 r1c1", "size: 4\nfoo"}) {
    EXPECT_TRUE(looks_like_puzzle_text(text)) << text;
  }
  for (const char* path : {"", "cage", "1234", "cage.sudoku", "my puzzle.sudoku", "cage puzzle.sudoku",
                           "../../../../../../a", "C:\\p.txt"}) {
    EXPECT_FALSE(looks_like_puzzle_text(path)) << path;
  }
}

TEST(Solution, IsTypedPrintedOrJson) {
  const Puzzle puzzle = read_puzzle("size: 4", "p");
  const std::string json = R"({"grid": [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]})";
  const std::string framed =
      "+-----+-----+\n| 1 2 | 3 4 |\n| 3 4 | 1 2 |\n+-----+-----+\n| 2 1 | 4 3 |\n| 4 3 | 2 1 |\n+-----+-----+\n";
  for (const std::string& text :
       std::vector<std::string>{"1234341221434321", "grid:\n1234\n3412\n2143\n4321", "2024\n" + framed + "code: 1234\n",
                                json, R"({"verdict": "multiple", "solutions": [)" + json + ", {}]}"}) {
    EXPECT_EQ(read_solution(text, "s", puzzle), (Assignment{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1})) << text;
  }
  EXPECT_THAT(solution_fault("123434122143432.", puzzle), StartsWith("s:1:16: r4c4 is blank"));
  EXPECT_THAT(solution_fault("", puzzle), StartsWith("s: there is no grid"));
  EXPECT_THAT(solution_fault("{", puzzle), StartsWith("s: this is not valid JSON"));
  EXPECT_THAT(solution_fault(R"({"solutions": []})", puzzle), HasSubstr("holds no solution"));
  EXPECT_THAT(solution_fault(R"({"grid": [[4294967297,2,3,4],[],[],[]]})", puzzle), HasSubstr("r1c1 is 4294967297"));
}

TEST(Solution, MustGiveEveryUnknown) {
  const Puzzle puzzle{{.geometry = Geometry::grid(1, 2, {1, 2}),
                       .unknowns = {{.name = "A", .domain = {3, 4}},
                                    {"X", Unknown::Form::array, 1, 2, {5, 6}, true},
                                    {"shaded", Unknown::Form::per_cell, 1, 2, {0, 1}}}}};
  const auto with = [](const std::string& unknowns) {
    return R"({"grid": [[2,1]], "unknowns": {"shaded": [[0,1]], )" + unknowns + "}}";
  };
  EXPECT_EQ(read_solution(with(R"("X": [6,5], "A": 3)"), "s", puzzle), (Assignment{2, 1, 3, 6, 5, 0, 1}));
  EXPECT_THAT(solution_fault(with(R"("A": 3)"), puzzle), HasSubstr("no value for X"));
  EXPECT_THAT(solution_fault(with(R"("X": [6,7], "A": 3)"), puzzle), HasSubstr("X[2] is 7, but must be 5|6"));
  EXPECT_THAT(solution_fault(with(R"("X": [6,5], "A": 3, "B": 1)"), puzzle), HasSubstr("no unknown B"));
  EXPECT_THAT(solution_fault("21", puzzle), HasSubstr("a grid alone"));
}

}  // namespace
}  // namespace satoku
