// Fog in the Scene and in a link.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "formats/read.hpp"
#include "link_shapes.hpp"
#include "render/link/link.hpp"
#include "render/scene/compose.hpp"
#include "render/svg/page.hpp"

namespace satoku {
namespace {

TEST(FogInAScene, CoversTheUnlitCellsUntilAResultLiftsIt) {
  const Puzzle puzzle = read_puzzle("size: 4\nfog: r1c1-r1c3", "test");
  const auto covered = [&](const scene::Overlay& overlay, bool opaque) {
    return std::ranges::count_if(scene::compose(puzzle, overlay).shapes, [&](const scene::Shape& shape) {
      const auto* box = std::get_if<scene::Box>(&shape.figure);
      return shape.plane == scene::Plane::fog && box != nullptr && box->pen.fill.size() == (opaque ? 7U : 9U);
    });
  };
  EXPECT_EQ(covered({}, false), 13);
  EXPECT_EQ(covered({}, true), 0);
  EXPECT_EQ(covered({.veil = scene::Veil::thick}, true), 13);
  EXPECT_EQ(covered({.candidates = CandidateRows(4, CandidateRows::value_type(4))}, false), 0);
}

TEST(FogInALink, IsSudokuPadsOwnAndReadsBack) {
  for (const std::string board : {"size: 4\n", "size: 4\nholes: r4c4\n", "size: 10\n"}) {
    for (const char* fog : {"fog:", "fog: r1c2", "fog: r1c2\nreveal: none", "fog: r1c2\nreveal: r1c2 r2c2 -> r3c1"}) {
      const Puzzle puzzle = read_puzzle(board + fog, "test");
      const std::string url = make_link(puzzle, {}).url;
      const nlohmann::json data = link_data(url);
      EXPECT_EQ(data.at("foglight").size(), puzzle.shown.fog->lit.size()) << data;
      EXPECT_EQ(data.contains("triggereffect"), puzzle.shown.fog->reveals.has_value()) << data;
      EXPECT_THAT(data.dump(), testing::Not(testing::HasSubstr("#708090"))) << "the picture's fog would never clear";
      EXPECT_EQ(read_puzzle(url, "link").shown.fog, puzzle.shown.fog) << data;
    }
  }
  EXPECT_EQ(link_data(make_link(read_puzzle("digits: 0..8\nfog: r1c2\nreveal: r1c2 r2c2 -> r3c1", "test"), {}).url)
                .at("triggereffect")
                .dump(),
            R"([{"effect":{"cells":"r3c1","type":"foglight"},"trigger":{"cell":"r1c2r2c2","type":"cellvalue"}}])");
}

// With r1c1 and r1c2 lit. In each pair the clues differ only where the fog is.
const std::vector<std::pair<std::string, std::string>> lookalikes = {
    {"given r4c4=3", "given r3c3=2"},
    {"given r4c4=3|4", ""},
    {"cage 7 r3c3 r3c4\ncage 6 r3c3 r4c3", ""},
    {"thermo r1c2 r2c2 r3c2", "thermo r1c2 r2c2 r2c3 r3c4"},
    {"thermo r2c1 r1c1 r1c2 r2c2", "thermo r3c2 r2c2 r1c2 r1c1 r2c1"},
    {"renban r1c2 r2c2 r4c4", "renban r1c2 r2c2 r2c3"},
    {"cage 6 r1c2 r2c2", "cage 6 r1c2 r2c2 r2c3"},
    {"cage 7 r2c2 r3c2\ncage 6 r1c2 r2c2", "cage 6 r1c2 r2c2"},
    {"quadruple 1 2 r1c2 r1c3 r2c2 r2c3", "quadruple 3 4 r1c2 r1c3 r2c2 r2c3"},
    {"black-dot 3 r4c1 r4c2", ""},
    {"any-of\nrequire r4c4 > 2\nrequire r3c3 > 2\nend", ""},
    {"unknown s[cell] in 1..4\ndefine less(a, b) = a < b\nless s[r3c3] s[r4c4]",
     "unknown s[cell] in 1..4\ndefine less(a, b) = a < b\nless s[r3c2] s[r4c4]"},
    {"unknown e[edge] in 0..1\nsum 1 e[r3c3,r3c4] e[r4c3,r4c4]",
     "unknown e[edge] in 0..1\nsum 1 e[r3c2,r3c3] e[r4c3,r4c4]"},
    {"define low(c) = c < r3c3\nlow r1c1", "define low(c) = c < r4c4\nlow r1c1"},
    {"any-of\nodd r1c1\nblack-dot 3 r4c1 r4c2\nend", "any-of\nodd r1c1\nblack-dot 4 r3c1 r3c2\nend"},
    {"require r4c4 > 2", "require r3c3 < 2"},
    {"include doublers\ngiven doubler[r4c4]=1", "include doublers"},
    {"rules: Some are low.\nrequire r4c4 < 3", "rules: Some are low.\nrequire r3c3 < 3"},
    {"unknown rat is path from r1c1 to r4c4", "unknown rat is path from r1c1 to r3c2"},
    {"define w = [[r4c1, r4c2]]\nrequire all(a < b for a, b in w)\ndraw w as wall",
     "define w = [[r3c1, r3c2]]\nrequire all(a < b for a, b in w)\ndraw w as wall"},
};

Puzzle foggy(const std::string& clues, const std::string& lit = "r1c1 r1c2") {
  return read_puzzle("size: 4\nfog: " + lit + "\n" + clues, "test");
}

std::string players_picture(const Puzzle& puzzle) {
  return svg::draw_page(scene::compose(puzzle, {.veil = scene::Veil::thick}));
}

std::string rule_text_of(const Puzzle& puzzle) {
  const nlohmann::json data = link_data(make_link(puzzle, {}).url);
  return data.contains("ruleset") ? data["ruleset"] : data["metadata"]["rules"];
}

TEST(FogInAPicture, LeavesNoTraceOfWhatItHides) {
  for (const auto& [one, other] : lookalikes) {
    EXPECT_EQ(players_picture(foggy(one)), players_picture(foggy(other))) << one;
    EXPECT_NE(players_picture(foggy(one, "r1c1-r1c4 r2c1-r2c4 r3c1-r3c4 r4c1-r4c4")),
              players_picture(foggy(other, "r1c1-r1c4 r2c1-r2c4 r3c1-r3c4 r4c1-r4c4")))
        << one;
  }
}

TEST(FogInAPicture, HidesTheTotalOfAPartlyLitCage) {
  const std::string rule = "define tot(n, cells) = sum(cells) == n\ndraw tot as cage says \"They sum to {}.\"\n";
  EXPECT_EQ(players_picture(foggy(rule + "tot 5 r1c1 r2c1", "r2c1")),
            players_picture(foggy(rule + "tot 6 r1c1 r2c1", "r2c1")));
  EXPECT_THAT(rule_text_of(foggy(rule + "tot 5 r3c1 r4c1")), testing::HasSubstr("marked N: They sum to N."));
}

TEST(FogInAPicture, ShowsWhatIsLit) {
  for (const char* clue : {"given r1c1=3", "thermo r1c2 r2c2", "x r1c2 r2c2", "cage 5 r1c2 r2c2", "odd r1c1",
                           "sandwich 5 r4c1 right", "diagonal-down"}) {
    const Puzzle puzzle = foggy(clue);
    const auto shapes = scene::compose(puzzle, {.veil = scene::Veil::thick}).shapes;
    const auto all = scene::compose(puzzle).shapes;
    const auto is_of_clue = [](const scene::Shape& shape) { return shape.exhibit.has_value(); };
    EXPECT_EQ(std::ranges::count_if(shapes, is_of_clue), std::ranges::count_if(all, is_of_clue)) << clue;
  }
}

TEST(FogInALink, KeepsHiddenCellsOutOfTheRuleText) {
  for (const auto& pair : lookalikes)
    EXPECT_THAT(rule_text_of(foggy(pair.first)), testing::Not(testing::ContainsRegex("r[2-4]c|3 times"))) << pair.first;
}

TEST(FogInALink, GivesAHiddenNumberALetterEvenWhereAWordWouldDo) {
  EXPECT_THAT(rule_text_of(foggy("black-dot 2 r4c1 r4c2")), testing::HasSubstr("one is N times the other"));
  EXPECT_THAT(rule_text_of(foggy("black-dot r4c1 r4c2")), testing::HasSubstr("one is double the other"));
}

TEST(FogInALink, QuotesAWholeUnknownByItsName) {
  EXPECT_THAT(rule_text_of(foggy("unknown s[cell] in 0..1\nsum 4 s")), testing::HasSubstr("\nsum 4 s\n"));
}

TEST(FogInALink, HasAClueInWordsBeneathIt) {
  const nlohmann::json data = link_data(make_link(foggy("not odd r4c3"), {}).url);
  std::string words;
  for (const nlohmann::json& text : data.at("overlays")) {
    EXPECT_EQ(cell_at({text["center"][1], text["center"][0]}), (Cell{4, 3}));
    words += text["text"].get<std::string>() + ' ';
  }
  EXPECT_EQ(words, "not (odd r4c3) ");
  EXPECT_THROW(make_link(foggy("require r4c4 > 1" + std::string(300, '\t') + "or r4c4 > 2"), {}), InputError);
}

TEST(FogInALink, CoversEveryShapeOfAClue) {
  const Puzzle puzzle = foggy(
      "cage 7 r3c3 r3c4\ncage 6 r3c3 r4c3\ndefine gap(a, b) = a != b\ndraw gap as wall\ngap r4c1 r4c2\n"
      "arrow r2c1 r2c2 r2c3\nminimum r4c4\nclone r1c3 / r3c1");
  const nlohmann::json data = link_data(make_link(puzzle, {}).url);
  EXPECT_THAT(missing_shapes(scene::compose(puzzle), data), testing::IsEmpty());
  for (const char* key : {"lines", "overlays", "underlays"}) {
    for (const nlohmann::json& shape : data.at(key)) {
      EXPECT_THAT(shape.value("target", "overlay"),
                  testing::AnyOf("underlay", "arrows", "cages", "overlay", "cell-givens"));
    }
  }
}

TEST(FogInALink, LetsNoHiddenClueChangeWhatIsLit) {
  const nlohmann::json data = link_data(
      make_link(foggy("cage 7 r1c3 r1c4\ncage 5 r1c2 r1c3\ndefine gap(a, b) = a != b\ndraw gap as wall\ngap r2c1 r2c2"),
                {})
          .url);
  const auto lit_cage = std::ranges::find_if(data["cages"], [](const auto& cage) { return cage.contains("outlineC"); });
  EXPECT_EQ(lit_cage->at("cells").dump(), "[[0,1],[0,2]]");  // at the usual inset
  EXPECT_EQ(data["lines"].back()["wayPoints"].dump(), "[[1.06,1],[1.94,1]]");
  EXPECT_THAT(players_picture(foggy("cage 7 r1c1 r2c1\ncage 5 r1c1 r1c2", "r1c1")), testing::HasSubstr(">5<"));
}

TEST(FogInALink, ThatNeverClearsHasATriggerThatAddsNoLight) {
  EXPECT_EQ(link_data(make_link(foggy("reveal: none"), {}).url).at("triggereffect").dump(),
            R"([{"effect":{"cells":"r1c1r1c2","type":"foglight"},"trigger":{"cell":"r1c1","type":"cellvalue"}}])");
}

TEST(FogInALink, LiesOnNoHoleWhereAnOutsideClueMayStand) {
  const Puzzle puzzle = read_puzzle("size: 2\ngrids: r1c1 r2c2\nfog:\nx-sum 3 r3c2 right", "test");
  EXPECT_EQ(link_data(make_link(puzzle, {}).url).at("foglight").dump(), "[[0,2],[2,0]]");
}

TEST(FogInALink, CannotWaitForAnEmptyCell) {
  const Puzzle puzzle = read_puzzle("size: 2\nempty: allowed\nfog:\nreveal: r1c2 -> r2c2", "test");
  EXPECT_THROW(make_link(puzzle, {.grid = {{1, 0}, {2, 1}}}), InputError);
  EXPECT_NO_THROW(make_link(puzzle, {.grid = {{0, 2}, {2, 1}}}));
}

}  // namespace
}  // namespace satoku
