// Text from a puzzle, or a file's name, stays text: its control characters reach no terminal and shape no file.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "process.hpp"

namespace satoku {
namespace {

const std::vector<std::string> inline_controls{"\x1b", "\x7f", "\xC2\x9B", "\xE2\x80\xAE", "\xE2\x81\xA6"};
const std::vector<std::string> odd_line_breaks{"\r", "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};

// Each control is followed by what would count on a line of its own, in DIMACS or in a puzzle.
std::string hostile_text(bool with_breaks) {
  std::string text = "a";
  for (const std::string& control : inline_controls) text += control + "[2J";
  if (!with_breaks) return text;
  for (const std::string& end : odd_line_breaks) text += fmt::format("{0}1 0{0}given r1c1=2{0}", end);
  return text + "\n1 0\ngiven r1c1=2\nz";
}

class Controls : public ShellTest {
 protected:
  static void expect_inert(const std::string& text, const std::string& script) {
    for (const auto* controls : {&inline_controls, &odd_line_breaks}) {
      for (const std::string& control : *controls) EXPECT_EQ(text.find(control), std::string::npos) << script << text;
    }
    EXPECT_EQ(text.find('\0'), std::string::npos) << script;
    EXPECT_EQ(text.find("\ngiven r1c1=2"), std::string::npos) << script << text;
    EXPECT_NO_THROW(nlohmann::json(text).dump()) << script << " is not UTF-8";
  }

  Finished inert(const std::string& script, int exit) const {
    Finished run = shell("p=$(<name); " + script);
    EXPECT_EQ(run.exit, exit) << script << '\n' << run.err;
    expect_inert(run.out + run.err, script);
    return run;
  }

  // Each puzzle has the one solution 1234 3412 2143 4321, and a name as bad as its text.
  void write_puzzle(const std::string& puzzle) const {
    const std::string name = hostile_text(true) + "\xFF";
    write("name", name);
    write(name, puzzle);
  }

  // Its rule text is open, so it is quoted in answers, drafts and formulas.
  void expect_harmless_rule_text(const std::string& puzzle) const {
    write_puzzle(puzzle);
    for (const std::string command : {"unique", "unique --json", "unique --recognize", "explain", "minimize", "steps",
                                      "dimacs", "convert --to sudokupad"}) {
      inert(fmt::format(R"(satoku {} "$p")", command), 3);
    }
    inert(R"(satoku render "$p")", 0);
    inert(R"(satoku convert "$p" -o new --force && cat new && satoku unique new)", 3);
  }

  // A link does not hold a rule of one's own as logic, so what is read back from it is incomplete.
  void expect_harmless(const std::string& puzzle, int link_exit = 0) const {
    write_puzzle(puzzle);
    for (const std::string command : {"unique", "candidates", "explain", "minimize", "solve --all"}) {
      inert(fmt::format(R"(satoku {} "$p" --with 'odd r1c1')", command), 0);
      EXPECT_TRUE(
          nlohmann::json::accept(inert(fmt::format(R"(satoku {} "$p" --with 'odd r1c1' --json)", command), 0).out));
    }
    for (const std::string form : {"", " --json"}) {
      inert("satoku explain \"$p\" --with 'even r1c1'" + form, 1);
      inert("satoku check \"$p\" 2134342112434312 --with 'odd r1c1'" + form, 1);
      inert(fmt::format(R"(satoku unique "$p" --proof "$p.d"{} && satoku verify "$p" "$p.d" && cat "$p.d"/*)", form),
            0);
    }
    inert(R"(satoku render "$p")", 0);
    inert(R"(satoku convert "$p" --to sudokupad | tee link && satoku unique link)", link_exit);
    for (const std::string writer : {R"(convert "$p" -o new --force)", R"(minimize "$p" -o new --force)",
                                     R"(split "$p" --parts 1 -o parts && mv parts/* new)"}) {
      inert(fmt::format("satoku {} && cat new && satoku unique new && satoku check new 1234341221434321", writer), 0);
    }
    EXPECT_THAT(inert(R"(satoku dimacs "$p" | grep -v '^c ' | head -1)", 0).out, testing::StartsWith("p cnf"));
  }
};

std::string hostile_json() { return nlohmann::json(hostile_text(true) + '\0' + "z").dump(-1, ' ', true); }

TEST_F(Controls, InAPuzzleFile) {
  const std::string puzzle = fmt::format(
      "title: {0}\nauthor: {0}\nrules: {0}\n# {0}\nsize: 4\ndefine low(c) = (c < 3  # {0}\n)\nlow r1c1  # {0}\n"
      "require (r1c1 <  # {0}\n  2)\ngrid:\n.234\n3412\n2143\n4321\n",
      hostile_text(false));
  expect_harmless(puzzle, 3);
  inert(R"(satoku generate "$p")", 0);
}

TEST_F(Controls, InAFileThatIsNotUtf8) { expect_harmless("title: \x9B\xFF\xC2\x1b[2J\n.234341221434321\n"); }

TEST_F(Controls, InFPuzzlesData) {
  nlohmann::json grid;
  for (const std::string row : {"1234", "3412", "2143", "4321"}) {
    grid.push_back(nlohmann::json::array());
    for (const char digit : row) grid.back().push_back({{"value", digit - '0'}, {"given", true}});
  }
  const std::string fields =
      fmt::format(R"("size":4,"title":{0},"author":{0},"grid":{1})", hostile_json(), grid.dump());
  expect_harmless_rule_text(fmt::format(R"({{{},"ruleset":{}}})", fields, hostile_json()));
  expect_harmless("{" + fields + "}");
  EXPECT_THAT(nlohmann::json::parse(inert(R"(satoku solve "$p" --json)", 0).out)["title"].get<std::string>(),
              testing::AllOf(testing::StartsWith("a\x1b[2J"), testing::HasSubstr("\xE2\x80\xA8")));

  write("strange", fmt::format("{{{},{}:[1]}}", fields, hostile_json()));
  EXPECT_THAT(inert("satoku solve strange", 2).err, testing::HasSubstr("--ignore-unsupported"));
  for (const std::string command : {"solve", "solve --json", "solve --batch", "convert", "render"}) {
    inert(fmt::format("satoku {} strange --ignore-unsupported", command), command.starts_with("solve") ? 3 : 0);
  }
}

TEST_F(Controls, InSudokuPadData) {
  nlohmann::json cells;
  for (const std::string row : {"1234", "3412", "2143", "4321"}) {
    cells.push_back(nlohmann::json::array());
    for (const char digit : row) cells.back().push_back({{"value", digit - '0'}});
  }
  const auto with = [&](const std::string& key) {
    return fmt::format(R"({{"metadata":{{"title":{0},"{2}":{0}}},"cells":{1}}})", hostile_json(), cells.dump(), key);
  };
  expect_harmless(with("author"));
  expect_harmless_rule_text(with("rules"));
}

TEST_F(Controls, InSudokuMakerData) {
  nlohmann::json cells;
  for (const char digit : std::string("1234341221434321")) cells.push_back({{"value", digit - '0'}, {"given", true}});
  const auto with_constraint = [&](const std::string& more, const std::string& key = "author") {
    return fmt::format(R"({{"formatVersion":"1.5.0","puzzle":{{"size":4,"name":{0},"{3}":{0},)"
                       R"("cells":{1},"constraints":[{{"type":0}}{2}]}}}})",
                       hostile_json(), cells.dump(), more, key);
  };
  expect_harmless(with_constraint(""));
  expect_harmless_rule_text(with_constraint("", "comment"));
  write("strange",
        with_constraint(fmt::format(R"(,{{"type":1000,"name":{0},"definition":{{"name":{0}}}}})", hostile_json())));
  inert("satoku solve strange", 2);
  inert("satoku convert strange --ignore-unsupported", 0);
}

TEST_F(Controls, InAnIssString) {
  expect_harmless(fmt::format("# {0}\n.Shape~4x4\n.~R1C1_1~R1C2_2~R1C3_3~R2C1_3~R3C1_2~R3C2_1~R3C3_4~R2C3_1\n"
                              ".Regex~MQoy~_a%1B%0D%0Agiven%20r1c1=2%FF~R1C1~R1C2\n",
                              hostile_text(false)),
                  3);
}

TEST_F(Controls, InErrorMessages) {
  write("name", hostile_text(true) + "\xFF");
  write("bad", "size: 4\ncage " + hostile_text(false) + "\n");
  for (const std::string arguments :
       {R"("$p")", R"(solve "--$p")", R"(solve "./$p")", R"(solve "$p")", "solve bad", "solve bad --batch",
        "solve bad --batch --json", R"(solve 'size: 4' --show "$p")", R"(rules "$p")", R"(explain 'size: 4' "$p")",
        R"(decode 'size: 4' name)", R"(check 'size: 4' name)", R"(verify 'size: 4' "$p")",
        R"(dimacs 'size: 4' -o "$p/x")", R"(solve 'size: 4' --solver-command "$p")", R"(solve ".Cage~$p")",
        "solve 'https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Ca%1B%0D%C2%9B%FF%E2%80%AE'"}) {
    inert("satoku " + arguments, 2);
  }
}

TEST_F(Controls, InThePathsThatSplitShowsOnATerminal) {
  write("name", hostile_text(false));
  EXPECT_EQ(
      inert(R"sh(script -qec 'satoku split "size: 4" --parts 1 -o "$(cat name)"' /dev/null | tr -d '\r')sh", 0).out,
      "a?[2J?[2J?[2J?[2J?[2J/part-1.sudoku\n");
}

}  // namespace
}  // namespace satoku
