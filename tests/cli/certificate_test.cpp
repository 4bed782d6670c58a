// unique --proof and verify: what is accepted, what is rejected, and what must never change.
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "formats/read.hpp"
#include "process.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

const std::string stored_certificates = SATOKU_SOURCE_DIR "/tests/proof/certificates";

class Certificate : public ShellTest {
 protected:
  Certificate() {
    EXPECT_EQ(shell("cp '" + stored_certificates + "/version-1.sudoku' p && satoku unique p --proof c").exit, 0);
  }

  void expect_verified(const std::string& script) const {
    const Finished run = shell(script);
    EXPECT_EQ(run.exit, 0) << script << '\n' << run.out << run.err;
    EXPECT_THAT(run.out, HasSubstr("Verified")) << script;
  }

  // `damage` works on a copy, d, of the certificate, and on a copy, q, of the puzzle.
  void expect_rejected(const std::string& damage, const std::string& step, const std::string& reason = "") const {
    const Finished run = shell("rm -rf d; cp -r c d; cp p q; " + damage + "; satoku verify q d --json");
    EXPECT_EQ(run.exit, 1) << damage << '\n' << run.err;
    EXPECT_THAT(run.out, HasSubstr(R"({"verdict":"rejected","step":")" + step + '"')) << damage;
    EXPECT_THAT(run.out, HasSubstr(reason)) << damage;
  }
};

TEST_F(Certificate, HoldsFourFilesAndThePlainFormula) {
  EXPECT_EQ(shell("ls -A . c").out, ".:\nc\np\n\nc:\nformula.cnf\nmanifest.json\nproof.drat\nsolution.json\n");
  EXPECT_EQ(shell("satoku dimacs p --plain --exclude c/solution.json | cmp - c/formula.cnf").exit, 0);
  expect_verified("satoku verify p c");
  EXPECT_THAT(shell("satoku verify p c --json").out,
              HasSubstr(R"({"verdict":"verified","claim":"unique","solutions":[{)"));
  EXPECT_THAT(shell("satoku unique p --proof c/ --json").out, HasSubstr(R"("certificate":"c/")"));
}

TEST_F(Certificate, OfEachReleasedVersionStillVerifies) {
  expect_verified("cd '" + stored_certificates + "' && satoku verify version-1.sudoku version-1");
}

TEST_F(Certificate, TakesAProofFromAnySolver) {
  expect_verified("satoku unique p --proof c --solver cryptominisat && satoku verify p c");
  expect_verified("cadical -q --binary=true c/formula.cnf c/proof.drat; satoku verify p c");
  expect_verified("cadical -q --binary=false c/formula.cnf c/proof.drat; satoku verify p c");
}

TEST_F(Certificate, CoversUnknownsButNotHelpers) {
  const std::string puzzle =
      "'grid: .234341221434321\nunknown A in 1..4\nhelper H in 1..4\nrequire A == r1c1 and H > A'";
  expect_verified("satoku unique " + puzzle + " --proof e && satoku verify " + puzzle + " e");
}

TEST_F(Certificate, RefutesAPuzzleWithNoSolution) {
  for (const char* clue : {"given r1c1=1 r1c2=1", "require 1 == 2", "sum 11 r1c1-r1c4"}) {
    write("q", std::string("size: 4\n") + clue);
    for (const std::string solver : {"auto", "cryptominisat"}) {
      EXPECT_EQ(shell("satoku unique q --proof c --solver " + solver).exit, 1);
      EXPECT_EQ(shell("satoku verify q c && ls c").out,
                "Verified: there is no solution.\nformula.cnf\nmanifest.json\nproof.drat\n");
    }
  }
}

TEST_F(Certificate, IsRejectedAtTheStepThatFails) {
  expect_rejected("head -n 3 c/proof.drat > d/proof.drat", "proof", "ends before");
  expect_rejected("head -n 3 c/proof.drat | head -c -2 > d/proof.drat", "proof", "cut short");
  expect_rejected(": > d/proof.drat", "proof", "ends before");
  expect_rejected("echo 0 > d/proof.drat", "proof", "line 1: this lemma does not follow");
  expect_rejected("sed -i '1i 1 0\\n-1 0' d/proof.drat", "proof", "does not follow");
  expect_rejected("rm d/proof.drat; mkfifo d/proof.drat", "proof", "no such file");
  expect_rejected("echo '1 0' >> d/formula.cnf", "formula", "was added");
  expect_rejected("awk '/^p /{$4++} 1; END{print 1, 0}' c/formula.cnf > d/formula.cnf", "formula");
  expect_rejected("sed -i 's/^1 2 3 4 0$/1 2 3 0/' d/formula.cnf", "formula", "not the puzzle's");
  expect_rejected("tr 12 21 < c/solution.json > d/solution.json", "solution", "breaks");
  expect_rejected("echo {} > d/solution.json", "solution");
  expect_rejected("sed -i s/unique/none/ d/manifest.json", "formula");
  expect_rejected("rm d/manifest.json", "manifest");
  expect_rejected("echo [] > d/manifest.json", "manifest");
}

TEST_F(Certificate, IsRejectedForAPuzzleThatDiffersInOneClue) {
  expect_rejected("sed -i '$d' q", "formula");
  expect_rejected("sed -i '$s/ \\([0-9]*\\) / \\1|99|3 /' q", "formula");
  expect_rejected("sed -i '$s/ [0-9]* / 3 /' q", "solution");
  expect_verified("(echo '# a remark'; sed '/^title/d' p) | satoku verify - c");
}

TEST_F(Certificate, FromALaterReleaseOrNowhereIsBadInput) {
  for (const std::string key : {"version", "profile"}) {
    const Finished run = shell("rm -rf d; cp -r c d; sed -i '/" + key + "/s/1/2/' d/manifest.json; satoku verify p d");
    EXPECT_EQ(run.exit, 2);
    EXPECT_THAT(run.err, HasSubstr("later release"));
  }
  EXPECT_EQ(shell("satoku verify p nowhere").exit, 2);
}

TEST_F(Certificate, SurvivesEveryRunThatFails) {
  // Presolve counts the pigeons, but resolution cannot: so the time-out comes while the proof is being written.
  write("pigeons", "size: 4\nunknown X[16] in 1..15\nrequire distinct(X)");
  const std::string before = shell("ls -A . c; cat c/*").out;
  const std::vector<std::pair<std::string, int>> failures{
      {"satoku unique 'size: 4' --proof $dir", 1},
      {"satoku unique pigeons --proof $dir --timeout 0.3", 3},
      {"satoku unique pigeons --proof $dir --timeout 0.3 --solver cryptominisat", 3},
      {"timeout --preserve-status 0.3 satoku unique pigeons --proof $dir", 3},
      {"ulimit -f 1; satoku unique p --proof $dir", 4},
      {"ulimit -f 200; satoku unique pigeons --proof $dir", 4},
      {"ulimit -f 200; satoku unique pigeons --proof $dir --solver cryptominisat", 4},
      {"satoku unique p --proof $dir --batch", 2},
      {"satoku unique p --proof $dir --solver-command cadical", 2},
  };
  for (const auto& [script, exit] : failures) {
    for (const std::string folder : {"dir=c; ", "dir=new; "}) EXPECT_EQ(shell(folder + script).exit, exit) << script;
    EXPECT_EQ(shell("ls -A . c; cat c/*").out, before) << script;
  }
}

TEST_F(Certificate, NeverReplacesAnotherFile) {
  EXPECT_THAT(shell("touch c/notes; satoku unique p --proof c").err, HasSubstr("it holds notes"));
  for (const std::string place : {".", "p", "''", "no/such/folder"}) {
    EXPECT_EQ(shell("satoku unique p --proof " + place).exit, 2) << place;
  }
}

// If this fails, certificates that users hold no longer verify. Never change a hash: keep the old formula as profile 1.
TEST_F(Certificate, ProfileOneIsFrozenForEveryRule) {
  std::ifstream pins(stored_certificates + "/profile-1.txt");
  std::vector<std::pair<std::string, std::string>> pinned;
  for (std::string line; std::getline(pins, line);) {
    if (line.starts_with("== ")) {
      pinned.emplace_back(line.substr(3), "");
    } else if (!pinned.empty()) {
      pinned.back().second += line + '\n';
    }
  }
  std::set<std::string> rules;
  for (const auto& [hash, puzzle] : pinned) {
    write("q", puzzle);
    EXPECT_EQ(shell("satoku dimacs q --plain | sha256sum").out.substr(0, 16), hash) << puzzle;
    for (const Clue& clue : read_puzzle(puzzle, "").clues) rules.insert(clue.rule->name);
  }
  for (const auto& rule : all_rules()) EXPECT_TRUE(rules.contains(rule->name)) << rule->name << " has no pinned puzzle";
}

}  // namespace
}  // namespace satoku
