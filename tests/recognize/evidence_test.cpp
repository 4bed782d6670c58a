// A guess is never passed off as fact: evidence withdraws it, results admit it, and a draft keeps the rest.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <fstream>
#include <sstream>

#include "app/report.hpp"
#include "app/uses.hpp"
#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "language/write.hpp"
#include "pad.hpp"
#include "recognize/recognize.hpp"
#include "report/caveat.hpp"
#include "rules/registry.hpp"

namespace satoku::pad {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> withdrawn(const Puzzle& puzzle) {
  std::vector<std::string> lines;
  for (const auto& guess : puzzle.open.recognition.withdrawn) lines.push_back(guess.name() + ": " + guess.objection);
  return lines;
}

std::uint64_t solutions_of(const Puzzle& puzzle) {
  Job job;
  return count_solutions(puzzle, job, 1000).solutions;
}

TEST(Evidence, OneClueThatTheStoredSolutionBreaksTakesItsWholeKindOut) {
  const Puzzle puzzle = Pad().cage("11 12", "3").cage("13 14", "8").disc("21").line("21 23").stored().read();
  EXPECT_THAT(guessed_clues(puzzle), ElementsAre("thermo r2c1 r2c2 r2c3"));
  EXPECT_THAT(withdrawn(puzzle), ElementsAre(HasSubstr("cage from cages: the stored solution breaks cage 8 r1c3")));
  EXPECT_THAT(app::to_sudoku_file(puzzle).text, HasSubstr("numbered-cage 3 r1c1 r1c2\n"));
  EXPECT_EQ(solutions_of(puzzle), 1000);  // its digits are no givens
}

TEST(Evidence, ThePuzzlesOwnDataIsNeverWithdrawn) {
  Pad cage = Pad("Normal sudoku rules apply.").cage("11 12", "2").stored();
  cage.data["cages"][0]["unique"] = true;
  Pad knights = Pad("Normal sudoku rules apply.", 4).stored("1234341221434321");
  knights.data["metadata"]["antiknight"] = true;
  knights.data["cells"][0][0]["value"] = knights.data["cells"][1][2]["value"] = 1;
  for (const Pad& pad : {cage, knights}) {
    EXPECT_THAT(withdrawn(pad.read()), IsEmpty());
    EXPECT_EQ(solutions_of(pad.read()), 0);
    EXPECT_FALSE(is_open(pad.read()));
  }
}

TEST(Evidence, AWithdrawnGuessStaysOpenThoughASolutionIsStored) {
  for (const Pad& pad :
       {Pad().cage("11 12", "4").stored(), Pad("Anti-knight rules apply.", 4).stored("1234341221434321")}) {
    const Puzzle puzzle = pad.read();
    EXPECT_EQ(withdrawn(puzzle).size(), 1);
    for (const Puzzle& open : {puzzle, read_puzzle(app::to_sudoku_file(puzzle).text, "draft")})
      EXPECT_TRUE(is_open(open) && !may_be_settled(open));
  }
}

TEST(Evidence, AStoredSolutionThatBreaksAGivenIsNone) {
  Pad pad = Pad().cage("11 12", "17").stored();
  pad.data["cells"][0][0]["value"] = 9;
  EXPECT_THAT(pad.guessed(), ElementsAre("cage 17 r1c1 r1c2"));
}

TEST(Evidence, APartialStoredSolutionCounts) {
  EXPECT_THAT(withdrawn(Pad().cage("11 12", "17").stored("1" + std::string(80, '?')).read()),
              ElementsAre(HasSubstr("contradicts the stored solution")));
}

TEST(Evidence, WithoutOneAllTheGuessesOfAConflictGo) {
  const Puzzle puzzle = Pad().cage("11 12", "3").text("11 12", "X").disc("55").read();
  EXPECT_THAT(guessed_clues(puzzle), ElementsAre("odd r5c5"));
  EXPECT_THAT(withdrawn(puzzle),
              ElementsAre(HasSubstr("leaves no solution, with x from"), HasSubstr("with cage from")));
}

TEST(Evidence, ButCustomYieldsToWords) {
  EXPECT_THAT(Pad("Cages show their sums.").cage("11 12", "3").text("11 12", "X").guessed(),
              ElementsAre("cage 3 r1c1 r1c2"));
}

TEST(Evidence, ABrokenPuzzleStaysBroken) {
  Pad pad = Pad().disc("55");
  pad.data["cells"][0][0]["value"] = pad.data["cells"][0][1]["value"] = 1;
  EXPECT_THAT(withdrawn(pad.read()), IsEmpty());
  EXPECT_EQ(solutions_of(pad.read()), 0);
}

TEST(Guesses, OfWholeGridRulesNeedAWholeSentence) {
  EXPECT_THAT(Pad("Cells a knight's move apart cannot contain the same digit.").guessed(), ElementsAre("anti-knight"));
  for (const char* sentence : {"There is no anti-knight constraint.", "The anti-king rule does not apply.",
                               "In box 1, cells a knight's move apart cannot contain the same digit.",
                               "Grey cells a knight's move apart cannot contain the same digit.",
                               "Orthogonally adjacent odd digits are not consecutive."})
    EXPECT_THAT(Pad(sentence).guessed(), IsEmpty()) << sentence;
}

TEST(Guesses, LetDigitsRepeatInACageIfASentenceDoes) {
  const Puzzle puzzle =
      Pad("Digits in a cage sum to its clue. Digits may repeat in cages.").cage("13 23 24", "9").read();
  EXPECT_THAT(guessed_clues(puzzle), ElementsAre("sum 9 r1c3 r2c3 r2c4"));
  EXPECT_FALSE(is_open(puzzle));
}

TEST(Guesses, StayOpenUnlessAllThatIsSaidOfThemIsUnderstood) {
  const auto is_sure = [](const std::string& rules) {
    const Puzzle puzzle = Pad(rules).cage("13 23 24", "16").stored().read();
    EXPECT_THAT(guessed_clues(puzzle), ElementsAre("cage 16 r1c3 r2c3 r2c4"));
    return !is_open(puzzle) || may_be_settled(puzzle);
  };
  EXPECT_TRUE(is_sure("Digits in a cage sum to its clue, and do not repeat. For a rainy day."));
  EXPECT_FALSE(is_sure("Digits in a cage sum to its clue."));
  EXPECT_FALSE(is_sure("Digits in some cages sum to the clue, and do not repeat."));
  EXPECT_FALSE(is_sure("Killer cages. Twins are fine in a cage."));
  EXPECT_FALSE(is_sure("Killer cages. One clue is wrong."));
}

TEST(Guesses, KeepSeparateLinesApart) {
  const std::string rules = "Each purple line contains a set of consecutive digits in any order.";
  const auto stroke = [](const Json& points) {
    return Json{{"wayPoints", points}, {"color", "#d23be7"}, {"thickness", 8}};
  };
  Pad brushing = Pad(rules).add("lines", stroke({{0.5, 1.5}, {0.5, 2.3}}));
  brushing.add("lines", stroke({{0.5, 2.7}, {0.5, 3.5}})).add("lines", stroke({{0.8, 2.5}, {1.5, 2.5}}));
  EXPECT_THAT(brushing.guessed(), ElementsAre("renban r1c2 r1c3", "renban r1c3 r1c4", "renban r1c3 r2c3"));

  // Where they touch, only a stored solution can tell.
  Pad touching = Pad(rules).line("11 12", "#d23be7").line("12 13", "#d23be7").line("13 14", "#d23be7");
  EXPECT_TRUE(is_open(touching.read()));
  EXPECT_EQ(touching.stored().guessed().size(), 3);
  const Puzzle branched = Pad(rules).line("13 15", "#d23be7").line("14 23", "#d23be7").stored().read();
  EXPECT_THAT(guessed_clues(branched), ElementsAre("renban r1c3 r1c4 r1c5 r2c3"));
  EXPECT_FALSE(is_open(branched));
}

TEST(Evidence, ANegativeConstraintSparesOnlyTheMarkedEdges) {
  const Puzzle puzzle = Pad("Digits joined by a V sum to 5. All Vs are given.", 4).text("11 12", "V").read();
  const Puzzle typed = read_puzzle("size: 4\nv r1c1 r1c2\nrequire count(a + b == 5 for a, b in dominoes) == 1", "");
  EXPECT_EQ(solutions_of(typed), 0);
  EXPECT_THAT(withdrawn(puzzle), Contains(HasSubstr("no unmarked v")));

  Pad pad("Digits joined by a V sum to 5. All Vs are given.", 4);
  for (const char* edge : {"12 13", "22 23", "32 33", "42 43"}) pad.text(edge, "V");
  const Puzzle stated = read_puzzle(
      "size: 4\nv r1c2 r1c3\nv r2c2 r2c3\nv r3c2 r3c3\nv r4c2 r4c3\n"
      "require count(a + b == 5 for a, b in dominoes) == 4",
      "");
  EXPECT_GT(solutions_of(stated), 0);
  EXPECT_EQ(solutions_of(pad.read()), solutions_of(stated));
  EXPECT_THAT(
      write_puzzle(pad.read()),
      testing::AllOf(HasSubstr("\ndraw lettered_edges as hidden\n"),
                     HasSubstr("\nrequire all(not v([a, b]) for a, b in dominoes if not any(same_cell(a, p) and "
                               "same_cell(b, q) for p, q in lettered_edges))\n")));
}

TEST(Guesses, EveryResultAdmitsThem) {
  const Pad pad = Pad("Normal sudoku rules apply. Cages show their sums. Cages never hold a prime.")
                      .cage("11 12", "5")
                      .line("51 52");
  const Puzzle puzzle = pad.read();
  EXPECT_EQ(
      with_caveat("Unique", puzzle),
      "Unique, as far as the puzzle was read. Still open: 1 grey line, the guess of cage from cages and 1 sentence.\n");
  const Puzzle stated = Pad("Grey circles contain odd digits.").disc("11").read();
  EXPECT_EQ(with_caveat("Unique", stated), "Unique, but this rests on 1 guessed clue.\n");
  const auto json = app::with_puzzle_fields({}, puzzle, Verdict::multiple);
  EXPECT_EQ(json["recognized"][0]["clues"][0], "cage 5 r1c1 r1c2");
  EXPECT_EQ(json["unread_sentences"][0], "Cages never hold a prime.");
  EXPECT_THAT(messages(warnings_of(puzzle)), Contains(HasSubstr("check these guesses")));
  Job job;
  EXPECT_THROW(app::certify(stated, {}, {}, job), InputError);

  const Puzzle as_data = read_puzzle(pad.data.dump(), "link");
  EXPECT_THAT(as_data.clues, IsEmpty());
  EXPECT_THAT(messages(warnings_of(as_data)), Contains(HasSubstr("try --recognize")));
}

TEST(Guesses, ThatRestOnCustomAloneAreOpenUntilASolutionTestsThem) {
  const Puzzle untested = Pad().cage("11 12", "").read();
  EXPECT_THAT(untested.clues, Not(IsEmpty()));
  EXPECT_TRUE(is_open(untested));
  EXPECT_FALSE(is_open(Pad().cage("11 12", "").stored().read()));
}

TEST(Guesses, MayBeRejected) {
  EXPECT_THAT(withdrawn(Pad().disc("11").read({"odd from grey discs"})), ElementsAre(HasSubstr("you rejected it")));
}

TEST(Draft, NeedsOneDefinitionForOneInventedRule) {
  Pad pad("Digits increase along a thermometer. A red line sums to a prime.", 4);
  std::string draft =
      app::to_sudoku_file(pad.disc("11").line("11 13").line("41 42", "#f00").line("23 33", "#f00").read()).text;
  EXPECT_THAT(draft, HasSubstr("\nopen: \"A red line sums to a prime.\"\ndefine red_line(cells) = true\n"));
  EXPECT_THAT(messages(warnings_of(read_puzzle(draft, "draft"))), Contains(HasSubstr("red_line allows anything")));

  boost::replace_first(draft, "= true", "= sum(cells) in [3, 5, 7]");
  const Puzzle finished = read_puzzle(draft, "draft");
  EXPECT_THAT(open_sentences(finished), Contains("A red line sums to a prime."));
  EXPECT_EQ(solutions_of(finished),
            solutions_of(read_puzzle("size: 4\nthermo r1c1-r1c3\nsum 3|5|7 r4c1 r4c2\nsum 3|5|7 r2c3 r3c3", "typed")));
}

TEST(Draft, TheManualsExampleLeadsToAProof) {
  std::ostringstream link;
  link << std::ifstream(SATOKU_SOURCE_DIR "/docs/examples/prime-lines.json").rdbuf();
  std::string draft = app::to_sudoku_file(recognized(link.str())).text;
  EXPECT_GT(solutions_of(read_puzzle(draft, "draft")), 1);
  boost::replace_first(draft, "= true", "= all(a + b in [3, 5, 7, 11] for a, b in pairs(cells))");
  EXPECT_EQ(solutions_of(read_puzzle(draft, "draft")), 1);
}

TEST(Draft, HasAStubForEachLookAndALineForEachDrawing) {
  Pad pad("", 4);
  pad.cage("11 12", "A").cage("21 22", "B").cage("31 32", "A").line("41 42", "#f00").line("43 44", "#f00");
  const std::string draft = app::to_sudoku_file(pad.read()).text;
  EXPECT_THAT(
      draft,
      HasSubstr("define labelled_cage(label, cells) = true\ndraw labelled_cage as cage label \"{}\"\n"
                "labelled-cage \"A\" r1c1 r1c2\nlabelled-cage \"B\" r2c1 r2c2\nlabelled-cage \"A\" r3c1 r3c2\n"));
  EXPECT_THAT(draft, HasSubstr("\nred-line r4c1 r4c2\nred-line r4c3 r4c4\n"));
  EXPECT_THAT(draft, Not(HasSubstr("drawing:")));

  const Puzzle finished = read_puzzle(
      boost::replace_all_copy(draft, "(label, cells) = true", "(label, cells) = (label == \"A\") == (sum(cells) == 3)"),
      "");
  EXPECT_EQ(solutions_of(finished),
            solutions_of(read_puzzle("size: 4\nsum 3 r1c1 r1c2\nsum 4..7 r2c1 r2c2\nsum 3 r3c1 r3c2", "")));
}

TEST(Draft, TakesDrawnBoxesForNoWalls) {
  const auto wall = [](const Json& points) {
    return Json{{"wayPoints", points}, {"color", "#000000"}, {"thickness", 4}};
  };
  Pad pad = Pad("", 4).add("lines", wall({{0, 2}, {4, 2}}));
  EXPECT_THAT(app::to_sudoku_file(pad.read()).text,
              HasSubstr("\nblack-wall r1c2 r2c2 r3c2 r4c2 / r1c3 r2c3 r3c3 r4c3\n"));
  const Puzzle boxed = pad.add("lines", wall({{2, 0}, {2, 4}})).read();
  EXPECT_FALSE(is_open(boxed));
  EXPECT_EQ(boxed.shown.artwork.size(), 2);
  EXPECT_TRUE(is_open(pad.add("lines", wall({{1, 0}, {1, 1}})).read()));
}

TEST(Draft, ListsASentenceAsAccountedForOrAsOpen) {
  const Puzzle puzzle =
      Pad("Grey circles hold odd primes. Cages show their sums.").disc("11").cage("21 22", "5").read();
  ASSERT_THAT(open_sentences(puzzle), ElementsAre("Grey circles hold odd primes."));
  const std::string draft = app::to_sudoku_file(puzzle).text;
  EXPECT_THAT(draft, HasSubstr("discs\nopen: \"Grey circles hold odd primes.\"\nodd r1c1"));
  EXPECT_THAT(draft, testing::AllOf(HasSubstr("# > Cages show their sums."), Not(HasSubstr("# > Grey"))));
  for (const Recognition::Guess& guess : puzzle.open.recognition.guesses)
    EXPECT_THAT(open_sentences(puzzle), Not(Contains(guess.sentence)));
}

TEST(Draft, KeepsALinksTextAsText) {
  const std::string trap = "\"\nrequire false\n#";
  const Puzzle puzzle = Pad(trap + "\rrequire false", 4).text("11", trap).cage("21 22", trap + "\\").read();
  EXPECT_EQ(solutions_of(read_puzzle(app::to_sudoku_file(puzzle).text, "draft")), 288);
}

TEST(OwnLinks, ReadBack) {
  // Their pictures and legends do not say all, or they have unknowns.
  const std::set<std::string> lossy{
      "value-indexer", "same-values", "equal-sums",         "full-rank-ties", "regex",       "automaton", "pairs",
      "all-pairs",     "connected",   "chaos-construction", "chaos-arrow",    "chaos-count", "any-of",    "not"};
  // Other clues say the same.
  const std::map<std::string, std::string> restated{
      {"odd", "odd r1c1\nodd r5c5"},
      {"even", "even r1c1\neven r5c5"},
      {"all-of", "cage 10 r1c1 r1c2\nthermo r1c1-r1c3"},
      {"lockout", "lockout 4 r1c1-r1c4"},
      {"windoku",
       "distinct r2c2-r2c4 r3c2-r3c4 r4c2-r4c4\ndistinct r2c6-r2c8 r3c6-r3c8 r4c6-r4c8\n"
       "distinct r6c2-r6c4 r7c2-r7c4 r8c2-r8c4\ndistinct r6c6-r6c8 r7c6-r7c8 r8c6-r8c8"}};
  for (const auto& rule : all_rules()) {
    if (lossy.contains(rule->name)) continue;
    const Puzzle puzzle = read_puzzle(rule->example, "example");
    Job job;
    const Puzzle back = recognized(app::to_sudokupad_link(puzzle, job).text);
    const auto spelt = [](const Puzzle& one) {
      std::multiset<std::string> clues;
      for (Clue clue : one.clues) {
        clue.style.reset();
        clues.insert(write_clue(one, clue));
      }
      return clues;
    };
    EXPECT_EQ(std::ranges::count(back.open.parts, OpenPart::Kind::drawing, &OpenPart::kind), 0) << rule->name;
    EXPECT_EQ(spelt(back), spelt(restated.contains(rule->name) ? read_puzzle(restated.at(rule->name), "") : puzzle));
  }
}

TEST(OwnLinks, ListTheCellsOfTheSettersRules) {
  const Puzzle puzzle = read_puzzle(
      "size: 4\ndigits: 0..3\narrow r4c1-r4c3\ndefine f(cells) = sum(cells) > 1\nf r1c1-r1c3\n"
      "draw f as line undirected color red\ndefine g(n, cells) = sum(cells) > n\ng 2 r2c1 r2c2",
      "");
  Job job;
  const Puzzle back = recognized(app::to_sudokupad_link(puzzle, job).text);
  EXPECT_THAT(app::to_sudoku_file(back).text, HasSubstr("red-line r1c1 r1c2 r1c3"));
  EXPECT_THAT(app::to_sudoku_file(back).text, HasSubstr("numbered-cage 2 r2c1 r2c2"));
  EXPECT_EQ(std::ranges::count(back.open.parts, true, &OpenPart::has_stub), 2);
}

TEST(Guesses, LeaveNothingOutInSilence) {
  Pad hidden = Pad().cage("11 12", "7");
  hidden.data["cages"][0]["hidden"] = true;
  const std::vector<Pad> pads{Pad("対角線上の数字は重複しない。"),
                              Pad("Normal sudoku rules apply, кроме одного."),
                              Pad("Normal sudoku rules do not apply."),
                              Pad("Digits may repeat in a row, column or box."),
                              Pad("Digits in cages do not sum to the clue.").cage("11 12", "5"),
                              Pad("odd r1c1 r2c3").line("11 23", "#f00"),
                              Pad().disc("11").text("11", "17").line("11 13"),
                              Pad().circle("11", "x2").arrow("11 13"),
                              Pad().line("11 13", "#fff"),
                              Pad().line("11 00", "#f00"),
                              Pad().add("lines", {{"wayPoints", {{0, 0}, {9, 9}, {9, 5}, {7, 5}}}, {"color", "#000"}}),
                              hidden};
  for (const Pad& pad : pads) {
    const Puzzle puzzle = pad.read();
    EXPECT_TRUE(is_open(puzzle)) << &pad - pads.data();
    EXPECT_TRUE(is_open(read_puzzle(app::to_sudoku_file(puzzle).text, "draft"))) << &pad - pads.data();
  }
}

TEST(Guesses, AboutTheDigitsAreGuessesLikeAnyOther) {
  Pad pad("Each row and column holds the digits 0-3.", 4);
  EXPECT_EQ(pad.read().geometry.digits, Domain::range(0, 3));
  EXPECT_EQ(pad.read({"digits: 0..3 from the rule text"}).geometry.digits, Domain::range(1, 4));
  pad.data["cells"][0][0]["value"] = 4;
  EXPECT_THAT(withdrawn(pad.read()), ElementsAre("digits: 0..3 from the rule text: it leaves no solution"));
}

TEST(Draft, TakesItsDefinitionFromAnAddition) {
  const Job job;
  const Puzzle puzzle = read_puzzle(
      Pad("", 4).line("11 12", "#f00").data.dump(), "link",
      {.additions = {{"mine", "define red_line(cells) = sum(cells) == 3"}}, .interpret = recognize::interpreter(job)});
  EXPECT_EQ(solutions_of(puzzle), 48);
  EXPECT_EQ(solutions_of(read_puzzle(app::to_sudoku_file(puzzle).text, "draft")), 48);
  EXPECT_THROW(read_puzzle(Pad("", 4).line("11 12", "#f00").data.dump(), "link",
                           {.additions = {{"mine", "define red_line(a, b, c) = a < b"}},
                            .interpret = recognize::interpreter(job)}),
               InputError);
}

}  // namespace
}  // namespace satoku::pad
