// No command gives a verdict about a part of a puzzle, and no conversion closes what is open.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "process.hpp"

namespace satoku {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class PartlyReadLink : public ShellTest {
 protected:
  // 2x2, with a given 1 in r1c1.
  void write_link(const std::string& members) const {
    write("p", fmt::format(R"({{"size":2,"grid":[[{{"value":1,"given":true}},{{}}],[{{}},{{}}]],{}}})", members));
  }
};

TEST_F(PartlyReadLink, EveryResultThatDependsOnTheRulesIsIncomplete) {
  write_link(R"("ruleset":"Hm","circle":[{},{}],"prime":[1])");
  write("grid", R"({"grid":[[1,2],[2,1]]})");
  write("model", "s UNSATISFIABLE\n");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"solve p", "solved"},          {"solve p --all", "solved"},
      {"solve p --random", "solved"}, {"unique p", "unique"},
      {"unique p --batch", "unique"}, {"unique p --proof proof", "unique"},
      {"count p", "unique"},          {"count p --batch", "unique"},
      {"candidates p", "solved"},     {"candidates p --batch", "solved"},
      {"check p grid", "valid"},      {"explain p", "solved"},
      {"explain p r1c2=1", "none"},   {"minimize p", "unique"},
      {"steps p", "solved"},          {"decode p model", "none"}};
  for (const auto& [command, as_read] : cases) {
    const Finished text = shell(fmt::format("satoku {} --ignore-unsupported", command));
    EXPECT_EQ(text.exit, 3) << command;
    EXPECT_THAT(text.out, HasSubstr("Still open: 2 drawings in `circle`, the rule prime and 1 sentence")) << command;
    const Finished json = shell(fmt::format("satoku {} --ignore-unsupported --json", command));
    EXPECT_EQ(json.exit, 3) << command;
    EXPECT_THAT(json.out, HasSubstr(R"("verdict":"incomplete")")) << command;
    EXPECT_THAT(json.out, HasSubstr(R"("as_read":")" + as_read)) << command;
  }
  EXPECT_NE(shell("test -e proof").exit, 0);
  for (const char* command : {"dimacs p", "render p --overlay solution"}) {
    const Finished file = shell(fmt::format("satoku {} --ignore-unsupported", command));
    EXPECT_EQ(file.exit, 3) << command;
    EXPECT_THAT(file.out, HasSubstr("till open")) << command;
  }
  EXPECT_EQ(shell("satoku convert p --ignore-unsupported && satoku render p --ignore-unsupported").exit, 0);
}

TEST_F(PartlyReadLink, StaysOpenThroughEveryConversion) {
  const std::string line = R"("line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#ff0000"}],"solution":[1,2,2,1])";
  for (const std::string& members :
       {line, std::string(R"("ruleset":"The corners are odd.")"), std::string(R"("metadata":{"a":1})")}) {
    write_link(members);
    for (const char* conversion :
         {"convert p >q", "convert p --recognize >q", "minimize p -o - >q", "convert p --to sudokupad >q",
          "convert p --recognize | satoku convert - --to sudokupad | satoku convert - >q",
          "split p --parts 1 -o parts; cp parts/part-1.sudoku q"}) {
      const Finished again = shell(fmt::format("rm -rf q parts; satoku {}; satoku unique q --json", conversion));
      EXPECT_EQ(again.exit, 3) << members << conversion << again.err;
      EXPECT_THAT(again.out, HasSubstr(R"("as_read":"unique")")) << members << conversion;
    }
  }
}

TEST_F(PartlyReadLink, IsClosedByDeletingItsLine) {
  write_link(R"("circle":[{}])");
  EXPECT_THAT(shell("satoku unique p --json").out,
              HasSubstr(R"("unread":[{"kind":"drawing","name":"circle","count":1}])"));
  EXPECT_THAT(shell("satoku convert p | satoku unique -").err, HasSubstr("<stdin>:1:1: this is still open"));
  EXPECT_EQ(shell("satoku convert p | grep -v ^open: | satoku unique - --proof proof").exit, 0);
}

TEST_F(PartlyReadLink, SentencesAloneAreSettledByTheStoredSolution) {
  write_link(R"("ruleset":"For a rainy day.","solution":[1,2,2,1])");
  for (const char* command : {"unique p", "solve p", "count p", "minimize p", "convert p | satoku unique -"})
    EXPECT_EQ(shell(fmt::format("satoku {}", command)).exit, 0) << command;
  EXPECT_THAT(shell("satoku unique p").out, ContainsRegex("Unique.*For a rainy day"));
  EXPECT_EQ(shell("satoku unique p --proof proof || test -e proof").exit, 1);

  for (const char* other :
       {R"("solution":[2,1,1,2])", R"("solution":[1,2,2,"."])", R"("solution":[1,2,2,1],"circle":[{}])"}) {
    write_link(fmt::format(R"("ruleset":"For a rainy day.",{})", other));
    EXPECT_EQ(shell("satoku unique p").exit, 3) << other;
  }
  EXPECT_THAT(shell("satoku unique p").out,
              HasSubstr("What was read has one solution, and it is the stored one. Still open: 1 drawing"));
}

TEST_F(PartlyReadLink, IsNotSettledIfASentenceTakesAClueAway) {
  write_link(R"("ruleset":"There is no anti-knight constraint.","antiknight":true,"solution":[1,2,2,1])");
  EXPECT_EQ(shell("satoku unique p").exit, 3);
}

TEST_F(PartlyReadLink, IsWholeIfItsProseRestatesItsData) {
  write_link(R"("ruleset":"Normal sudoku rules apply. Digits in grey circles are odd.","odd":[{"cell":"R2C2"}])");
  const Finished whole = shell("satoku unique p --proof proof && satoku verify p proof");
  EXPECT_EQ(whole.exit, 0);
  EXPECT_EQ(whole.err, "");
}

TEST_F(PartlyReadLink, AStubIsOpenButASettersProseIsNot) {
  write("p", "rules: The corners are odd.\ngrid: .234341221434321\n");
  EXPECT_EQ(shell("satoku unique p --proof proof").exit, 0);
  write("stub", "define red_line(cells) = true\n");
  for (const char* command : {"unique p", "verify p proof", "generate p"}) {
    const Finished finished = shell(fmt::format("satoku {} --with stub --json", command));
    EXPECT_EQ(finished.exit, 3) << command;
    EXPECT_THAT(finished.out, HasSubstr(R"("verdict":"incomplete")")) << command;
  }
}

TEST_F(PartlyReadLink, NoSolutionNamesWhatTheStoredOneBreaks) {
  write_link(R"("solution":[1,2,2,1],"even":[{"cell":"R2C2"}])");
  for (const std::string command : {"solve", "unique", "count", "candidates", "explain", "minimize"}) {
    EXPECT_THAT(shell("satoku " + command + " p").out, HasSubstr("The stored solution breaks even r2c2")) << command;
    EXPECT_THAT(shell("satoku " + command + " p --json").out, HasSubstr("stored_solution_breaks")) << command;
  }
  EXPECT_THAT(shell("satoku unique p --batch").err, HasSubstr("line 1: The stored solution breaks even r2c2"));
  write_link(R"("solution":[1,1,2,2],"even":[{"cell":"R2C2"}])");
  EXPECT_THAT(shell("satoku unique p").out, HasSubstr("breaks row 1 (1 repeats in r1c1 r1c2) and 3 other"));
}

}  // namespace
}  // namespace satoku
