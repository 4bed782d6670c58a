// A setter's definition is one rule, and `draw` gives a look to it, to a list or to an unknown.
#include <gmock/gmock.h>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "language/write.hpp"
#include "puzzle/board.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Puzzle drawn_puzzle(const std::string& text) { return read_puzzle("size: 4\n" + text, "p"); }

std::vector<Cells> figure_cells(const std::string& text, const Assignment* solution = nullptr) {
  const Puzzle puzzle = drawn_puzzle(text);
  Board board(puzzle);
  return puzzle.shown.figures.at(0).cells(board, solution);
}

TEST(OwnRule, IsOneRuleWithItsArgumentsInTheClue) {
  const Puzzle puzzle = drawn_puzzle(R"(unknown A in 1..4
define fits(n, cells) = len(cells) > 0
fits 5 r1c1 r1c2
fits 05 r2c1 right
fits 3|4 r3c1
fits 3..3 r3c1
fits A r4c1 on row-cycle
fits "a b" r4c1
fits 1 2 r4c1)");
  std::vector<std::string> written;
  for (const Clue& clue : puzzle.clues) {
    EXPECT_EQ(clue.rule, find_rule(puzzle, "fits"));
    written.push_back(write_clue(puzzle, clue));
  }
  EXPECT_THAT(written, ElementsAre("fits 5 r1c1 r1c2", "fits 05 r2c1 right", "fits 3|4 r3c1", "fits 3..3 r3c1",
                                   "fits A r4c1 on row-cycle", "fits \"a b\" r4c1", "fits 1 2 r4c1"));
  EXPECT_THAT(puzzle.clues[0].arguments, ElementsAre(Argument(5)));
}

TEST(OwnRule, TakesItsShapeFromItsLookOrItsFirstClue) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"define f(cells) = sum(cells) > 3", "f CELLS"},
      {"define f(n, cells) = g(cells) > n\ndefine g(xs) = sum(xs)", "f n CELLS"},
      {"define f(c) = c > 2", "f CELL"},
      {"define f(a, b) = a < b\ndraw f as edge", "f CELL CELL"},
      {"define f(n, cells) = sum(cells) == n\ndraw f as edge", "f n CELL CELL"},
      {"define f(n, a, b) = a + n == b\nf 1 r1c1 r1c2", "f n CELL CELL"},
      {"define f(n, cells) = cells[1] == n\ndraw f as outside", "f n CELL DIRECTION"},
      {"define f(xs, ys) = xs < ys\nf r1c1 r1c2 / r2c1 r2c2", "f CELLS / CELLS ..."},
      {"define f = r1c1 > 2", "f"},
  };
  for (const auto& [text, wanted] : cases) EXPECT_EQ(usage(*find_rule(drawn_puzzle(text), "f")), wanted) << text;
}

TEST(Draw, FillsTheLookAndSurvivesConversion) {
  const Puzzle puzzle = drawn_puzzle(R"(ledger r1c1 r1c2
draw ledger as line color "#A0f" start circle   # before its definition
  end arrow, label "£{}" says "Digits #1 and #2 differ."
define ledger(cells) = distinct(cells))");
  for (const Puzzle& read : {puzzle, read_puzzle(write_puzzle(puzzle), "q")}) {
    const Look& look = read.clues.at(0).rule->look;
    EXPECT_EQ(look.form, Form::line);
    EXPECT_EQ(look.colour, "#aa00ff");
    EXPECT_EQ(look.start, Mark::circle);
    EXPECT_EQ(look.end, Mark::arrow);
    EXPECT_EQ(look.label, "£{}");
    EXPECT_EQ(look.wording, "Digits #1 and #2 differ.");
  }
}

TEST(Draw, ChangesABuiltInRuleForOnePuzzleOnly) {
  const Puzzle puzzle = drawn_puzzle("not thermo r1c1 r1c2\ndraw thermo as line color \"#123456\"");
  const Rule& rule = *puzzle.clues.at(0).parts.at(0).rule;
  EXPECT_TRUE(rule.is("thermo"));
  EXPECT_EQ(rule.look.colour, "#123456");
  EXPECT_NE(find_rule("thermo")->look.colour, "#123456");
}

TEST(Draw, GivesAnUnknownALook) {
  EXPECT_EQ(drawn_puzzle("include shading\ndraw shaded as wall").unknowns.at(0).look.form, Form::wall);
}

TEST(Draw, LeavesASettersOwnDrawAlone) {
  const Puzzle puzzle = drawn_puzzle("define draw(cells) = distinct(cells)\ndraw r1c1 r2c3\ndraw draw as cage");
  EXPECT_EQ(puzzle.clues.at(0).rule->look.form, Form::cage);
}

TEST(Draw, FindsTheCellsOfAList) {
  EXPECT_THAT(figure_cells("define rat = r1c2"), ElementsAre(Cells{{1, 2}}));
  EXPECT_THAT(figure_cells("define walls = [[r1c1, r1c2], [r2c1, r3c1]]"),
              ElementsAre(Cells{{1, 1}, {1, 2}}, Cells{{2, 1}, {3, 1}}));
  EXPECT_THAT(figure_cells("define top = first(2, grid)\ndraw top as shading"), ElementsAre(Cells{{1, 1}, {1, 2}}));
  EXPECT_THAT(drawn_puzzle("define top = first(2, grid)").shown.figures, IsEmpty());

  const std::string ones =
      "define ones = [c for c in rows[1] + rows[2] if c == 1] + [rows[3][r1c2]]\ndraw ones as cell";
  const Assignment solution{1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3};
  EXPECT_THAT(figure_cells(ones), IsEmpty());
  EXPECT_THAT(figure_cells(ones, &solution), ElementsAre(Cells{{1, 1}, {2, 3}, {3, 2}}));
  EXPECT_THAT([] { figure_cells("define n = [1, 2]\ndraw n as cell"); },
              testing::ThrowsMessage<InputError>(HasSubstr("not made of cells")));
}

TEST(Draw, FindsWhatARequirementNames) {
  const Puzzle puzzle =
      drawn_puzzle("define lie = cage(5, [r1c1, r1c2])\ndefine spot = r4c4\nrequire lie or r3c3 == spot");
  const Mentions mentions = puzzle.clues.at(0).rule->mentions(puzzle);
  EXPECT_EQ(mentions.calls.at(0).text, "cage 5 r1c1 r1c2");
  EXPECT_THAT(mentions.cells, ElementsAre(Cell{3, 3}));
}

TEST(Draw, SaysWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"draw thermo", "p:2:1: this `draw` lacks its name or `as`"},
      {"draw therm as line", "did you mean 'thermo'?"},
      {"draw thermo as lien", "did you mean 'line'?"},
      {"draw thermo as line color #aa00ff", "a code in quotes"},
      {"draw thermo as line color \"red\\\" onload=\"", "p:2:27: expected a colour"},
      {"draw thermo as line label hot", "double quotes"},
      {"any-of\ndraw thermo as line\nend", "cannot be part of a clue"},
  };
  for (const auto& [text, wanted] : cases) {
    const std::string source = text;
    EXPECT_THAT([&] { drawn_puzzle(source); }, testing::ThrowsMessage<InputError>(HasSubstr(wanted))) << text;
  }
}

}  // namespace
}  // namespace satoku
