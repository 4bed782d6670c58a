// render as a setter meets it: the examples, the overlays and the exit codes.
#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "process.hpp"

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

TEST_F(SvgPicture, FogIsThinThickOrLifted) {
  const std::string puzzle = "size: 4\nfog: r1c1\n";
  const std::string thick = R"(height="64" fill="#afafaf")";
  expect_has(drawn(puzzle), "#708090");
  EXPECT_THAT(drawn(puzzle), testing::Not(testing::HasSubstr(thick)));
  expect_has(drawn(puzzle, "--overlay fog"), thick);
  EXPECT_THAT(drawn(puzzle, "--overlay solution"), testing::Not(testing::HasSubstr("#708090")));
  EXPECT_EQ(shell("satoku render 'size: 4' --overlay fog").exit, 2);
}

TEST_F(SvgPicture, ThePlayerIsToldWhatToShade) {
  for (const char* overlay : {"", "--overlay solution"}) {
    const std::string picture = drawn("size: 4\ninclude snake", overlay);
    expect_has(picture, "Shade a snake");
    EXPECT_EQ(picture.find("Shade a snake"), picture.rfind("Shade a snake"));
  }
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
  expect_has(conflict, R"(fill-opacity="0.25">2<)");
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
