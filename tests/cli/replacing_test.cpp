// What -o and --proof may write over, and what they keep.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "process.hpp"

namespace satoku {
namespace {

class Replacing : public ShellTest {
 protected:
  Replacing() { write("p", ".234341221434321\n"); }

  void expect_kept(const std::string& script, const std::string& name, const std::string& bytes) const {
    const Finished run = shell(script);
    EXPECT_EQ(run.exit, 2) << script << '\n' << bytes.substr(0, 80);
    EXPECT_THAT(run.err, testing::HasSubstr("--force")) << script;
    EXPECT_EQ(read(name), bytes) << script;
    EXPECT_EQ(shell("ls -A | grep satoku-").out, "");
  }
};

TEST_F(Replacing, EveryCommandKeepsAPuzzleUnlessForced) {
  for (const char* command : {"convert p", "convert p --to sudokupad", "minimize p", "render p", "dimacs p",
                              "generate --size 4 --rules cage --seed 1"}) {
    write("mine.sudoku", "size: 6\n");
    expect_kept(fmt::format("satoku {} -o mine.sudoku", command), "mine.sudoku", "size: 6\n");
    EXPECT_EQ(shell(fmt::format("satoku {} -o mine.sudoku --force", command)).exit, 0) << command;
    EXPECT_EQ(read("mine.sudoku"), shell(fmt::format("satoku {} -o -", command)).out) << command;
  }
  EXPECT_THAT(shell("satoku convert p -o p --force").err, testing::HasSubstr("would replace an input"));
  EXPECT_EQ(shell("satoku convert p --force").exit, 2);
}

TEST_F(Replacing, APuzzleIsKnownByItsNameOrByAnyLine) {
  using namespace std::string_literals;
  const std::string link = shell("satoku convert p --to sudokupad").out;
  std::string batch;
  while (batch.size() < 9U << 20U) batch += ".234341221434321\n";
  const std::vector<std::pair<std::string, std::string>> files{
      {"idea.sudoku", "# only an idea so far\n"},
      {"IDEA.SUDOKU", "somthing with knights\n"},
      {"grid.txt", "12..\n..1.\n2...\n...3\n"},
      {"short-row.txt", "From the paper\n1 2 _ _\n_ _ 1\n"},
      {"grid.csv", "1,,,\n,2,,\n,,3,\n,,,4\n"},
      {"link.txt", link},
      {"note.txt", "Try this one " + link.substr(0, 60)},
      {"puzzle.json", "{\n\"size\": 4, \"grid\": [\n"},
      {"iss", ".Cage~3~R1C1~R1C2\n"},
      {"library", "# mine\ndefine gap(a, b) = abs(a - b) == 2\n"},
      {"slip", "thremo r1c1 r1c2\n"},
      {"wrong.svg", "size: 4\n"},
      {"wrong.cnf", "cage 3 r1c1 r1c2\n"},
      {"utf-16",
       "\xFF\xFEs\0i\0z\0e\0:\0 \0"
       "4\0"s},
      {"damaged", "size: 4\n\x01\x02\x03"},
      {"batch", batch}};
  for (const auto& [name, bytes] : files) {
    write(name, bytes);
    expect_kept("satoku dimacs p -o " + name, name, bytes);
  }
  expect_kept("ln -s idea.sudoku a; ln -s a b; satoku render p -o b", files[0].first, files[0].second);
}

TEST_F(Replacing, PicturesFormulasAndWhatHoldsNothingAreWrittenAgain) {
  EXPECT_EQ(shell(R"(set -e; touch empty.sudoku; printf 'c other\np cnf 2 1\n1 2 0\n' > other.cnf; mkfifo pipe
for command in render dimacs 'dimacs --plain' render; do
  satoku $command 'size: 6' -o out; satoku $command p -o out; satoku $command p | cmp - out
done
satoku convert p -o empty.sudoku; satoku dimacs p -o other.cnf; satoku convert p -o /dev/null
satoku convert p -o pipe & cmp pipe empty.sudoku; wait $!)")
                .exit,
            0);
}

TEST_F(Replacing, ALinkToNoFileStaysALink) {
  EXPECT_EQ(shell("mkdir d; ln -s new d/link; satoku convert p -o d/link && test -L d/link").exit, 0);
  EXPECT_EQ(read("d/new"), shell("satoku convert p").out);
  for (const char* target : {"nowhere/new", "link"}) {
    EXPECT_EQ(shell(fmt::format("ln -sfn {} link; satoku convert p -o link", target)).exit, 2) << target;
    EXPECT_EQ(shell("test -L link").exit, 0) << target;
  }
}

TEST_F(Replacing, ItRefusesBeforeTheWorkAndAgainAfterIt) {
  write("solver", "echo 'size: 6' > out; exec cadical \"$@\"\n");
  const std::string script = "satoku render p --overlay solution --solver-command 'sh solver' -o out";
  write("out", "size: 5\n");
  expect_kept(script, "out", "size: 5\n");
  expect_kept("rm out; " + script, "out", "size: 6\n");
  expect_kept("satoku render p > out; " + script, "out", "size: 6\n");
}

TEST_F(Replacing, AWatchReplacesOnlyWhatItWrote) {
  write("out", "size: 5\n");
  expect_kept("timeout 20 satoku convert p -o out --watch", "out", "size: 5\n");
  const Finished run = shell(R"(rm out; satoku convert p -o out --watch 2>log & trap "kill $!; wait" EXIT
await() { for _ in $(seq 2000); do grep -qs "$1" "$2" && return; sleep 0.01; done; exit 1; }
await watching log
for title in Second Third; do printf 'title: %s\nsize: 4\n' $title > p; await $title out; done
echo '# by hand' >> out; echo 'size: 6' > p; await force log)");
  EXPECT_EQ(run.exit, 0) << read("log");
  EXPECT_THAT(read("out"), testing::AllOf(testing::HasSubstr("Third"), testing::EndsWith("# by hand\n")));
}

TEST_F(Replacing, AFolderGoesOnlyIfAllInItIsOurs) {
  shell("satoku split p --parts 3 -o parts");
  expect_kept("satoku split p --parts 2 -o parts", "parts/part-3.sudoku", read("parts/part-3.sudoku"));
  EXPECT_EQ(shell("satoku split p --parts 2 -o parts --force >/dev/null; ls parts").out,
            "part-1.sudoku\npart-2.sudoku\n");
  write("parts/mine.sudoku", "size: 6\n");
  expect_kept("satoku split p --parts 2 -o parts --force", "parts/mine.sudoku", "size: 6\n");

  EXPECT_EQ(shell("mkdir d; cp p d/solution.json; satoku unique p --proof d").exit, 2);
  EXPECT_EQ(read("d/solution.json"), read("p"));
}

}  // namespace
}  // namespace satoku
