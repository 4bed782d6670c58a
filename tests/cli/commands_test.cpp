// The program as a user meets it: output, messages and exit codes.
#include <gmock/gmock.h>

#include "cli/command.hpp"
#include "process.hpp"

namespace satoku {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Program : public ShellTest {
 protected:
  Program() {
    write("one", "title: One\nsize: 4\nsolution-code: row 2, column 1\ngrid:\n123.\n3.12\n.143\n43.1\n");
    write("two", ".2.4.4.221434321");
    write("none", "size: 4\ncage 2 r1c1 r1c2\n");
  }

  void expect(const std::string& script, int exit, const std::string& out, const std::string& err = "") const {
    const Finished finished = shell(script);
    EXPECT_EQ(finished.exit, exit) << script << '\n' << finished.err;
    EXPECT_THAT(finished.out, HasSubstr(out)) << script;
    EXPECT_THAT(finished.err, HasSubstr(err)) << script;
  }
};

TEST_F(Program, SolvesFromAFileOrStandardInputOrText) {
  for (const char* script : {"satoku solve one", "satoku solve - <one", "satoku solve \"$(cat one)\""}) {
    const Finished finished = shell(script);
    EXPECT_EQ(finished.exit, 0);
    EXPECT_EQ(finished.err, "");
    EXPECT_EQ(finished.out,
              "One\n+-----+-----+\n| 1 2 | 3 4 |\n| 3 4 | 1 2 |\n+-----+-----+\n| 2 1 | 4 3 |\n| 4 3 | 2 1 |\n"
              "+-----+-----+\nSolution code: 34121324\n");
  }
}

TEST_F(Program, GivesEachVerdictItsExitCode) {
  expect("satoku unique one --json", 0,
         R"({"verdict":"unique","solutions":[{"grid":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]],"code":"34121324"}])");
  expect("satoku unique two", 1, "|[1] 2 |[3] 4 |");
  expect("satoku unique none --json", 1, R"({"verdict":"none","solutions":[]})");
  expect("satoku solve none", 1, "No solution");
  expect("satoku count none --json", 0, R"({"count":0,"complete":true})");
  expect("satoku count 'size: 4'", 0, "288 solutions");
  expect("satoku count 'size: 4' --limit 5 --json", 3, R"({"count":5,"complete":false})");
}

TEST_F(Program, ShowsLayersAndStatistics) {
  expect("satoku solve one --show Row-Cycle --json", 0, R"("layers":{"row-cycle":[[1,1,1,1],[2,2,2,2],)");
  expect("satoku solve one --show row-cycle", 0, "row-cycle:\n+-----+-----+\n| 1 1 | 1 1 |");
  expect("satoku unique one --stats", 0, "Unique", "conflicts");
  expect("satoku unique one --stats --json", 0, R"("solver_calls":0,)");
  expect("satoku unique one --stats --json --solver cryptominisat", 0, R"("solver_calls":2,)");
}

TEST_F(Program, ChecksAGrid) {
  expect("satoku check one 1234341221434321", 0, "Valid");
  expect("satoku solve one --json | satoku check one -", 0, "Valid");
  expect("satoku solve one | satoku check one -", 0, "Valid");
  expect("satoku check none 1234341221434321", 1, "line 2: cage 2 r1c1 r1c2: ");
  expect("satoku check none 1234341221434321 --json", 1, R"({"verdict":"invalid","broken":[{"line":2,"column":1,)");
}

TEST_F(Program, ExplainsBadUsage) {
  expect("satoku", 2, "", "a command is missing");
  expect("satoku uniqe one", 2, "", "did you mean 'unique'");
  expect("satoku solve one --timout 1", 2, "", "did you mean '--timeout'");
  expect("satoku unique one --limit 1", 2, "", "unique has no option --limit");
  expect("satoku solve one --show row-cycel", 2, "", "did you mean 'row-cycle'");
  expect("satoku solve one two", 2, "", "too many");
  expect("satoku check one", 2, "", "GRID is missing");
  expect("satoku check - -", 2, "", "only once");
  expect("satoku solve missing.sudoku", 2, "", "missing.sudoku: no such file");
  expect("satoku solve .", 2, "", "directory");
  expect("satoku rules cag", 2, "", "did you mean 'cage'");
  for (const std::string number : {"0", "-1", "nan", "inf", "1x", "1e999"}) {
    expect("satoku solve one --timeout " + number, 2, "", "--timeout cannot be");
    expect("satoku count one --limit " + number, 2, "", "--limit cannot be");
  }
}

TEST_F(Program, DescribesItself) {
  expect("satoku --version", 0, "CryptoMiniSat 5");
  expect("satoku rules", 0, "Example: cycle-killer");
  expect("satoku rules cage --json", 0, R"({"rules":[{"name":"cage",)");
  for (const Command& command : all_commands()) {
    const std::string name(command.name);
    expect("satoku --help", 0, "  satoku " + name);
    expect("satoku " + name + " --help", 0, "Usage: satoku " + name);
    for (const std::string_view option : command.options) {
      expect("satoku help " + name, 0, "--" + std::string(option));
    }
  }
}

TEST_F(Program, GivesUpWithWhatItHas) {
  expect("satoku count 'size: 9' --timeout 0.05 --json", 3, R"("complete":false)", "timed out after 0.05 s");
  expect("mkfifo silent; satoku unique silent --timeout 0.05 --json", 3, R"("verdict":"unknown")", "timed out");
  // Opening the pipe waits for satoku to open it too, and by then it handles signals.
  for (const std::string name : {"INT", "TERM"}) {
    expect("rm -f in; mkfifo in; satoku count in & echo 'size: 9' >in; kill -" + name + " $!; wait $!", 3, "",
           "interrupted");
  }
}

TEST_F(Program, ReportsAFailedWrite) {
  expect("satoku solve one >/dev/full", 4, "", "cannot write standard output");
  expect("satoku dimacs 'size: 16' | true", 4, "", "cannot write standard output");
  expect("satoku dimacs one -o nowhere/out.cnf", 2, "", "cannot write here");
  expect("satoku dimacs one -o .", 2, "", "cannot write here");
  expect("satoku dimacs one -o ./one", 2, "", "would replace an input");
}

TEST_F(Program, NeverWritesOverAnIncludedOrAddedFile) {
  const std::string library = "define low(c) = c < 3\n";
  write("library", library);
  write("p", "size: 4\ninclude \"library\"\nlow r1c1\n");
  for (const std::string command : {"dimacs", "convert", "render", "minimize", "generate"}) {
    expect("satoku " + command + " p -o library", 2, "", "would replace an input");
  }
  expect("satoku convert one --with library -o ./library", 2, "", "would replace an input");
  expect("satoku convert one --with 'include \"library\"' -o library", 2, "", "would replace an input");
  EXPECT_EQ(read("library"), library);
  expect("satoku convert <(cat one) -o copy && satoku unique copy", 0, "Unique");
}

TEST_F(Program, CheckNamesTheFileOfAnAddedClue) {
  write("more", "cage 4 r1c1 r1c2\n");
  expect("satoku check one 1234341221434321 --with more", 1, "more: line 1: cage 4");
  expect("satoku check one 1234341221434321 --with more --json", 1, R"("file":"more")");
}

TEST_F(Program, ReadsAnyFormatInAMarkdownFence) {
  const auto fenced = [&](const std::string& text) { write("fenced", "```json\r\n" + text + "\r\n```\r\n"); };
  fenced(R"({"size":4,"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]})");
  expect("satoku count fenced", 0, "72 solutions");
  fenced(".Shape~4x4.Cage~3~R1C1~R1C2");
  expect("satoku count fenced", 0, "48 solutions");
  fenced(R"({"grid":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]})");
  expect("satoku check one fenced", 0, "Valid");
  fenced("size: 4\ncgae 3 r1c1");
  expect("satoku count fenced", 2, "", "fenced:3:1");
  write("more", "```\nsize: 4\n```\ncage 3 r1c1 r1c2\n");  // a clue after the fence still counts
  expect("satoku count more", 0, "48 solutions");
}

TEST_F(Program, NamesWordsAmongTheRowsOfAGrid) {
  write("p", "1,,,\nMy report,,,\n,,,\n,,2,\n,3,,\n,,,4\n");
  expect("satoku count p", 2, "", "p:2:1: these words stand among the rows");
  write("p", "size: 4\ngrid:\n1...\n..2.\nlower part\n.3..\n...4\n");
  expect("satoku count p", 2, "", "p:5:1: these words stand among the rows");
}

TEST_F(Program, ReplacesAFileWholeOrNotAtAll) {
  write("old", "precious");
  expect("ulimit -f 1; satoku dimacs 'size: 9' -o old", 4, "", "cannot write old");
  EXPECT_EQ(read("old"), "precious");
  expect("ln -s old link; satoku dimacs one -o link && test -L link && satoku dimacs one | cmp - old", 0, "");
  EXPECT_EQ(shell("ls -A").out, "link\nnone\nold\none\ntwo\n");
}

TEST_F(Program, EstimatesACountOrSaysThatItCannot) {
  expect("satoku count 'size: 4' --estimate", 0, "Exactly 288 solutions.\n");
  expect("satoku count none --estimate --json", 0, R"({"estimate":0,"low":0,"high":0,"count":0,"complete":true})");
  expect("satoku count two --estimate --batch", 0, "1: Exactly 2 solutions.\n");
  expect("satoku count 'size: 8' --estimate --timeout 2", 0, "e16 solutions, probably between ");
  expect("satoku count 'size: 25' --estimate --timeout 0.1", 3, "too rare to sample", "timed out");
  expect("satoku count one --estimate --limit 3", 2, "", "exclude each other");
}

TEST_F(Program, NamesTheAnswersVariablesForModelCounters) {
  write("p", "size: 1x2\nhelper H in 1..3\nunknown U in 0..1\n");
  expect("satoku dimacs p | grep -A1 '^p cnf'", 0, "\nc p show 1 2 3 4 8 9 0\n");
  expect("satoku dimacs p -o cnf; minisat cnf model; satoku decode p model", 0, "U");
  EXPECT_THAT(shell("satoku dimacs p --plain").out, AllOf(HasSubstr("p cnf"), Not(HasSubstr("c p show"))));
}

TEST_F(Program, RefusesAModelThatDoesNotBelong) {
  expect("satoku dimacs one", 0, "c cell r1c2 1=5 2=6 3=7 4=8\n");
  expect("satoku dimacs one -o cnf; minisat cnf model; satoku decode none model", 2, "", "it breaks 'cage 2");
  expect("echo 1 -2 0 | satoku decode one -", 2, "", "leaves out variable 3");
  expect("(seq 64; echo 0) | satoku decode one -", 2, "", "gives r1c1 both 1 and 2");
  expect("seq -64 0 | satoku decode one -", 2, "", "gives r1c1 no value");
  expect("satoku decode one cnf", 2, "", "a formula");
  expect("echo UNSAT | satoku decode one -", 1, "the other solver's word");
  expect("echo s UNKNOWN | satoku decode one - --json", 3, R"("verdict":"unknown")");
  expect("satoku dimacs none --exclude 1234341221434321", 2, "", "not a solution");
}

TEST_F(Program, UsesColourOnlyOnATerminal) {
  const auto on_terminal = [&](const std::string& settings) {
    return shell("env -u NO_COLOR TERM=xterm " + settings + " script -qec 'satoku unique one' /dev/null").out;
  };
  EXPECT_THAT(on_terminal(""), HasSubstr("\x1b[1;32mUnique"));
  EXPECT_THAT(on_terminal("NO_COLOR=1"), AllOf(HasSubstr("Unique"), Not(HasSubstr("\x1b"))));
}

TEST_F(Program, ShowsProgressOnATerminalAndErasesIt) {
  EXPECT_THAT(shell("TERM=xterm script -qec \"satoku count 'size: 9' --timeout 1.5\" /dev/null").out,
              ContainsRegex("solving, 1\\.[0-9] s, [0-9]+ solutions so far\r\x1b\\[KAt least"));
}

}  // namespace
}  // namespace satoku
