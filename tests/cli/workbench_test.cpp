// candidates, solve --all, solve --random and --watch, as a user runs them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "process.hpp"
#include "report/results.hpp"

namespace satoku {
namespace {

class Workbench : public ShellTest {
 protected:
  // The script runs beside the watch, and may call `await TEXT` to wait for its output.
  Finished watching(const std::string& command, const std::string& script) const {
    return shell(
        "await() { for _ in $(seq 1000); do grep -qs -- \"$1\" log && return; sleep 0.02; done; kill $watch; exit 9; "
        "}\n"
        "satoku " +
        command + " --watch >log 2>&1 & watch=$!\n" + script + "\nkill -INT $watch; wait $watch");
  }
};

TEST_F(Workbench, CandidatesArePencilMarks) {
  const Finished run = shell("satoku candidates .2.4.4.221434321 --counts 5");
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.out,
            "+--------+--------+\n"
            "| 1*3* 2 | 1*3* 4 |\n"
            "| 1*3* 4 | 1*3* 2 |\n"
            "+--------+--------+\n"
            "| 2    1 | 4    3 |\n"
            "| 4    3 | 2    1 |\n"
            "+--------+--------+\n"
            "r1c1  1:1*  3:1*\nr1c3  1:1*  3:1*\nr2c1  1:1*  3:1*\nr2c3  1:1*  3:1*\n"
            "A value marked with * would make the puzzle unique.\n");
  EXPECT_EQ(shell("satoku candidates .2.4.4.221434321 --batch").out, "1: solved 13 2 13 4 13 4 13 2 2 1 4 3 4 3 2 1\n");
}

TEST_F(Workbench, CandidatesOfAShadingInJson) {
  write("p", "size: 4\nunknown dark[cell] in 0..1\ngiven dark[r1c1]=1 r1c2=3\n");
  const auto json = nlohmann::json::parse(shell("satoku candidates p --show dark --counts 2 --json").out);
  EXPECT_EQ(json["candidates"][0].dump(), "[[1,2,4],[3],[1,2,4],[1,2,4]]");
  EXPECT_EQ(json["layers"]["dark"]["candidates"][0].dump(), "[[1],[0,1],[0,1],[0,1]]");
  EXPECT_EQ(json["counts"][0][1].dump(), R"([{"complete":false,"count":2,"value":3}])");
  EXPECT_FALSE(json.contains("undecided"));
  EXPECT_EQ(shell("satoku candidates p --show drak").exit, 2);
}

TEST_F(Workbench, CandidatesOfABrokenOrUnfinishedPuzzle) {
  const Finished broken = shell("satoku candidates 11.............. --json");
  EXPECT_EQ(broken.exit, 1);
  EXPECT_THAT(broken.out, testing::StartsWith(R"({"verdict":"none","candidates":[[[],[],[],[]],)"));

  const Finished stopped = shell("satoku candidates 'size: 9' --counts 1000000000000 --timeout 0.2 --json");
  EXPECT_EQ(stopped.exit, 3);
  EXPECT_EQ(nlohmann::json::parse(stopped.out)["undecided"].size(), 9U);

  const Candidates partial{.digits = {{{.possible = {{1}, {12}}, .undecided = {3, 4}}}}};
  EXPECT_THAT(candidates_text(partial, {{.geometry = Geometry::standard(4)}}, {}),
              testing::AllOf(testing::HasSubstr(" 1,12(3,4) "), testing::HasSubstr("Unknown")));
}

TEST_F(Workbench, AllSolutionsMakeOneObject) {
  const Finished all = shell("satoku solve 'size: 4' --all --json");
  EXPECT_EQ(all.exit, 0);
  const auto json = nlohmann::json::parse(all.out);
  EXPECT_EQ(std::set<nlohmann::json>(json["solutions"].begin(), json["solutions"].end()).size(), 288U);
  EXPECT_EQ(json["count"], 288);

  const Finished none = shell("satoku solve 11.............. --all --json");
  EXPECT_EQ(none.exit, 1);
  EXPECT_EQ(none.out, "{\"solutions\":[],\"verdict\":\"none\",\"count\":0,\"complete\":true}\n");

  const Finished some = shell("satoku solve 'size: 4' --all --limit 2");
  EXPECT_EQ(some.exit, 3);
  EXPECT_THAT(some.out, testing::AllOf(testing::HasSubstr("Solution 2:"), testing::HasSubstr("At least 2 solutions")));
  EXPECT_EQ(shell("satoku solve 'size: 9' --all | head -1").out, "Solution 1:\n");
}

TEST_F(Workbench, ASeedRepeatsARandomSolution) {
  const Finished first = shell("satoku solve 'size: 9' --random");
  const std::string seed = first.err.substr(first.err.find("--seed"));
  EXPECT_EQ(shell("satoku solve 'size: 9' --random " + seed.substr(0, seed.find(" repeats"))).out, first.out);
  EXPECT_NE(shell("satoku solve 'size: 9' --random --seed 0").out,
            shell("satoku solve 'size: 9' --random --seed 1").out);
}

TEST_F(Workbench, RefusesOptionsThatWouldDoNothing) {
  for (const char* options :
       {"--all --random", "--all --batch", "--limit 2", "--seed 1", "--random --seed x", "--watch"}) {
    EXPECT_EQ(shell(std::string("satoku solve 'size: 4' ") + options).exit, 2) << options;
  }
  write("p", "size: 4");
  EXPECT_THAT(shell("satoku check p - --watch").err, testing::HasSubstr("standard input"));
  EXPECT_THAT(shell("satoku dimacs p -o p --watch").err, testing::HasSubstr("another file"));
}

TEST_F(Workbench, AWatchFollowsSavesAndOutlivesErrors) {
  write("p", "size: 4\n");
  const Finished run = watching("count p", R"(
await '288 solutions'; echo 'given r1c1=1' >> p
await '72 solutions'; printf 'size: 4\ninclude "more"\n' > new; mv new p
await 'cannot include'; echo 'requir' > more
await 'more:1'; echo 'require r1c1 < 3' > new; mv new more
await '144 solutions')");
  EXPECT_EQ(run.exit, 3) << read("log");
}

TEST_F(Workbench, ASaveCancelsTheRunInProgress) {
  write("p", "size: 9\n");
  const Finished run = watching("solve p --all", "await 'Solution 1:'; echo 'size: 4' > p; await '^288 solutions'");
  EXPECT_EQ(run.exit, 3);
}

}  // namespace
}  // namespace satoku
