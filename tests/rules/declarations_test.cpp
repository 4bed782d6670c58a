// What every rule's declaration promises, and what `check` says about broken clues.
#include <gmock/gmock.h>

#include "encodings/model/evaluator.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/write.hpp"
#include "puzzle/call.hpp"
#include "puzzle/check.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

const Assignment sample_grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3};

std::string finding_for(const std::string& clue) {
  const auto broken = check(read_puzzle("size: 4\n" + clue, ""), sample_grid);
  return broken.empty() ? "holds" : broken.front().finding;
}

TEST(Registry, EveryExampleReadsBuildsAndIsWrittenBack) {
  for (const auto& rule : all_rules()) {
    SCOPED_TRACE(rule->name);
    EXPECT_EQ(find_rule(rule->name), rule) << "two rules share a name";
    EXPECT_NE(rule->help, "");
    const Puzzle puzzle = read_puzzle(rule->example, "");
    const Clue& clue = puzzle.clues.at(0);
    EXPECT_EQ(clue.rule, rule);
    EXPECT_FALSE(Board(puzzle).statement(clue).is_false());
    const std::string declarations =
        puzzle.unknowns.empty() ? "" : rule->example.substr(0, rule->example.find('\n') + 1);
    const Clue again = read_puzzle(declarations + write_clue(puzzle, clue), "").clues.at(0);
    EXPECT_TRUE(again.arguments == clue.arguments && again.groups == clue.groups && again.step == clue.step);
  }
}

TEST(Registry, Usage) {
  EXPECT_EQ(usage(*find_rule("cage")), "cage [TOTAL] CELLS");
  EXPECT_EQ(usage(*find_rule("given")), "given CELL=VALUE ...");
  EXPECT_EQ(usage(*find_rule("little-killer")), "little-killer TOTAL CELL DIRECTION");
  EXPECT_EQ(find_rule("no-such-rule"), nullptr);
}

TEST(Findings, NameTheValues) {
  EXPECT_EQ(finding_for("cage 3 r1c1 r1c2"), "holds");
  EXPECT_EQ(finding_for("given r1c1=2|3"), "the digit is 1, not 2|3");
  EXPECT_EQ(finding_for("cage 5..7 r1c1 r2c3"), "digits 1 1 repeat 1; digits 1+1 = 2, not 5..7");
  EXPECT_EQ(finding_for("cycle-killer 5 r1c3 down-right"), "orders 1+2 = 3, not 5");
  EXPECT_EQ(finding_for("cycle-killer 3|5 r1c3 down-right"), "orders 1+2 = 3, not 5 like the digits");
  EXPECT_EQ(finding_for("cycle-shaded r1c1 r1c2"), "r1c2 is 2, but its order is 1");
  EXPECT_EQ(finding_for("arrow r1c4 r1c1 r1c2"), "digits 1+2 = 3, not 4");
  EXPECT_EQ(finding_for("psycho-look-and-say 24 r1c1 r1c2"), "pointed-at digits 1 4: the count of 4s is 1, not 2");
}

TEST(Layers, SayWhenTheyNeedBoxes) {
  for (const std::string clue : {"psycho-look-and-say 11 r1c1", "sum 3 r1c1 on psycho", "sum 3 r1c1 on box-cycle"}) {
    const Puzzle puzzle = read_puzzle("size: 5\n" + clue, "p");
    EXPECT_THAT([&] { Board(puzzle).require_clues(); },
                testing::ThrowsMessage<InputError>(
                    testing::AllOf(testing::StartsWith("p:2:1: "), testing::HasSubstr("needs boxes"))));
  }
}

TEST(Call, TakesTermsInPlaceOfCellsAndNumbers) {
  const Puzzle puzzle{{.geometry = Geometry::standard(4)}};
  Board board(puzzle);
  const Terms row = board.digits(puzzle.geometry.row(1));  // 1 2 3 4
  const Evaluator evaluator(board.model(), sample_grid);
  const Rule& cage = *find_rule("cage");
  const Call call(board, cage, {row[3] + 1}, {{row[0] + 2, row[1]}});
  EXPECT_TRUE(evaluator.holds(cage.build(call)));
  EXPECT_FALSE(evaluator.holds(cage.build(Call(board, cage, {row[3]}, {{row[0] + 1, row[1]}}))));
  EXPECT_THROW(call.cells(), InputError);
  EXPECT_THROW(call.number(0), InputError);
  EXPECT_THROW(Call(board, *find_rule("black-dot"), {}, {row}), InputError);
}

}  // namespace
}  // namespace satoku
