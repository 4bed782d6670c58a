// A link must show every shape of the Scene, be playable, and read back as the puzzle it was.
#include "render/link/link.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "formats/read.hpp"
#include "formats/sudoku/write.hpp"
#include "link_shapes.hpp"
#include "render/scene/compose.hpp"
#include "rules/registry.hpp"

namespace satoku {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* fpuzzles = "https://sudokupad.app/fpuzzles";
constexpr const char* scl = "https://sudokupad.app/scl";

std::string url_of(const std::string& text) { return make_link(read_puzzle(text, "test"), {}).url; }
json data_of(const std::string& text) { return link_data(url_of(text)); }

std::string rules_of(const json& data) {
  return data.contains("ruleset") ? data["ruleset"] : data["metadata"]["rules"];
}

void expect_all_shown(const Puzzle& puzzle) {
  const scene::Scene scene = scene::compose(puzzle);
  const json data = link_data(make_link(puzzle, {}).url);
  EXPECT_THAT(missing_shapes(scene, data), testing::IsEmpty()) << data;
  EXPECT_THAT(rules_of(data), HasSubstr(scene.prose));
  for (const scene::LegendEntry& entry : scene.legend) {
    EXPECT_THAT(rules_of(data), HasSubstr(entry.name));
    EXPECT_THAT(rules_of(data), HasSubstr(entry.text));
  }
}

// Each needs SudokuPad's own format.
const std::vector<std::string> awkward = {
    "arrow r6c1 r6c3 r6c5\nthermo r1c1-r1c3",
    "sandwich 5 r1c1 right\nx-sum 12 r1c1 right",
    "little-killer 12 r1c2 down-left\nlittle-killer 30 r1c4 down-right",
    "little-killer 30 r1c4 down-right\nsandwich 5 r1c3 down",
    "clone r1c1 r1c2 / r5c4 r5c5\nclone r8c1 r8c2 / r3c7 r3c8",
    "pill-arrow r1c2 r1c1 / r2c1 r2c2 r2c3",
    "cage 10 r1c1 r1c2 r5c5",
    "cage 10 r1c1 r1c2\ncage 12 r1c2 r1c3\ncage 20 r1c2 r2c2 r2c3",
    "cage 10 r1c1 r1c2\ngiven r1c1=2|3",
    "thermo r1c1-r1c4\nrenban r1c1-r1c4",
    "white-dot r1c1 r1c2\nx r1c1 r1c2",
    "white-dot r1c1 r2c2",
    "black-dot r1c1 r1c3",
    "quadruple 1 2 r1c1 r1c2 r1c3 r1c4",
    "given r1c1=1 r1c1=2",
    "cycle-killer 8 r1c8 down-right\ncycle-shaded r2c2\npsycho-look-and-say 03 r1c1 r2c1",
    "size: 4x6\nthermo r1c1-r1c3\ngiven r4c6=6",
    "digits: 0..8\ngiven r1c1=0\ncage 3 r2c1 r2c2",
    "size: 4\ndigits: 8..12\ngiven r1c1=12",
    "houses: none\nboxes: none\ngiven r1c1=1 r1c2=1\nanti-knight",
    "size: 4\nholes: r1c1 r2c3\ngiven r1c2=1\nsandwich 0 r2c1 right",
    "size: 4\ngrids: r1c1 r3c3\nx-sum 6 r3c3 right\nlittle-killer 5 r6c5 up-right\ndiagonal-up",
    "size: 4\nempty: allowed\ncage 3 r1c1 r1c2",
};

TEST(Link, ShowsTheExampleOfEveryRule) {
  for (const auto& rule : all_rules()) {
    for (const std::string board : {"", "houses: none\n"}) {
      SCOPED_TRACE(board + rule->example);
      expect_all_shown(read_puzzle(board + "size: 9\n" + rule->example, "test"));
    }
  }
}

TEST(Link, ShowsTheExamplesOfTheManual) {
  int examples = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SATOKU_SOURCE_DIR "/docs/examples")) {
    if (entry.path().extension() != ".sudoku") continue;
    SCOPED_TRACE(entry.path());
    std::ifstream file(entry.path());
    const std::string text(std::istreambuf_iterator<char>(file), {});
    expect_all_shown(read_puzzle(text, entry.path(), {.files = disk_reader()}));
    ++examples;
  }
  EXPECT_GT(examples, 20);
}

TEST(Link, ShowsAndReadsBackWhatFPuzzlesCannotSay) {
  for (const std::string& text : awkward) {
    SCOPED_TRACE(text);
    const Puzzle puzzle = read_puzzle(text, "test");
    expect_all_shown(puzzle);
    const PlayableLink link = make_link(puzzle, {});
    EXPECT_THAT(link.url, StartsWith(scl));
    EXPECT_THAT(link.described, testing::IsEmpty());
    const Puzzle again = read_puzzle(link.url, "link");
    EXPECT_TRUE(same_statements(again, puzzle));
    EXPECT_THAT(again.open.parts, testing::IsEmpty());
  }
}

TEST(Link, GivesEachGridItsHousesAndLeavesHolesOutOfTheSolution) {
  const Puzzle puzzle = read_puzzle("size: 2\ngrids: r1c1 r2c2\nholes: r3c3", "test");
  const json data = link_data(make_link(puzzle, {.grid = {{1, 2, 0}, {2, 1, 2}, {0, 2, 0}}}).url);
  EXPECT_EQ(data["metadata"]["solution"], "12.212.2.");
  EXPECT_EQ(data["metadata"]["norowcol"], true);
  EXPECT_EQ(std::ranges::count_if(data["cages"], [](const json& cage) { return cage.value("type", "") == "rowcol"; }),
            8);
}

TEST(Link, KeepsToFPuzzlesWhereThatShowsAll) {
  for (const std::string text :
       {"double-arrow r1c1-r1c4\nwhisper 3 r2c1-r2c3", "x-sum 12 r1c1 right", "cycle-shaded r2c2\nlockout r1c1-r1c4",
        "distinct r1c1 r1c2\ngiven r5c5=1|2", "define times(n, cells) = product(cells) == n\ntimes 6 r1c1 r1c2",
        "define rises(cells) = cells[1] < cells[2]\nrises r6c3-r4c3"}) {
    SCOPED_TRACE(text);
    EXPECT_THAT(url_of(text), StartsWith(fpuzzles));
    expect_all_shown(read_puzzle(text, "test"));
  }
}

TEST(Link, TheSearchForShapesCanFail) {
  for (const std::string board : {"", "digits: 0..8\n"}) {
    const Puzzle puzzle = read_puzzle(board + "thermo r1c1-r1c3\nrenban r2c1-r2c3\ncage 9 r3c1 r3c2", "test");
    for (const char* other : {"thermo r1c3-r1c1\nrenban r2c1-r2c3\ncage 9 r3c1 r3c2",
                              "thermo r1c1-r1c3\nwhisper r2c1-r2c3\ncage 9 r3c1 r3c2",
                              "thermo r1c1-r1c3\nrenban r2c1-r2c3\ncage 8 r3c1 r3c2",
                              "thermo r1c1-r1c3\nrenban r2c1-r2c3\ncage 9 r3c1 r4c1"})
      EXPECT_THAT(missing_shapes(scene::compose(puzzle), data_of(board + other)), Not(testing::IsEmpty())) << other;
  }
}

TEST(Link, NamesDrawingsAsTheUserScriptDoes) {
  EXPECT_EQ(data_of("row-indexer r1c1")["cage"][0]["fromConstraint"], "Row Indexer");
  EXPECT_EQ(data_of("double-arrow r1c1-r1c4")["circle"][1]["fromConstraint"], "Double Arrow");
}

TEST(Link, UsesNoKeyThatMeansSomethingElse) {
  for (const auto& [clues, key] : std::vector<std::pair<std::string, std::string>>{
           {"anti-consecutive\nblack-dot r1c1 r1c2", "nonconsecutive"},
           {"all-kropki-given\nblack-dot 3 r1c1 r1c2", "negative"},
           {"thermo r1c1 r1c2 on row-cycle", "thermometer"},
           {"not thermo r1c1 r1c2", "thermometer"},
           {"rules: Prose.\nrequire not thermo([r1c1, r1c2])", "thermometer"},
           {"cage 3|4 r1c1 r1c2", "killercage"},
           {"little-killer 5|6 r1c2 down-right", "littlekillersum"},
       }) {
    EXPECT_FALSE(data_of("size: 4\n" + clues).contains(key)) << clues;
  }
}

TEST(Link, GivesAwayNoSourceThatProseHides) {
  const Puzzle puzzle = read_puzzle(
      "rules: Prose.\nsize: 4x6\ninclude yin-yang\ndefine twice(c) = 2 * c\nrequire twice(r1c1) == r1c2\nodd r4c4",
      "test");
  const PlayableLink link = make_link(puzzle, {});
  EXPECT_THAT(link_data(link.url).dump(), Not(testing::ContainsRegex("include|define|require|twice|shaded")));
  EXPECT_THAT(link.described, testing::IsSupersetOf({"include yin-yang", "require on line 5"}));
  const Puzzle again = read_puzzle(link.url, "link");
  EXPECT_EQ(again.clues.size(), 1);
  EXPECT_TRUE(is_open(again) && !may_be_settled(again));
}

TEST(Link, CarriedTextReadsNoFile) {
  const json data{{"cells", json::array()},
                  {"satoku", {{"puzzle", "include \"" SATOKU_SOURCE_DIR "/tests/cli/small.sudoku\""}}}};
  EXPECT_THROW(read_puzzle(data.dump(), "link", {.files = disk_reader()}), InputError);
}

TEST(Link, KeepsTheRuleTextFromBeingReadAsHtml) {
  EXPECT_EQ(data_of("rules: a<b &amp; c\nsize: 4")["metadata"]["rules"].get<std::string>().find("a<b &amp; c"), 0);
}

TEST(Link, SpellsOtherDigitsAsLetters) {
  const Puzzle puzzle = read_puzzle("size: 2x3\ndigits: 9..11\nboxes: none\ngiven r1c2=10", "test");
  const json data = link_data(make_link(puzzle, {.grid = {{9, 10, 11}, {10, 11, 9}}}).url);
  EXPECT_EQ(data["metadata"]["solution"], "9abab9");
  EXPECT_EQ(data["cells"][0][1]["value"], "a");
  EXPECT_THAT(rules_of(data), HasSubstr("Enter 10 as A, 11 as B."));
}

TEST(Link, HasOneCharacterForEachDigitOfALargeGrid) {
  const Puzzle puzzle = read_puzzle("size: 12\ngiven r1c1=12", "test");
  const std::string url = make_link(puzzle, {.grid = std::vector(12, Domain::range(1, 12).values())}).url;
  EXPECT_THAT(link_data(url)["metadata"]["solution"].get<std::string>(), StartsWith("123456789abc123"));
  EXPECT_EQ(link_data(url)["cells"][0][0]["value"], "c");
  EXPECT_THAT(url, testing::EndsWith("?setting-toolletter=1"));
  EXPECT_TRUE(same_statements(read_puzzle(url, "link"), puzzle));
  EXPECT_THAT(url_of("digits: 0..8"), Not(HasSubstr("?")));
  EXPECT_THAT(rules_of(data_of("size: 4\ndigits: 1..36")), HasSubstr("35 as Z, 36 as 0."));
  EXPECT_THROW(url_of("size: 4\ndigits: 1..37"), InputError);
}

TEST(Link, HasASavedGameOfItsOwn) {
  const auto id = [](const std::string& clues) { return data_of("size: 4x6\n" + clues).at("id").get<std::string>(); };
  EXPECT_EQ(id("odd r1c1"), id("# the same\n\nodd  r1c1"));
  EXPECT_NE(id("odd r1c1"), id("odd r1c2"));
  EXPECT_NE(id("odd r1c1"), id("odd r1c1\nfog: r1c1"));
  EXPECT_NE(id("require r1c1 > 1"), id("require r1c1 > 2"));
}

TEST(Link, LeavesAGivenEmptyCellEmpty) {
  const Puzzle puzzle = read_puzzle("size: 2\nempty: allowed\ngiven r1c1=1 r1c2=0", "test");
  const json data = link_data(make_link(puzzle, {.grid = {{1, 0}, {2, 1}}}).url);
  EXPECT_EQ(data["cells"][0].dump(), R"([{"value":"1"},{}])");
  EXPECT_EQ(data["metadata"]["solution"], "1.21");
  EXPECT_EQ(data["overlays"].back()["text"], "×");
  EXPECT_THAT(rules_of(data), HasSubstr("cross stays empty"));
}

TEST(Link, TakesAnyEntryInACellWithTwoDigits) {
  const auto solution_of = [](const std::string& text, const ValueRows& second) {
    const Puzzle puzzle = read_puzzle("size: 2\ndigits: 0..2\n" + text, "test");
    const SolutionView view{.grid = {{0, 1}, {1, 0}}, .unknowns = {{.rows = second}}};
    return link_data(make_link(puzzle, view).url)["metadata"]["solution"];
  };
  EXPECT_EQ(solution_of("include schrodinger", {{2, 1}, {1, 2}}), "?11?");
  EXPECT_EQ(solution_of("unknown also[cell] in -1..2", {{-1, 2}, {2, -1}}), "0??0");
  EXPECT_EQ(solution_of("unknown also[cell] in 0..2", {{0, 2}, {2, 0}}), "0??0");
  EXPECT_EQ(solution_of("unknown also[cell] in 0..2", {{2, 0}, {0, 2}}), "?11?");
  EXPECT_EQ(solution_of("unknown twin[cell] in 0..2", {{1, 0}, {0, 1}}), "0110");
}

TEST(Link, ChecksConflictsInTheHousesThatThereAre) {
  const auto unique_cages = [](const json& data) {
    return std::ranges::count_if(data["cages"], [](const json& cage) { return cage["unique"].get<bool>(); });
  };
  const json shifted = data_of("size: 4\ndigits: 0..3\ndiagonal-up\ncage 3 r1c1 r1c2\nsum 4 r3c3 r4c4");
  EXPECT_EQ(shifted["metadata"]["norowcol"], true);
  EXPECT_THAT(shifted["regions"], testing::IsEmpty());  // SudokuPad would expect 1 to 4 in each
  EXPECT_EQ(unique_cages(shifted), 12 + 2);

  const json free = data_of("size: 4\nhouses: none\nanti-king");
  EXPECT_EQ(free["metadata"]["norowcol"], true);
  EXPECT_EQ(free["metadata"]["antiking"], true);
  EXPECT_EQ(free["metadata"]["antiknight"], false);
  EXPECT_EQ(unique_cages(free), 0);

  const json usual = data_of(awkward.front());
  EXPECT_FALSE(usual["metadata"].contains("norowcol"));
  EXPECT_EQ(usual["regions"].size(), 9);
}

}  // namespace
}  // namespace satoku
