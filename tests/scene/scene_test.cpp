// What a player is shown: where shapes stand, and what the legend says.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "render/scene/compose.hpp"
#include "render/scene/measure.hpp"
#include "render/svg/page.hpp"
#include "rules/registry.hpp"

namespace satoku::scene {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Picture {
 public:
  explicit Picture(const std::string& text, const Overlay& overlay = {})
      : puzzle_(read_puzzle(text, "test.sudoku")), scene_(compose(puzzle_, overlay)) {}

  const Scene& scene() const { return scene_; }

  template <class Figure>
  std::vector<Figure> all(std::optional<Plane> plane = {}) const {
    std::vector<Figure> found;
    for (const Shape& shape : scene_.shapes) {
      const auto* figure = std::get_if<Figure>(&shape.figure);
      if (figure != nullptr && (plane ? shape.plane == plane : shape.plane != Plane::grid)) found.push_back(*figure);
    }
    return found;
  }

  std::set<std::pair<double, double>> places_of(const std::string& words) const {
    std::set<std::pair<double, double>> places;
    for (const Text& text : all<Text>()) {
      if (text.text == words) places.emplace(text.at.x, text.at.y);
    }
    return places;
  }

  std::ptrdiff_t circles() const { return std::ranges::count(all<Box>(), true, &Box::rounded); }

  std::string legend() const {
    std::string text;
    for (const LegendEntry& entry : scene_.legend) text += entry.name + ": " + entry.text + "\n";
    return text;
  }

 private:
  Puzzle puzzle_;
  Scene scene_;
};

TEST(SceneWording, EveryRuleHasALookAndPlainWords) {
  for (const auto& rule : all_rules()) {
    ASSERT_TRUE(rule->look.form) << rule->name;
    const Picture picture("rules: Prose.\n" + rule->example);
    EXPECT_THAT(picture.legend(), HasSubstr(".\n")) << rule->name;
    EXPECT_THAT(picture.legend(), Not(ContainsRegex("[A-Z]{3}|\\{[0-9]?\\}|not drawn|[Dd]igits may repeat")))
        << rule->name;
    const bool has_shapes =
        std::ranges::any_of(picture.scene().shapes, [](const Shape& shape) { return shape.exhibit.has_value(); });
    EXPECT_EQ(has_shapes, rule->look.form != Form::words || rule->look.as_parts) << rule->name;
  }
}

TEST(SceneWording, FitsTheNumbersOfTheClue) {
  const std::string dots = Picture("black-dot r1c1 r1c2\nblack-dot 3 r2c1 r2c2\n").legend();
  EXPECT_THAT(dots, ContainsRegex("one is double the other.\n[^\n]*marked 3[^\n]*one is 3 times the other"));
  EXPECT_THAT(Picture("size: 6\nwhisper r1c1 r1c2\n").legend(),
              HasSubstr("Green lines: Neighbouring digits on the line differ by at least 3."));
  EXPECT_THAT(Picture("size: 6\nglobal-entropy\n").legend(), HasSubstr("1-2, 3-4 and 5-6"));
  EXPECT_THAT(Picture("whisper r1c1 r1c2\ndraw whisper as cage\n").legend(), HasSubstr("at least 5."));
}

TEST(SceneWording, OnlyProseDecidesOnRepeats) {
  const std::string puzzle = "houses: none\nsum 5 r1c1 r1c2\n";
  EXPECT_THAT(Picture(puzzle).legend(), HasSubstr("may repeat"));
  EXPECT_THAT(Picture("rules: Nothing repeats.\n" + puzzle).legend(), Not(HasSubstr("may repeat")));
}

TEST(SceneWording, ProseHidesTheSource) {
  const std::string puzzle =
      "size: 4\ninclude yin-yang\nunknown mine[cell] in 0..1\ndefine live(c) = c * mine[c]\nsum 3 r1c1 r1c2 on live\n"
      "require thermo([r2c1, r2c2]) != cage(7, [r4c1, r4c2])\nnot require sum(mine) == 0\n";
  const Picture picture("rules: Prose.\n" + puzzle);
  EXPECT_THAT(picture.legend(), Not(ContainsRegex("include|unknown|define|require|live|mine|increase")));
  EXPECT_EQ(picture.places_of("Σ3").size(), 1U);
  EXPECT_EQ(picture.places_of("7").size(), 1U);
  EXPECT_EQ(picture.circles(), 1) << "the bulb";
  EXPECT_THAT(picture.scene().left_to_words,
              testing::IsSupersetOf({"include yin-yang", "require on line 7", "require on line 8"}));
  const Picture bare(puzzle);
  for (const char* source : {"include yin-yang", "define live", "require thermo"})
    EXPECT_THAT(bare.legend(), HasSubstr(source));
  EXPECT_EQ(bare.places_of("Σ3α").size(), 1U);
  EXPECT_THAT(Picture("rules: Prose.\nrequire r7c7 > r8c8\n").legend(), HasSubstr("The rules concern r7c7, r8c8."));
  EXPECT_EQ(Picture("rules: R7C7 beats r8c8.\nrequire r7c7 > r8c8\n").legend(), "");
}

TEST(SceneWording, SpellsOutWhatAFigureLoses) {
  for (const std::string clue :
       {"arrow r6c1 r6c3 r6c5", "pill-arrow r1c2 r1c1 / r2c2 r3c3", "clone r1c1 r1c2 / r5c5 r5c4",
        "white-dot r1c1 r5c5", "weighted-sum 20 10 1 r1c1 r1c2", "sum 9 r1c1 r1c1"}) {
    const Picture picture(clue);
    EXPECT_THAT(picture.legend(), HasSubstr(clue));
    EXPECT_FALSE(picture.scene().exhibits.at(0).customary) << clue;
  }
  for (const std::string clue :
       {"arrow r6c1 r6c2 r6c3", "pill-arrow r1c1 r1c2 / r2c2 r3c3", "clone r1c1 r1c2 / r5c4 r5c5",
        "white-dot r1c1 r1c2", "sum-loop 10 r1c1 r1c2 r2c2", "sandwich 5 r3c1 right"}) {
    const Picture picture(clue);
    EXPECT_THAT(picture.legend(), Not(ContainsRegex("r[1-9]c"))) << clue;
    EXPECT_TRUE(picture.scene().exhibits.at(0).customary) << clue;
  }
}

TEST(SceneFigures, AJumpAvoidsTheCellsBetween) {
  const auto lines = Picture("arrow r6c1 r6c3 r6c5").all<Polyline>();
  ASSERT_FALSE(lines.empty());
  for (const Polyline& line : lines) {
    for (std::size_t i = 1; i < line.points.size(); ++i) {
      const Point apart = (line.points[i - 1] + line.points[i]) * 0.5 - centre({6, 2});
      EXPECT_GT(std::hypot(apart.x, apart.y), 0.35);
    }
  }
}

TEST(SceneFigures, CluesStayApart) {
  const Picture cages("cage 11 r1c1 r2c1\ncage 11 r1c1 r2c1 r3c1\ncage 12 r5c5 r7c7\n");
  EXPECT_LT(cages.all<Outline>().at(0).inset, cages.all<Outline>().at(1).inset);
  EXPECT_EQ(cages.places_of("11").size(), 2U);
  EXPECT_EQ(cages.places_of("12(a)").size(), 2U);
  EXPECT_EQ(Picture("sandwich 20 r1c4 down\nx-sum 20 r1c4 down\nlittle-killer 20 r1c5 down-right\ncycle-killer 20 r1c5 "
                    "down-right\n")
                .places_of("20")
                .size(),
            4U);
  const auto lines = Picture("renban r1c1-r1c3\nwhisper r1c1-r1c3\n").all<Polyline>();
  EXPECT_NE(lines.at(0).points[0].y, lines.at(1).points[0].y);
  EXPECT_GT(Picture("cage 11 r2c2 r3c2\nquadruple 1 r1c1 r1c2 r2c1 r2c2\n").places_of("11").begin()->first, 1.27);
}

TEST(SceneFigures, TwoClonePairsDiffer) {
  const Picture picture("clone r1c1 / r5c5\nclone r2c2 / r7c7\n");
  EXPECT_EQ(picture.places_of("(a)").size(), 2U);
  EXPECT_EQ(picture.places_of("(b)").size(), 2U);
  EXPECT_NE(picture.all<Box>(Plane::shading).front().pen.fill, picture.all<Box>(Plane::shading).back().pen.fill);
}

TEST(SceneFigures, UsualMarks) {
  EXPECT_EQ(Picture("double-arrow r1c1-r1c4").circles(), 2);
  EXPECT_EQ(Picture("windoku").all<Box>(Plane::shading).size(), 36U);
  EXPECT_EQ(Picture("not thermo r1c1-r1c3").circles(), 0);
  EXPECT_EQ(Picture("all-of\n  cage 11 r1c1 r1c2\nend\n").places_of("11").size(), 1U);
}

TEST(SceneFigures, ABorderHasACurveForEachHole) {
  Cells ring = Geometry::standard(3).cells();
  std::erase(ring, Cell{2, 2});
  const auto curves = trace_border(ring, 0.25);
  ASSERT_EQ(curves.size(), 2U);
  EXPECT_EQ(curves[0].size(), 5U);
  EXPECT_EQ(curves[0][0].x, 2.75);
  EXPECT_EQ(curves[1][0].x, 2.25);
}

TEST(SceneLooks, TheDefaultIgnoresHowARuleIsPhrased) {
  const auto page = [](const std::string& body) {
    return svg::draw_page(Picture("rules: Prose.\ndefine low(cells) = " + body + "\nlow r1c1-r1c3\n").scene());
  };
  EXPECT_EQ(page("all(c < 4 for c in cells)"), page("max(cells) < 4"));
}

TEST(SceneLooks, TheDefaultFollowsTheCells) {
  const std::string rules =
      "rules: Prose.\ndefine own(cells) = sum(cells) > 1\ndefine total(n, cells) = sum(cells) > n\n";
  EXPECT_LT(Picture(rules + "total 5 r1c1 right").places_of("5").begin()->first, 0);
  EXPECT_EQ(Picture(rules + "total 5 r2c2 r2c3").all<Outline>().size(), 1U);
  EXPECT_EQ(Picture(rules + "own r6c3-r4c3").places_of("↑").size(), 1U);
  EXPECT_EQ(Picture(rules + "own r1c1 r5c5 r9c2").circles(), 3);
  EXPECT_THAT(Picture(rules + "total 2 r1c2 r1c1").legend(), HasSubstr("total 2 r1c2 r1c1"));
  const Picture maze("rules: Prose.\ndefine walls = [[r1c1, r1c2], [r1c1, r2c1]]\n");
  EXPECT_EQ(maze.all<Polyline>().size(), 2U);
  EXPECT_TRUE(maze.all<Outline>().empty());
}

TEST(SceneLooks, DrawDecides) {
  const std::string rules = "rules: Prose.\ndefine own(a, b, cells) = sum(cells) > a + b\nown 3 4 r1c1-r1c3\n";
  const Picture line(rules + "draw own as line color \"#000080\" label \"{2}\" says \"More than {1} and {2}.\"\n");
  EXPECT_EQ(line.all<Polyline>().at(0).pen.colour, pale("#000080"));
  EXPECT_NE(pale("#000080"), "#000080");
  EXPECT_EQ(line.places_of("4").size(), 1U);
  EXPECT_THAT(line.legend(), HasSubstr("More than 3 and 4."));
  EXPECT_EQ(Picture(rules + "draw own as cell label \"🐀\"\n").places_of("🐀").size(), 3U);
  EXPECT_TRUE(Picture(rules + "draw own as hidden\n").scene().exhibits.empty());
  EXPECT_FALSE(Picture("renban r1c1-r1c3\ndraw renban as line color red\n").scene().exhibits.at(0).customary);
}

TEST(SceneLooks, OnlyLookalikesGetSigns) {
  const std::string rules =
      "rules: Prose.\ndefine low(cells) = max(cells) < 4\ndefine high(cells) = min(cells) > 6\nlow r1c1\nhigh "
      "r2c2\nrequire r1c1 < 3\ndraw low as cell\n";
  EXPECT_EQ(Picture(rules + "draw high as cell filled\n").legend(), "");
  EXPECT_EQ(Picture(rules + "draw high as cell\n").places_of("★").size(), 1U);
}

TEST(SceneLooks, TheLinesOfAFigureJoin) {
  const auto lines = Picture("define steps = [[r1c1, r1c2], [r1c2, r2c2]]\ndraw steps as line\n").all<Polyline>();
  EXPECT_EQ(lines.at(0).points.back().x, lines.at(1).points.front().x);
}

TEST(SceneWording, QuotesAWholeRequirement) {
  EXPECT_THAT(Picture("require r1c1 > 1\n  and r2c2 > 2\n").legend(), HasSubstr("r2c2 > 2"));
}

TEST(SceneLooks, AnyRuleTakesAnyForm) {
  for (const auto& rule : all_rules()) {
    for (const char* form : {"line", "cage", "cell", "edge", "corner", "outside", "wall", "shading", "words"}) {
      const Picture picture(rule->example + "\ndraw " + rule->name + " as " + form + "\n");
      EXPECT_THAT(picture.legend(), Not(ContainsRegex("^$| \\.\n"))) << rule->name << " as " << form;
    }
  }
}

TEST(SceneLooks, AnUnknownShowsInASolution) {
  const ValueRows values{{0, 1}, {2, 2}};
  const Overlay overlay{
      .solutions = {
          {.grid = {{1, 2}, {2, 1}}, .unknowns = {{.name = "u", .rows = values}}, .whole = {1, 2, 2, 1, 0, 1, 2, 2}}}};
  const std::string puzzle = "size: 2\nunknown u[cell] in 0..2\n";
  EXPECT_EQ(Picture(puzzle, overlay).all<Box>(Plane::shading).size(), 4U);
  EXPECT_EQ(Picture(puzzle + "draw u as shading", overlay).all<Box>(Plane::shading).size(), 3U);
  EXPECT_EQ(Picture(puzzle + "draw u as cell", overlay).circles(), 3);
  EXPECT_EQ(Picture(puzzle + "draw u as wall", overlay).all<Polyline>().size(), 3U);
  EXPECT_EQ(Picture(puzzle + "draw u as hidden", overlay).legend(), "");
  const std::string figure = puzzle + "define twos = [c for c in grid if u[c] == 2]\ndraw twos as cell\n";
  EXPECT_EQ(Picture(figure, overlay).circles(), 2);
  EXPECT_EQ(Picture(figure).circles(), 0);
}

TEST(SvgPage, TextStaysText) {
  const std::string xml = svg::draw_page({.title = "</title><b>&amp;]]>",
                                          .author = "a\x01\xFF\xEF\xBF\xBFz",
                                          .prose = "caf\xC3\xA9\r\n<!--" + std::string(200, 'W')});
  for (const char* part :
       {"<title>&#60;/title&#62;&#60;b&#62;&#38;amp;]]&#62;</title>", ">by a???z<", ">caf\xC3\xA9<", ">&#60;!--W"})
    EXPECT_THAT(xml, HasSubstr(part));
  EXPECT_THAT(xml, Not(HasSubstr(std::string(40, 'W'))));
}

}  // namespace
}  // namespace satoku::scene
