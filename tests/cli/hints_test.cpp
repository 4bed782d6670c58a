// steps and check on a player's grid: no false digit, and no verdict that the grid has not earned.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

class PlayersGrid : public ShellTest {
 protected:
  nlohmann::json ask(const std::string& command, const std::string& puzzle, const std::string& rest, int exit) {
    write("puzzle", "size: 4\n" + puzzle + "\n");
    const Finished finished = shell("satoku " + command + " puzzle --json " + rest);
    EXPECT_EQ(finished.exit, exit) << puzzle << ' ' << rest << finished.err;
    return nlohmann::json::parse(finished.out);
  }

  // The findings, each after the text of its clue.
  std::string broken_by(const std::string& puzzle, const std::string& grid) {
    const nlohmann::json result = ask("check", puzzle, "'" + grid + "'", 1);
    std::string findings;
    for (const nlohmann::json& clue : result.at("broken"))
      findings += clue["text"].get<std::string>() + ": " + clue["finding"].get<std::string>() + ".";
    return findings;
  }
};

const std::string six_givens = "given r1c1=1 r1c3=3 r3c2=1 r3c3=4 r2c4=2 r4c1=4";  // of 1234341221434321

TEST_F(PlayersGrid, AClashInTheFogIsNoSolution) {
  const std::string fog = "fog: r1c1-r1c4 r2c1-r2c4 r3c1-r3c4\nreveal: none\ngrid: 1234341221.3....\n";
  for (const char* clash : {"given r4c4=2", "cage 4 r4c3 r4c4", "require r4c1 < 4"}) {
    EXPECT_EQ(ask("steps", fog + clash, "", 1).at("steps").back().at("facts")[0], "false") << clash;
    EXPECT_EQ(ask("steps", fog + clash, "--next", 1).at("verdict"), "none") << clash;
  }
  EXPECT_EQ(ask("steps", fog + "given r4c4=1", "", 0).at("verdict"), "solved");
  EXPECT_EQ(ask("steps", "fog: r1c1\ngiven r4c3=1 r4c4=1", "", 1).at("verdict"), "none");
}

TEST_F(PlayersGrid, WrongDigitsAreNamedAndLeadNowhere) {
  for (const std::string fog : {"", "fog: r1c1\n"}) {
    for (const std::string option : {"", " --next", " --max-size 1"}) {
      const nlohmann::json result = ask("steps", fog + six_givens, "14...2.........1" + option, 1);
      EXPECT_EQ(result.at("verdict"), "none");
      EXPECT_EQ(result.at("mistakes").dump(), R"(["r1c2 == 4","r2c2 == 2"])");
      EXPECT_EQ(result.at("steps").size(), 0);
    }
  }
  EXPECT_EQ(shell("satoku steps puzzle 14.............. --next").out, "Mistake: no solution has r1c2=4.\n");
  EXPECT_EQ(ask("steps", six_givens, "12..............", 0).at("verdict"), "solved");
}

TEST_F(PlayersGrid, PencilMarksAreTakenAsKnownOrNamed) {
  write("marks", "12 1234 1234 12\n1234 1234 1234 1234\n1234 1234 1234 1234\n1234 1234 1234 1234\n");
  EXPECT_THAT(ask("steps", "", "marks", 1).at("steps")[0].at("text").get<std::string>(), HasSubstr("Naked pair"));
  EXPECT_EQ(ask("steps", "given r1c1=3", "marks", 1).at("mistakes").dump(), R"(["r1c1 in [1, 2]"])");
}

TEST_F(PlayersGrid, AGoalIsProvedOrShownToFail) {
  EXPECT_EQ(ask("steps", "cage 3 r1c1 r1c2", "--goal 'r1c3 >= 3'", 0).at("verdict"), "solved");
  const nlohmann::json result = ask("steps", "cage 3 r1c1 r1c2", "--goal 'r1c1 == 1'", 1);
  EXPECT_EQ(result.at("counterexample").at("grid")[0][0], 2);
  const Finished slip = shell("satoku steps puzzle --goal 'r1c1 =='");
  EXPECT_EQ(slip.exit, 2);
  EXPECT_THAT(slip.err, HasSubstr("<goal>"));
}

TEST_F(PlayersGrid, AStepsPictureShowsWhatIsKnown) {
  write("puzzle", "size: 4\nunknown rat is path from r1c1 to r1c3\nrequire len(rat) == 3\ngiven r4c1=2 on row-cycle\n");
  const std::size_t steps = nlohmann::json::parse(shell("satoku steps puzzle --json").out).at("steps").size();
  const std::string last = shell("satoku render puzzle --step " + std::to_string(steps)).out;
  EXPECT_THAT(last, HasSubstr("The cell is on the rat."));
  EXPECT_THAT(last, HasSubstr("At the top right"));
}

TEST_F(PlayersGrid, ABatchIsRatedALineEach) {
  write("batch", ".234341221434321\n1...............\n");
  EXPECT_EQ(shell("satoku steps batch --batch").out, "1: solved 1 1 1\n2: stuck 0 0 0\n");
}

TEST_F(PlayersGrid, DigitsThatOnlyConflictAreNoMistakes) {
  const nlohmann::json result = ask("steps", "x-sum 10 r4c1 right", "1..1.2..........", 1);
  EXPECT_EQ(result.at("mistakes").dump(), "[]");
  EXPECT_EQ(result.at("conflicting").dump(), R"(["r1c1 == 1","r1c4 == 1"])");
}

TEST_F(PlayersGrid, ABrokenPuzzleIsNotThePlayersFault) {
  const nlohmann::json result = ask("steps", "cage 2 r4c3 r4c4", "1............... --next", 1);
  EXPECT_EQ(result.at("verdict"), "none");
  EXPECT_FALSE(result.contains("mistakes"));
}

TEST_F(PlayersGrid, ACellThatStaysEmptyLiftsNoFog) {
  const std::string puzzle = "empty: allowed\nfog: r1c1\nsum 4 r2c2\nsum ";
  EXPECT_EQ(ask("steps", puzzle + "1 r1c1", "", 1).at("grid")[1][1], 4);
  EXPECT_EQ(ask("steps", puzzle + "0 r1c1", "", 1).at("grid")[1][1], nullptr);
}

TEST_F(PlayersGrid, CheckNamesWhatTheDigitsSoFarBreak) {
  EXPECT_EQ(broken_by("", "1..1............"), "row 1: 1 repeats in r1c1 r1c4.");
  EXPECT_EQ(broken_by("given r4c1=1", "1..............."), "column 1: 1 repeats in r1c1 r4c1.");
  EXPECT_THAT(broken_by("cage 5 r1c1 r1c2", "12.............."), HasSubstr("3, not 5"));
  EXPECT_EQ(broken_by("cage 4 r1c1 r1c2\nodd r4c4", "4..............."), "cage 4 r1c1 r1c2: cannot hold with r1c1=4.");
  EXPECT_EQ(broken_by("thermo r1c1-r1c3", "2.3............."), "thermo r1c1-r1c3: cannot hold with r1c1=2 r1c3=3.");
  EXPECT_THAT(broken_by("anti-knight", "1.....1........."), HasSubstr("anti-knight: cannot hold"));
  EXPECT_THAT(broken_by("unknown A in 1..2\nrequire r1c1 == A", "4321214334121234"), HasSubstr("with r1c1=4"));
}

TEST_F(PlayersGrid, APartialGridIsNeverValid) {
  const nlohmann::json result = ask("check", "cage 7 r1c1 r1c2\nanti-king", "4...............", 3);
  EXPECT_EQ(result.at("verdict"), "partial");
  EXPECT_EQ(result.at("blank"), 15);
  EXPECT_THAT(shell("satoku check puzzle 4...............").out, testing::StartsWith("Partial: "));
  EXPECT_EQ(ask("check", "given r4c4=1", "123434122143432.", 3).at("blank"), 1);
  EXPECT_EQ(ask("check", "unknown rat is path", "1234341221434321", 3).at("blank"), 0);
  EXPECT_EQ(shell("satoku steps 'size: 4' --json > path; satoku check 'size: 4' path").exit, 3);
}

TEST_F(PlayersGrid, WhereCellsMayStayEmptyAQuestionMarkIsStillToFill) {
  const std::string puzzle = "empty: allowed\nsum 3 r1c1 r1c2";
  EXPECT_EQ(ask("check", puzzle, "3...............", 0).at("verdict"), "valid");
  EXPECT_EQ(ask("check", puzzle, "1...............", 1).at("verdict"), "invalid");
  EXPECT_EQ(ask("check", puzzle, "'1?..............'", 3).at("blank"), 1);
}

}  // namespace
}  // namespace satoku
