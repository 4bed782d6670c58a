// The rule language: its grammar, its meaning at the edges, what `check` says, and its errors.
#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "encodings/limits.hpp"
#include "formats/sudoku/read.hpp"
#include "language/charset.hpp"
#include "language/write.hpp"
#include "puzzle/board.hpp"
#include "puzzle/check.hpp"

namespace satoku {
namespace {

Puzzle own_puzzle(const std::string& text, const std::string& file = "p") {
  return read_sudoku(Document(text + "\nsize: 4", file), {}, disk_reader());
}

// "ok", the first finding, or the error and its trail, on the grid 1234/3412/2341/4123 with every unknown at 2.
std::string own_outcome(const std::string& text, const std::string& file = "p") {
  try {
    const Puzzle puzzle = own_puzzle(text, file);
    Assignment solution{1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3};
    solution.resize(Board(puzzle).model().variables().size(), 2);
    const auto broken = check(puzzle, solution);
    return broken.empty() ? "ok" : broken.front().finding;
  } catch (const InputError& error) {
    std::string message = error.what();
    for (const std::string& step : error.trail()) message += "\n" + step;
    return message;
  }
}

void expect_outcomes(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, start] : cases) EXPECT_THAT(own_outcome(text), testing::StartsWith(start)) << text;
}

TEST(OwnRules, ExpressionsHoldAndTheirNegationsDoNot) {
  for (const std::string expression : {
           "1 + 2 * 3 == 7 and -7 / r1c2 == -4 and -7 mod r1c3 == 2",
           "r1c1 < r1c2 < r1c3 and not r1c1 < r1c3 < r1c2",
           "false -> false -> false",
           "r1c2 in 1..r1c3 and r1c4 not in [1, 2]",
           "let a, b = [r1c1, (r1c2 in digits)] in a == b",
           "not rows[1][r1c4 + 1] == 0 and not rows[1][r1c4 + 1] != 0 and not 1 / (r1c1 - 1) >= 0",
           "(if r1c1 == 1 then 5 else 1 / 0) == 5 and sum(4 / (c - 1) for c in rows[1] if c > 1) == 7",
           "not max(c for c in rows[1] if c > r1c4) >= 0",
           "[c for c in rows[2] if c != 4] == [3, 1, 2] and [c for c in rows[2] if c < 3][2] == 2",
           "same_cell([c for c in rows[2] if c < 3][1], r2c3) and row_of(boxes[r1c3][position_of(r1c3)]) == 3",
           "pairs(c for c in rows[1] if c != 2) == [[1, 3], [3, 4]] and rows[1] < rows[3] <= rows[2]",
           "run_sums(rows[1], (c != 2 for c in rows[1])) == [1, 7] and first(r1c2, rows[2]) == [3, 4]",
           "ray(cell(r1c2, r1c3), left) == [4, 3] and len(border) == 12 and len(diagonals) == 14",
           "cage(7, c for c in rows[1] if c > 2) and white_dot(r1c1, r1c2) and little_killer(5, r1c2, down_left)",
           "look_and_say(04, [r1c1]) and not look_and_say(4, [r1c1]) and look_and_say(10 + r1c1, [r1c1])",
           "connected([]) and components(c for c in grid if c == 1) == 4 and cycle_order(rows[3], r1c2) == 4",
       }) {
    EXPECT_EQ(own_outcome("require " + expression), "ok") << expression;
    EXPECT_THAT(own_outcome("require not (" + expression + ")"), testing::EndsWith("holds")) << expression;
  }
}

TEST(OwnRules, StatementsAndClues) {
  expect_outcomes({
      {"require f(1) ==  # so far\n\n  3\ndefine f(n) = sum([n,\n2])", "ok"},
      {"any-of\n  require r1c1 ==\n    2\n  given r1c1=1\nend", "ok"},
      {"unknown C in 1..2\nrequire all(c + C == 3 for c in [r1c1])", "ok"},
      {"define sum(n, xs) = n == len(xs)\nsum 1 r1c4", "ok"},
      {"unknown A in 1..2\ndefine has_len(n, xs) = n == len(xs)\nHas-Len A r1c1 A", "ok"},
      {"define reads(ns, xs) = ns == xs\nreads 3 4 1 2 r2c1 right\nreads 1 r1c1", "ok"},
      {"define above(a, b) = a > sum(b)\nabove r1c4 / r1c1 r1c2", "ok"},
      {"define twice(c) = 2 * c\ndefine total(n, xs) = sum(xs) == n\ntotal 6 r1c1 r1c2 on twice", "ok"},
      {"unknown u[cell] X[2,3] in 1..2\nsum 4 r1c1 r1c4 on u\nrequire u[cell(r1c2, 1)] == X[2, r1c3]", "ok"},
      {"define next(c) = rows[1][c + 1]\nnot sum 0 r1c4 on next", "ok"},
  });
}

TEST(OwnRules, FindingsNameThePartThatFails) {
  expect_outcomes({
      {"require true and 2 * r1c2 == 9", "`2 * r1c2 == 9` compares 4 with 9"},
      {"define low(xs) = all(x < 3 for x in xs)\nlow r1c1-r1c4", "for x = r1c3: `x < 3` compares 3 with 3"},
      {"require cage(4, [r1c1, r1c2])", "`cage(4, [r1c1, r1c2])` is false: digits 1+2 = 3, not 4"},
      {"define next(c) = rows[1][c + 1]\nsum 0 r1c4 on next", "next is undefined for a cell"},
  });
}

TEST(OwnRules, Errors) {
  expect_outcomes({
      {"require r1c1 = 1", "p:1:14: expected an operator or the end of the statement, but found '='; write =="},
      {"require 1 +", "p:1:12: expected a value"},
      {"require 5 % 2", "p:1:11: '%' has no meaning"},
      {"require (1\nrequire 2", "p:1:11: expected ',' or ')'"},
      {"require r5c1", "p:1:9: r5c1 is off the 4x4 grid"},
      {"define f(c) = neighbors(c)", "p:1:15: there is no function 'neighbors'; did you mean 'neighbours'?"},
      {"define f(c) = len(c, c)", "p:1:15: len does not take 2 arguments; write len(xs)"},
      {"define f(c) = c(1)", "p:1:15: 'c' is not a function"},
      {"define f(c, c) = 1", "p:1:13: two parameters"},
      {"define f = 1\ndefine F = 2", "p:2:8: F is already defined at p:1:8"},
      {"unknown f in 0..1\ndefine f = 2", "p:2:8: f is already an unknown"},
      {"define f = g\ndefine g = f", "p:2:12: f is defined in terms of itself (f -> g -> f)"},
      {"define f(n, xs) = 1\nf r1c1 r1c2 r1c3", "p:2:1: 0 numbers and 1 group of cells do not suit f(n, xs)"},
      {"any-of\ndefine f = 1\nend", "p:2:1: a declaration cannot be part of a clue"},
      {"require grid", "p:1:9: expected one value, but this is a list"},
      {"require all(a for a, b in rows)", "p:1:19: a list of 4 cannot be unpacked into 2 names"},
      {"require clone([c for c in rows[1] if c > 1], rows[2])", "p:1:9: for clone, the length of one of several"},
      {"require look_and_say(if r1c1 > 1 then 05 else 11, grid)", "p:1:9: the solution cannot choose"},
      {"require blocks(r1c1, 1) == []", "p:1:9: the height of a block must be a number that does not depend"},
      {"require 99999999999 > 1", "p:1:9: this number is too large"},
      {"require 1000000 * 1000000 > 1", "p:1:9: this is too large"},
      {"require len(1..1000000000)", "p:1:13: the rules take more than"},
      {"require " + std::string(5000, '('), "p:1:109: this expression is nested more than 100 deep"},
      {"include dublers", "p:1:1: there is no library 'dublers'; did you mean 'doublers'?"},
      {"include \"absent\"", "p:1:1: cannot include absent"},
  });
  EXPECT_THAT(own_outcome("define f(n) = len(n)\ndefine g(n) = f(n)\nrequire g(1)"),
              testing::EndsWith("\np:2:15: in this call of f\np:3:9: in this call of g"));
}

TEST(OwnRules, IncludesCountOnceAndCannotLoop) {
  const auto folder = std::filesystem::path(testing::TempDir()) / ("satoku-include-" + std::to_string(::getpid()));
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "a") << "define two = 2  # a comment\n";
  std::ofstream(folder / "b") << "include \"a\"\nrequire r1c2 == two\n";
  std::ofstream(folder / "loop") << "include \"loop\"\n";
  std::ofstream(folder / "clue") << "given r1c1=1\n";
  const std::string file = (folder / "p").string();
  EXPECT_EQ(own_outcome("include \"b\"\ninclude \"./a\"", file), "ok");
  EXPECT_THAT(own_puzzle("include \"b\"", file).shown.declarations,
              testing::ElementsAre(testing::Field(&Declaration::text, "define two = 2")));
  EXPECT_THAT(own_outcome("include \"loop\"", file), testing::HasSubstr("loop:1:1: this include makes a loop"));
  EXPECT_THAT(own_outcome("include \"clue\"", file), testing::HasSubstr("clue:1:1: expected unknown, helper"));
  std::filesystem::remove_all(folder);
}

TEST(OwnRules, CluesAreWrittenBack) {
  const Puzzle puzzle = own_puzzle("define f(n, xs) = n\nnot require 1 +  # one\n  2\nf 05 r1c1-r1c2 on psycho");
  EXPECT_EQ(write_clue(puzzle, puzzle.clues.at(0)), "not require 1 + 2");
  EXPECT_EQ(write_clue(puzzle, puzzle.clues.at(1)), "f 05 r1c1 r1c2 on psycho");
}

TEST(OwnRules, ExpandsToTheNodesOfTheBuiltInRuleAndObeysAStop) {
  const Puzzle puzzle = own_puzzle("cage 5 r1c1 r2c3\nrequire r1c1 + r2c3 == 5 and distinct([r1c1, r2c3])\nrequire 1");
  const std::stop_source stop;
  Board board(puzzle, stop.get_token());
  EXPECT_EQ(board.statement(puzzle.clues[0]).term().key(), board.statement(puzzle.clues[1]).term().key());
  stop.request_stop();
  EXPECT_THROW(board.statement(puzzle.clues[2]), Interrupted);
}

}  // namespace
}  // namespace satoku
