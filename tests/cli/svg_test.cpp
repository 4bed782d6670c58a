// render as a setter meets it: where marks stand, what the legend says, and that text stays text.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "process.hpp"
#include "render/svg/page.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

class SvgPicture : public ShellTest {
 protected:
  std::string drawn(const std::string& puzzle, const std::string& options = "") const {
    write("in", puzzle);
    const Finished run = shell("satoku render in " + options);
    EXPECT_EQ(run.exit, 0) << puzzle << run.err;
    return run.out;
  }

  // The start tag, up to its font, of each text that is exactly `words`.
  static std::vector<std::string> places(const std::string& xml, const std::string& words) {
    std::vector<std::string> found;
    const std::string content = ">" + words + "</text>";
    for (std::size_t at = xml.find(content); at != std::string::npos; at = xml.find(content, at + 1)) {
      const std::size_t begin = xml.rfind("<text ", at) + 6;
      found.push_back(xml.substr(begin, xml.find(" font-size", begin) - begin));
    }
    return found;
  }

  static int times(const std::string& xml, const std::string& part) {
    int found = 0;
    for (std::size_t at = xml.find(part); at != std::string::npos; at = xml.find(part, at + 1)) ++found;
    return found;
  }

  static void expect_has(const std::string& xml, const std::string& part) {
    EXPECT_THAT(xml, testing::HasSubstr(part));
  }
};

TEST_F(SvgPicture, TheExamplesAreCurrent) {
  for (const std::string name : {"cycle-killer", "psycho-look-and-say"}) {
    write("stem", SATOKU_SOURCE_DIR "/docs/examples/" + name);
    EXPECT_EQ(shell(R"sh(satoku render "$(cat stem).sudoku" | cmp - "$(cat stem).svg")sh").exit, 0)
        << "run satoku render on docs/examples/" << name << ".sudoku";
  }
}

TEST_F(SvgPicture, NoRuleIsLeftOut) {
  for (const auto& rule : all_rules()) {
    if (rule->name == "given" || rule->name == "all-of") continue;  // they need no legend
    const std::string xml = drawn(rule->example);
    EXPECT_NE(xml.find(">" + rule->name), std::string::npos) << rule->name;
  }
}

TEST_F(SvgPicture, TextStaysText) {
  Puzzle puzzle;
  puzzle.title = "</title><b>&amp;]]>";
  puzzle.author = "a\x01\xFF\xEF\xBF\xBFz";
  puzzle.rules = "caf\xC3\xA9\r\n<!--" + std::string(200, 'W');
  const std::string xml = svg::draw_page(puzzle);
  expect_has(xml, "<title>&#60;/title&#62;&#60;b&#62;&#38;amp;]]&#62;</title>");
  expect_has(xml, ">by a???z<");
  expect_has(xml, ">caf\xC3\xA9<");
  expect_has(xml, ">&#60;!--W");
  EXPECT_EQ(xml.find(std::string(40, 'W')), std::string::npos);
}

TEST_F(SvgPicture, OverlappingCagesStayApart) {
  const std::string xml = drawn("cage 11 r1c1 r2c1\ncage 11 r1c1 r2c1 r3c1\n");
  expect_has(xml, "M5,5L59,5");
  expect_has(xml, "M8.5,8.5L55.5,8.5");
  const auto labels = places(xml, "11");
  EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), 2U);
  EXPECT_EQ(places(drawn("cage 11 r1c1 r5c5\n"), "11(a)").size(), 2U);
}

TEST_F(SvgPicture, OutsideCluesStayApart) {
  const auto labels = places(drawn("sandwich 20 r1c4 down\nx-sum 20 r1c4 down\nlittle-killer 20 r1c5 down-right\n"
                                   "cycle-killer 20 r1c5 down-right\n"),
                             "20");
  EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), 4U);
}

TEST_F(SvgPicture, MarksLayersAndRulesWithoutAPicture) {
  const std::string xml = drawn(
      "define low(cells) = all(c < 4 for c in cells)\nlow r1c1 r1c2\nanti-king\n"
      "sum 9 r5c5 r5c6 on row-cycle\nnot thermo r9c1-r9c3\nrequire r7c7 > r8c8\nrenban r3c1 r3c9\n");
  for (const char* part : {">Σ9α<", ">on row-cycle", ">define low(cells)", ">anti-king: Cells", ">not thermo r9c1-r9c3",
                           ">require r7c7 &#62; r8c8", ">renban r3c1 r3c9"}) {
    expect_has(xml, part);
  }
  EXPECT_EQ(times(xml, "<circle"), 2) << "two cells are low, and a thermo that does not hold has no bulb";
  EXPECT_EQ(places(drawn("all-of\n  cage 11 r1c1 r1c2\nend\n"), "11").size(), 1U);
}

TEST_F(SvgPicture, AnInventedRuleHasOneLook) {
  const std::string xml = drawn(
      "rules: Prose.\nsize: 6\n"
      "define ascents(n, cells) = count(a < b for a, b in pairs(cells)) == n\nascents 5 r1c1 right\n"
      "define times(n, cells) = product(cells) == n\ntimes 45 r2c2 r2c3 r3c3\n"
      "define rises(cells) = cells[1] < cells[2]\nrises r6c3-r4c3\n"
      "define low(cells) = all(c < 4 for c in cells)\nlow r5c5 r5c6\nlow r3c5 r6c6 r1c6\n");
  EXPECT_THAT(places(xml, "5"), testing::ElementsAre(testing::StartsWith(R"(x="-)")));
  expect_has(xml, R"(d="M-16,32L-4,32")");  // its arrow
  EXPECT_THAT(places(xml, "45"), testing::ElementsAre(R"(x="68" y="78")"));
  EXPECT_EQ(times(xml, "stroke-dasharray"), 1);
  expect_has(xml, R"(d="M160,352L160,288L160,224")");
  EXPECT_EQ(places(xml, "↑").size(), 1U);
  EXPECT_EQ(times(xml, "<circle"), 5);
  for (const char* source : {"define", "r1c1", "r2c2", "r6c3", "r5c5"}) EXPECT_EQ(times(xml, source), 0) << source;
}

TEST_F(SvgPicture, WhatAFigureWouldLoseIsQuoted) {
  const std::string rules = "rules: Prose.\ndefine gap(n, cells) = cells[1] - cells[2] == n\n";
  expect_has(drawn(rules + "gap 2 r1c2 r1c1\n"), ">gap 2 r1c2 r1c1<");
  expect_has(drawn(rules + "require r7c7 > r8c8\n"), ">The rules concern r7c7, r8c8.<");
  EXPECT_EQ(times(drawn("rules: R7C7 beats r8c8.\nrequire r7c7 > r8c8\n"), "concern"), 0);
}

TEST_F(SvgPicture, LabelsAreThePuzzlesOwn) {
  const std::string xml = drawn(
      "rules: Prose.\nunknown A B in 1..9\ndefine gap(n, cells) = max(cells) - min(cells) == n\n"
      "define total(n, cells) = sum(cells) == n\ngap B r1c1 r1c2\ntotal A r3c3 r5c5\n");
  EXPECT_EQ(places(xml, "B★").size(), 1U);
  EXPECT_EQ(places(xml, "A◆(c)").size(), 2U);
}

TEST_F(SvgPicture, ProseHidesTheSource) {
  const std::string puzzle =
      "size: 4\ninclude yin-yang\nunknown mine[cell] in 0..1\ndefine live(c) = c * mine[c]\nsum 3 r1c1 r1c2 on live\n"
      "require thermo([r2c1, r2c2]) != cage(7, [r4c1, r4c2])\nnot require sum(mine) == 0\n";
  const std::string xml = drawn("rules: Prose.\n" + puzzle);
  for (const char* source : {"include", "unknown", "define", "require", "live", "mine"})
    EXPECT_EQ(times(xml, source), 0) << source;
  EXPECT_EQ(places(xml, "Σ3").size(), 1U);
  EXPECT_EQ(places(xml, "7").size(), 1U);
  EXPECT_EQ(times(xml, "<circle"), 1) << "the bulb";
  const std::string bare = drawn(puzzle);
  for (const char* source : {">include yin-yang", ">define live", ">require thermo", ">Σ3α<"}) expect_has(bare, source);
  EXPECT_EQ(times(bare, "shaded"), 0);
}

TEST_F(SvgPicture, TheExamplesNeedNoCoordinates) {
  int examples = 0;
  for (const auto& file : std::filesystem::directory_iterator(SATOKU_SOURCE_DIR "/docs/examples")) {
    if (file.path().extension() != ".sudoku") continue;
    write("path", file.path().string());
    const Finished run = shell(R"sh(satoku render "$(cat path)")sh");
    EXPECT_EQ(run.exit, 0) << file.path();
    EXPECT_THAT(run.out, testing::Not(testing::ContainsRegex("r[1-9]c[1-9]|define|require|include "))) << file.path();
    ++examples;
  }
  EXPECT_GT(examples, 20);
}

TEST_F(SvgPicture, ShadesTheWindows) {
  EXPECT_EQ(times(drawn("windoku"), "fill-opacity"), 36);
  expect_has(drawn("size: 4\nwindoku"), R"(<rect x="128" y="128" width="64")");
}

TEST_F(SvgPicture, SharedPlaces) {
  EXPECT_EQ(places(drawn("thermo r1c1-r1c3\nthermo r1c1-r1c3 on row-cycle\n"), "+α").size(), 2U);
  EXPECT_THAT(places(drawn("cage 11 r2c2 r3c2\nquadruple 1 r1c1 r1c2 r2c1 r2c2\n"), "11"),
              testing::ElementsAre(R"(x="84" y="78")"));
}

TEST_F(SvgPicture, Overlays) {
  const std::string unique = "2341412332141432";
  expect_has(drawn(unique, "--cycle r1c2"), "r1c2 has order 4: columns 2 → 3 → 4 → 1 → 2.");
  expect_has(drawn(unique, "--pointer r1c2"), "r1c2 holds 3, so it points at r3c2, which holds 2.");
  const std::string two = ".2.4.4.221434321";
  for (const char* overlay : {"--overlay candidates", "--overlay difference"}) {
    EXPECT_EQ(places(drawn(two, overlay), "3").size(), 6U) << overlay;
  }
  EXPECT_EQ(places(drawn(two, "--overlay solution"), "3").size(), 4U);
  expect_has(drawn("size: 4\ninclude yin-yang\n", "--overlay solution"), "shaded is 1 here");
  const std::string conflict = drawn("size: 4\ngiven r4c4=2 r1c1=4\ncage 3 r1c1 r1c2\n", "--overlay conflict");
  expect_has(conflict, "cannot all hold: given r1c1=4; cage 3");
  expect_has(conflict, R"(opacity="0.25">2<)");
}

TEST_F(SvgPicture, AFailedRunKeepsTheOldFile) {
  write("in", "2341412332141432");
  write("out", "old");
  for (const char* options : {"--overlay difference", "--overlay conflict"}) {
    EXPECT_EQ(shell(std::string("satoku render in -o out ") + options).exit, 1) << options;
  }
  for (const char* options : {"--overlay all", "--cycle r5c1", "--pointer 3", "--cycle r1c1 --overlay conflict"}) {
    EXPECT_EQ(shell(std::string("satoku render in -o out ") + options).exit, 2) << options;
  }
  EXPECT_EQ(shell("satoku render in -o in").exit, 2);
  EXPECT_EQ(read("out"), "old");
}

}  // namespace
}  // namespace satoku
