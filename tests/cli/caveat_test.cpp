// A verdict about a link that was not read in full says so on its own line.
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

TEST_F(PartlyReadLink, EveryVerdictAdmitsIt) {
  write_link(R"("ruleset":"Hm","circle":[{},{}],"prime":[1])");
  write("grid", R"({"grid":[[1,2],[2,1]]})");
  const std::vector<std::pair<std::string, std::string>> cases = {{"solve p", "Solved"},
                                                                  {"solve p --all", "1 solution"},
                                                                  {"unique p --proof proof", "Unique"},
                                                                  {"verify p proof", "Verified"},
                                                                  {"count p", "1 solution"},
                                                                  {"candidates p", "Every cell"},
                                                                  {"check p grid", "Valid"},
                                                                  {"explain p", "Not broken"},
                                                                  {"explain p r1c2=1", "Impossible"},
                                                                  {"minimize p", "Minimal"},
                                                                  {"unique p --batch", "1: unique 1221 "},
                                                                  {"count p --batch", "1: 1 solution"},
                                                                  {"candidates p --batch", "1: solved"}};
  for (const auto& [command, verdict] : cases) {
    EXPECT_THAT(shell(fmt::format("satoku {} --ignore-unsupported", command)).out,
                ContainsRegex(verdict + "[^\n]*but 1 rule, 2 drawings and the rule text were not read"))
        << command;
  }
}

TEST_F(PartlyReadLink, JsonListsTheParts) {
  write_link(R"("circle":[{}])");
  EXPECT_THAT(shell("satoku unique p").out, HasSubstr("the only solution, but 1 drawing was not read.\n"));
  EXPECT_THAT(shell("satoku unique p --json").out,
              HasSubstr(R"("unread":[{"kind":"drawing","name":"circle","count":1}])"));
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
