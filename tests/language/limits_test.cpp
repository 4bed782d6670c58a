// Past a limit the refusal names it. benchmarks/limits.py has those that take seconds to reach.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "encodings/model/blame.hpp"
#include "formats/read.hpp"
#include "language/sizes.hpp"
#include "puzzle/board.hpp"
#include "puzzle/culprit.hpp"
#include "queries/formula.hpp"

namespace satoku {
namespace {

std::string refusal_of(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    Board(puzzle).require_clues();
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string numbered_lines(std::size_t count, const char* pattern) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text.append(fmt::format(fmt::runtime(pattern), i)).append("\n");
  return text;
}

TEST(Limits, AreReachedAndNotPassed) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal_of(std::string((max_text_megabytes << 20U) + 1, ' ')), HasSubstr("over 8 MB"));
  EXPECT_THAT(refusal_of(std::string(max_lines + 1, '\n')), HasSubstr("over 500000 lines"));
  EXPECT_EQ(refusal_of(numbered_lines(max_unknowns, "unknown u{} in 1")), "");
  EXPECT_THAT(refusal_of(numbered_lines(max_unknowns + 1, "unknown u{} in 1")), HasSubstr("p:1001:9: there are over"));
  EXPECT_EQ(refusal_of(numbered_lines(max_definitions, "define f{} = 1")), "");
  EXPECT_THAT(refusal_of(numbered_lines(max_definitions + 1, "define f{} = 1")), HasSubstr("over 10000 definitions"));
  for (const char* line : {"sum 1..999999 r1c1", "f 1..999999 r1c1", "given a=1..99"}) {
    const std::string head = "define f(n, c) = c in n\nunknown a[10000] in 0..1\n";
    EXPECT_THAT(refusal_of(head + numbered_lines(3, line)), HasSubstr("over 2000000 cells and values")) << line;
  }
  EXPECT_THAT(refusal_of("unknown a[9000] in 0..1\nrequire leading(x == 1 for x in a) == 5"), HasSubstr("2000 deep"));
  EXPECT_THAT(refusal_of("unknown a b in 1..3000\nrequire a mod b == 1"), HasSubstr("4000000 combinations"));
}

TEST(Limits, ALookupWithConstantIndexesTakesFewSteps) {
  std::string table = "[0";
  for (int i = 1; i < 2500; ++i) table += ", 0";
  const std::string head =
      "helper p[50,50] in 0..1\ndefine at(t, i, j) = t[i, j]\ndefine nth(t, i) = t[i]\n"
      "require let long = 1..2500 in let some = [c for c in grid if c > 1] in all(";
  for (const std::string& lookup : std::vector<std::string>{"p[i, j]", "p[i][j]", "at(p, i, j)", "nth(long, i * j)",
                                                            "(1..2500)[i * j]", table + "][i * j]", "some[i]"}) {
    const std::string test = lookup + " != 7 for i in 1..50 for j in 1..50)";
    EXPECT_EQ(refusal_of(head + test), "") << lookup.substr(0, 20);
  }
}

std::size_t clauses_for(const std::string& text) {
  const Puzzle puzzle = read_puzzle(text, "p");
  Board board(puzzle);
  Job job;
  return encode_clues(board, job).size();
}

TEST(Limits, ANegatedAutomatonStaysSmall) {
  EXPECT_LT(clauses_for("not sum-loop 24 r4c4-r4c6-r6c6-r6c4 r5c4"), 100'000);
  EXPECT_LT(clauses_for("not regex \".*1.{20}\" r1c1-r1c9 r2c1-r2c9 r3c1-r3c9 r4c1-r4c9 r5c1-r5c9"), 100'000);
}

TEST(Limits, OfAnEncodingNameTheClue) {
  const Puzzle puzzle =
      read_puzzle("given r1c1=1\nrequire product(first(4, grid)) > 7\nnot regex \"1.*\" r2c1-r2c3", "p");
  Board board(puzzle);
  board.require_clues();
  const auto refusal = [&](const std::function<void()>& work) -> std::string {
    try {
      blaming_clues(board, work);
      return "";
    } catch (const InputError& error) {
      return error.what();
    }
  };
  const auto overflow = [] { throw TooLarge("too much"); };
  const Cnf cnf;
  const Node& automaton = *board.statements()[2].term().node().args.front();
  EXPECT_THAT(refusal([&] { Ledger(cnf).charge(automaton, overflow); }), testing::ContainsRegex("^p:3:1: .*too much"));
  EXPECT_THAT(refusal(overflow), testing::StartsWith("p:2:1: "));
}

TEST(Limits, InALayerNameTheClueThatUsesIt) {
  const Puzzle puzzle = read_puzzle("define wide(c) = len(1..999999999)\nodd r1c1 on wide", "p");
  try {
    Board(puzzle).require_clues();
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.trail().back(), "p:2:1: in this clue");
  }
}

}  // namespace
}  // namespace satoku
