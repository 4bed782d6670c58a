// satoku convert --to sudokupad: a link must mean what the puzzle did.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <string>
#include <utility>
#include <vector>

#include "formats/lz_string.hpp"
#include "process.hpp"

namespace satoku {
namespace {

using testing::HasSubstr;

class ExportedLink : public ShellTest {
 protected:
  // What the link of this puzzle holds.
  std::string link_data(const std::string& puzzle) const {
    write("puzzle", puzzle);
    std::string link = shell("satoku convert puzzle --to sudokupad").out;
    const std::string start = "https://sudokupad.app/fpuzzles";
    EXPECT_THAT(link, testing::StartsWith(start));
    boost::replace_all(link, "%2B", "+");
    boost::replace_all(link, "%2F", "/");
    return decompress(link.substr(start.size(), link.find_first_of("%\n") - start.size()));
  }
};

TEST_F(ExportedLink, HoldsOnlyAUniqueSolution) {
  EXPECT_THAT(link_data("1234341221434..."), HasSubstr(R"("solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1])"));
  EXPECT_THAT(link_data("size: 4"), testing::Not(HasSubstr(R"("solution")")));
  EXPECT_THAT(shell("satoku convert puzzle --to sudokupad").err, HasSubstr("has several"));
}

TEST_F(ExportedLink, DrawsAndDescribesTheFoundingRules) {
  const std::string data =
      link_data("size: 4\ncycle-killer 5 r1c3 down-right\ncycle-shaded r2c2\npsycho-look-and-say 03 r1c1 r2c1\n");
  for (const std::string part : {R"("cells":["R0C2"])", "5↘", R"("rectangle")", R"("value":"03")", "(pink cages)",
                                 "row-cycle: ", "psycho: ", "- cycle-killer 5 r1c3 down-right"}) {
    EXPECT_THAT(data, HasSubstr(part));
  }
  EXPECT_THAT(shell("satoku convert puzzle --to sudokupad").err,
              HasSubstr("cycle-killer, cycle-shaded, psycho-look-and-say"));
}

TEST_F(ExportedLink, UsesNoKeyThatMeansSomethingElse) {
  for (const auto& [clues, key] : std::vector<std::pair<std::string, std::string>>{
           {"anti-consecutive\nblack-dot r1c1 r1c2", "nonconsecutive"},
           {"all-kropki-given\nblack-dot 3 r1c1 r1c2", "negative"},
           {"thermo r1c1 r1c2 on row-cycle", "thermometer"},
           {"not thermo r1c1 r1c2", "thermometer"},
           {"cage 3|4 r1c1 r1c2", "killercage"},
           {"little-killer 5|6 r1c2 down-right", "littlekillersum"},
       }) {
    const std::string data = link_data("size: 4\n" + clues);
    EXPECT_THAT(data, testing::Not(HasSubstr('"' + key + '"')));
    EXPECT_THAT(data, HasSubstr("- " + clues.substr(0, clues.find('\n'))));
  }
}

TEST_F(ExportedLink, AnInventedRuleHasOneLook) {
  const std::string data = link_data(
      "rules: Prose.\nsize: 6\n"
      "define ascents(n, cells) = count(a < b for a, b in pairs(cells)) == n\nascents 5 r1c1 right\n"
      "define times(n, cells) = product(cells) == n\ntimes 45 r2c2 r2c3 r3c3\n"
      "define rises(cells) = cells[1] < cells[2]\nrises r6c3-r4c3\n"
      "define low(cells) = all(c < 4 for c in cells)\nlow r5c5 r5c6\nlow r3c5 r6c6 r1c6\n");
  for (const std::string part : {R"("value":"5→")", R"("cage":[{"cells":["R2C2","R2C3","R3C3"])", R"("value":"45")",
                                 R"("line":[{"lines":[["R6C3","R5C3","R4C3"]])", R"("value":"↑")",
                                 R"("cells":["R5C5"])", R"("cells":["R5C6"])", "ascents (teal clues outside the grid)",
                                 "times (orange cages)", "rises (purple lines)", "low (navy circles)"}) {
    EXPECT_THAT(data, HasSubstr(part));
  }
  EXPECT_THAT(data, testing::Not(testing::ContainsRegex("define|r[1-6]c[1-6]")));
}

TEST_F(ExportedLink, SpellsOutCagesThatRunTogether) {
  const std::string data = link_data(
      "rules: Prose.\nsize: 4\ndefine times(n, cells) = product(cells) == n\n"
      "times 2 r1c1 r1c2\ntimes 6 r1c2 r1c3\ntimes 4 r4c1 r4c2\n");
  EXPECT_THAT(data, HasSubstr(R"(times (teal cages)\n- times 2 r1c1 r1c2\n- times 6 r1c2 r1c3")"));
}

TEST_F(ExportedLink, ProseHidesTheSource) {
  const std::string puzzle =
      "size: 4\ninclude yin-yang\ndefine twice(c) = 2 * c\nrequire thermo([r2c1, r2c2]) != cage(7, [r4c1, r4c2])\n";
  const std::string data = link_data(puzzle + "rules: Prose.\n");
  EXPECT_THAT(data, testing::Not(testing::ContainsRegex("include|define|require|shaded|thermometer|killercage")));
  EXPECT_THAT(data, HasSubstr(R"("lines":[["R2C1","R2C2"]])"));
  EXPECT_THAT(data, HasSubstr(R"("value":"7")"));
  EXPECT_THAT(shell("satoku convert puzzle --to sudokupad").err,
              HasSubstr("include yin-yang, include shading, require on line 4"));

  const std::string bare = link_data(puzzle);
  for (const char* source : {"include yin-yang", "define twice", "require thermo"})
    EXPECT_THAT(bare, HasSubstr(source));
  EXPECT_THAT(bare, testing::Not(HasSubstr("shaded")));
}

class ConvertLink : public ShellTest, public testing::WithParamInterface<const char*> {};

TEST_P(ConvertLink, ReadsBackToTheSameCount) {
  write("puzzle", fmt::format("size: 4\n{}\n", GetParam()));
  const Finished again = shell("satoku convert puzzle --to sudokupad -o link && satoku count link");
  EXPECT_EQ(again.exit, 0) << again.err;
  EXPECT_THAT(again.err, testing::Not(HasSubstr("only drawings or rule text")));
  const std::string count = shell("satoku count puzzle").out;  // that of the link may go on: ", but the rule text ..."
  EXPECT_EQ(again.out.substr(0, again.out.find_first_of(",\n")) + '\n', count);
}

INSTANTIATE_TEST_SUITE_P(
    OrdinaryRules, ConvertLink,
    testing::Values("given r1c1=1 r2c3=2|3\nodd r4c4\neven r4c1", "minimum r1c1 r1c2\nmaximum r3c3",
                    "cage 6 r1c2 r2c3\ndistinct r1c1 r3c3", "distinct r2c2 r2c3 r3c2 r3c3\ndiagonal-up", "anti-knight",
                    "disjoint-sets\ndiagonal-down", "clone r1c1 r1c2 / r3c3 r4c3", "quadruple 1 1 r2c2 r2c3 r3c2 r3c3",
                    "white-dot 2 r1c1 r1c2\nblack-dot 3 r3c3 r4c3", "x r1c1 r1c2",
                    "v r1c1 r1c2\nv r1c3 r1c4\nv r2c1 r2c2\nv r2c3 r2c4", "all-xv-given", "arrow r1c1 r2c2 r3c3",
                    "pill-arrow r1c2 r1c1 / r2c1 r2c2 r2c3 r2c4 r3c4",
                    "little-killer 5 r4c2 up-right\nsandwich 0 r1c4 left", "x-sum 6 r4c1 up\nskyscraper 2 r2c1 right",
                    "thermo r1c1-r1c3\npalindrome r2c2 r3c2 r4c3", "between r1c1-r1c3\nwhisper r3c1-r3c3",
                    "whisper 3 r1c1 r1c2\nrenban r2c2 r3c2 r3c3", "nabner r1c1 r1c2\nmodular r3c1-r3c3",
                    "region-sum r1c1-r1c3\nzipper r3c1-r3c3", "double-arrow r1c1-r1c4",
                    "row-indexer r1c1\ncolumn-indexer r2c3", "boxes: none\ngiven r1c1=1 r1c2=2",
                    "boxes:\n1 1 1 2\n1 2 2 2\n3 3 3 4\n3 4 4 4"));

}  // namespace
}  // namespace satoku
