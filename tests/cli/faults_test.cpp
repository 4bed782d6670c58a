// Whatever goes wrong around a run, it ends with its exit code and a message, and leaves no file or process behind.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "process.hpp"

namespace satoku {
namespace {

using Commands = std::vector<std::string>;

// Each reads the puzzle $p. The writers write to $o.
const Commands printing_commands{"solve $p --all",
                                 "unique $p --threads 2",
                                 "unique $p --solver-command cadical",
                                 "unique $p --batch --threads 2",
                                 "candidates $p",
                                 "count $p --json",
                                 "verify $p certificate",
                                 "check $p 1234341221434321",
                                 "explain $p",
                                 "minimize $p",
                                 "decode $p model",
                                 "convert $p",
                                 "render $p",
                                 "dimacs $p",
                                 "generate $p"};
const Commands file_commands{"minimize $p -o $o", "convert $p -o $o", "render $p -o $o", "dimacs $p -o $o",
                             "generate $p -o $o"};
const Commands folder_commands{"unique $p --proof $o", "split $p --parts 2 -o $o"};
const Commands second_inputs{"unique one --with $p", "check one $p", "decode one $p", "dimacs one --exclude $p -o old",
                             "generate one --grid $p -o old"};

// One pigeon too many, in a form that presolve cannot count.
std::string pigeons(int holes) {
  return fmt::format(
      "size: 4\nunknown X[{1},{0}] in 0..1\nrequire all(any(X[i,j] == 1 for j in 1..{0}) for i in 1..{1})\n"
      "require all(X[i,j] == 0 or X[k,j] == 0 for j in 1..{0} for i in 1..{1} for k in 1..{1} if k < i)\n",
      holes, holes + 1);
}

class Faults : public ShellTest {
 protected:
  Faults() {
    write("one", ".234341221434321\n");
    write("hard", pigeons(13));
    write("old", "precious");
    write("empty", "");
    for (const std::string name : {"folder", "secret"}) write("includes-" + name, fmt::format("include \"{}\"", name));
    write("model", "UNSAT\n");
    // It is deaf to SIGTERM and has a child. It prints more than a pipe holds, so it goes on once satoku is listening.
    write("stubborn", "trap '' TERM; yes c | head -n 50000; sleep 100 & touch ../started; wait\n");
    shell("mkdir folder tmp; satoku unique one --proof certificate");
  }

  // Every process of the script inherits a lock, so the lock is free only once they are all gone.
  Finished leaving_nothing(const std::string& script, int seconds_to_sweep = 0) const {
    constexpr std::string_view frame = R"sh(p=one o=new; export TMPDIR=tmp; rm -f ../started
await() {{ for _ in $(seq 3000); do compgen -G "$1" >/dev/null && return; sleep 0.01; done; }}
state() {{ shopt -s globstar dotglob; echo ** "$(<old)"; }}
state >../before
(flock 9; {}) 9>../lock; code=$?
flock -w {} ../lock echo >../gone
state >../after; exit $code)sh";
    Finished run = shell(fmt::format(frame, script, seconds_to_sweep));
    EXPECT_EQ(read("../gone"), "\n") << "a process is left by " << script;
    EXPECT_EQ(read("../after"), read("../before")) << script;
    return run;
  }

  // `{}` stands for each command.
  void expect_fault(const std::string& pattern, const std::vector<Commands>& groups, int exit,
                    const std::string& message) const {
    for (const Commands& group : groups) {
      for (const std::string& command : group) {
        const std::string script = fmt::format(fmt::runtime(pattern), "satoku " + command);
        const Finished run = leaving_nothing(script);
        EXPECT_EQ(run.exit, exit) << script;
        EXPECT_THAT(run.err, testing::ContainsRegex("^satoku: .*" + message)) << script;
      }
    }
  }
};

TEST_F(Faults, ADirectory) {
  expect_fault("p=folder; {}", {printing_commands, file_commands, folder_commands, second_inputs}, 2,
               "folder: this is a directory");
  expect_fault("p=includes-folder; {}", {file_commands}, 2, "cannot include folder");
  expect_fault("o=folder; {}", {file_commands}, 2, "folder: .*Is a directory");
}

TEST_F(Faults, EmptyInput) {
  expect_fault("p=empty; {}", {printing_commands, file_commands, folder_commands}, 2, "(is empty|holds no puzzle)");
  expect_fault("p=-; {}", {file_commands}, 2, "<stdin>: .* is empty");
  expect_fault("p=-; {} <&-", {file_commands}, 2, "<stdin>: cannot read");
}

TEST_F(Faults, NoPermission) {
  // Root gives up its right to ignore permissions.
  const std::string as =
      ::geteuid() == 0 ? "setpriv --inh-caps -all --bounding-set -dac_override,-dac_read_search " : "";
  if (shell("cp one secret; chmod 0 secret; " + as + "test ! -r secret").exit != 0) GTEST_SKIP() << "all is readable";
  expect_fault("p=secret; " + as + "{}", {printing_commands, file_commands, folder_commands, second_inputs}, 2,
               "secret: .*Permission denied");
  expect_fault("p=includes-secret; " + as + "{}", {file_commands}, 2, "cannot include secret");
  shell("chmod 0 folder");
  expect_fault("o=folder/new; " + as + "{}", {file_commands, folder_commands}, 2, "folder/new: .*Permission denied");
  expect_fault("o=folder; " + as + "{}", {folder_commands, {"verify one folder"}}, 2, "folder.*: Permission denied");
  expect_fault("TMPDIR=folder; " + as + "{}", {{"unique one --solver-command cadical"}}, 4,
               "TMPDIR.*Permission denied");
  shell("chmod 700 folder");
}

TEST_F(Faults, AClosedPipe) {
  const std::string no_reader = "mkfifo ../pipe; exec 3<>../pipe 4>../pipe 3<&-; rm ../pipe; {} >&4";
  expect_fault(no_reader, {printing_commands, {"rules", "--help"}}, 4, "standard output: Broken pipe");
  expect_fault(no_reader, {{"unique one --watch"}}, 4, "standard output: Broken pipe");
  expect_fault("{} >&-", {printing_commands}, 4, "standard output: Bad file descriptor");
}

TEST_F(Faults, AFullDisk) {
  expect_fault("{} >/dev/full", {printing_commands}, 4, "standard output: No space left");
  expect_fault("o=/dev/full; {}", {file_commands}, 4, "/dev/full: No space left");
  // The limit would stop the message too, unless that goes through a pipe. TSan writes to TMPDIR before main.
  const std::string limited = "(ulimit -f 0; {}) 2>&1 | cat >&2";
  expect_fault("o=old; TMPDIR=absent; " + limited, {file_commands}, 4, "write .*old: File too large");
  expect_fault("TMPDIR=absent; " + limited, {folder_commands}, 4, "write new/.*: File too large");
  expect_fault("trap '' XFSZ; " + limited, {{"unique one --solver-command cadical"}}, 4, "TMPDIR.*File too large");
}

TEST_F(Faults, ClosedStreamsSpoilNoFile) {
  shell("satoku dimacs hard -o a; satoku dimacs hard -o b <&- >&- 2>&-");
  EXPECT_EQ(read("b"), read("a"));
  // The solver would inherit the draft as its standard error.
  write("noisy", "echo noise >&2; exec cadical $1\n");
  EXPECT_EQ(shell("satoku render one --overlay solution --solver-command 'sh noisy' -o c 2>&-; head -c 1 c").out, "<");
}

// Each with the file that shows it to be under way.
const std::vector<std::pair<std::string, std::string>> long_runs{
    {"unique hard --proof new --threads 2", ".satoku-*/draft"},
    {"minimize hard -o old", ".satoku-*"},
    {"unique one --proof new --with hard-clues --watch", ".satoku-*/draft"},
    {"render one --overlay solution -o old --solver-command 'sh stubborn'", "../started"},
    {"unique one --batch --solver-command 'sh stubborn'", "../started"},
};

class StopSignal : public Faults, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Faults, StopSignal, testing::Values("TERM", "INT", "HUP"));

TEST_P(StopSignal, EndsTheRun) {
  write("hard-clues", pigeons(13).substr(sizeof "size: 4"));
  for (const auto& [command, sign] : long_runs) {
    const std::string script =
        fmt::format("env --default-signal satoku {} & await '{}'; kill -{} $!; wait $!", command, sign, GetParam());
    const bool watches = command.ends_with("--watch");  // and so kills a run that is slow to stop
    const Finished run = leaving_nothing(script, watches ? 30 : 0);
    EXPECT_EQ(run.exit, 3) << script;
    if (watches) continue;
    EXPECT_THAT(run.err, testing::HasSubstr("satoku: interrupted")) << script;
  }
}

TEST_F(Faults, NohupIsObeyed) {
  EXPECT_EQ(
      shell("mkfifo in; nohup satoku unique in & exec 3>in; kill -HUP $!; sleep 0.1; cat one >&3; exec 3>&-; wait $!")
          .exit,
      0);
}

TEST_F(Faults, SigkillLeavesOnlyTemporaryFiles) {
  const auto expect_killed = [&](const std::string& command, const std::string& sign) {
    const std::string script = fmt::format(
        "satoku {} & await '{}'; kill -KILL $!; wait $!; code=$?; rm -rf .satoku-* tmp/satoku-*; exit $code", command,
        sign);
    EXPECT_EQ(leaving_nothing(script, 30).exit, 128 + 9);
  };
  for (const std::string command : {"unique one", "minimize one -o old", "unique one --watch"}) {
    expect_killed(command + " --solver-command 'sh stubborn'", "../started");
  }
  expect_killed("unique hard --proof new", ".satoku-*/draft");
}

TEST_F(Faults, NoOutputReplacesAnIncludedFile) {
  write("old", "define low(c) = c < 3\n");
  write("p", "size: 4\ninclude \"old\"\n");
  write("fenced", "```\nsize: 4\ninclude \"old\"\n```\n");
  for (const std::string pattern : {"p=-; o=old; {} <p", "p=/dev/stdin; o=old; sed \"s|old|$PWD/old|\" p | {}"}) {
    expect_fault(pattern, {file_commands}, 2, "would replace an input");
  }
  expect_fault("{} <p", {{"convert fenced -o old"}}, 2, "would replace an input");
  expect_fault("tail -1 p | {}", {{"convert one --with - -o old"}}, 2, "would replace an input");
}

class NoMemory : public Faults {
 protected:
  void SetUp() override {
    if (shell("ulimit -v 1000000; satoku --version").exit != 0)
      GTEST_SKIP() << "a sanitizer needs terabytes of addresses";
  }

  // Raises the limit from the least that lets satoku start, until the command gives what it gives without a limit.
  void sweep(const std::string& command, int step) const {
    const std::string tidied = "satoku " + command + "; code=$?; test $code = 4 || rm -rf new; exit $code";
    const Finished free = shell(tidied);
    ASSERT_LT(free.exit, 2) << command << free.err;
    const int least = std::stoi(shell("ulimit -s 1024; for ((v = 4000; ; v += 250)); do (ulimit -v $v; satoku "
                                      "--version) &>/dev/null && break; done; echo $v")
                                    .out);
    for (int limit = least; limit < 1'000'000; limit += step, step += step / 8) {
      const Finished run = leaving_nothing(fmt::format("ulimit -s 1024 -v {}; {}", limit, tidied), 30);
      if (run.exit == free.exit) {
        EXPECT_EQ(run.out, free.out) << command << " within " << limit;
        EXPECT_GT(limit, least) << command << " never ran out";
        return;
      }
      ASSERT_EQ(run.exit, 4) << command << " within " << limit << '\n' << run.err;
      EXPECT_THAT(run.out + run.err, testing::HasSubstr("out of memory")) << command << " within " << limit;
      EXPECT_THAT(run.out, testing::Not(testing::ContainsRegex("Unique|No solution|unique|none")));
    }
    ADD_FAILURE() << command << " never had enough";
  }
};

TEST_F(NoMemory, WhileReading) {
  std::string texts = "{}";
  for (int i = 0; i < 8000; ++i) texts += R"(,{"cells":["R1C1"],"value":"a"})";
  write("json",
        R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"text":[)" + texts + "]}");
  sweep("convert json -o new", 400);
}

TEST_F(NoMemory, WhileEncodingAndSolving) {
  write("large", "size: 12" + pigeons(4).substr(sizeof "size: 4" - 1));
  sweep("dimacs large -o new", 300);
  sweep("unique large --proof new --solver cryptominisat --threads 1", 600);
  sweep("unique large --proof new", 600);
}

TEST_F(NoMemory, InRacingThreadsAndBatchWorkers) {
  write("race", pigeons(7));
  sweep("unique race --threads 3", 1000);
  write("lines", "size: 12\nsize: 12\n");
  sweep("count lines --batch --threads 2 --with 'require r1c1 == r1c2 + 0 * r2c2 or r1c1 == r2c1'", 600);
}

TEST_F(NoMemory, AThreadThatCannotStartStopsTheOthers) {
  if (shell("ulimit -s 200000").exit != 0) GTEST_SKIP() << "stacks cannot be so large";
  expect_fault("ulimit -s 200000 -v 1100000; timeout 100 {}", {{"unique hard --threads 8"}}, 4,
               "cannot start a thread");
}

}  // namespace
}  // namespace satoku
