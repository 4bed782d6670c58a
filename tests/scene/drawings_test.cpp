// Paths, loops, regions and edges in a picture: the task, a solution, a difference and candidates.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "render/scene/compose.hpp"

namespace satoku::scene {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;
using Course = std::vector<std::pair<double, double>>;

class SceneDrawings : public testing::Test {
 protected:
  // On two rows of three, with a solution for each of the `unknowns`.
  void draw(const std::string& text, const std::vector<std::string>& unknowns = {}) {
    puzzle_ = read_puzzle("size: 2x3\n" + text, "test.sudoku");
    scene_ = compose(puzzle_, {.solutions = each(unknowns, [&](const std::string& json) {
                                 const std::string solution =
                                     R"({"grid": [[1,2,3],[2,3,1]], "unknowns": {)" + json + "}}";
                                 return Viewer(puzzle_).view(read_solution(solution, "solution", puzzle_));
                               })});
  }

  template <class Figure>
  std::vector<Figure> in(const std::string& colour) const {
    std::vector<Figure> found;
    for (const Shape& shape : scene_.shapes) {
      const auto* figure = std::get_if<Figure>(&shape.figure);
      if (figure != nullptr && (figure->pen.colour.starts_with(colour) || figure->pen.fill.starts_with(colour)))
        found.push_back(*figure);
    }
    return found;
  }

  std::vector<Course> courses(const std::string& colour) const {
    return each(in<Polyline>(colour), [](const Polyline& line) {
      return each(line.points, [](Point point) { return std::pair(point.x, point.y); });
    });
  }

  std::string legend() const {
    std::string text;
    for (const LegendEntry& entry : scene_.legend) text += entry.text + "\n";
    return text;
  }

  const std::string ink_ = "#123456";
  const std::string inked_ = " color \"#123456\"\n";
  Puzzle puzzle_;
  Scene scene_;
};

TEST_F(SceneDrawings, TheTaskIsInWords) {
  draw("unknown rat is path from r1c1 to r2c3\nwhisper 2 rat\nthermo rat\nsum 9 rat");
  EXPECT_THAT(legend(), HasSubstr("Draw one path from r1c1 to r2c3, in orthogonal steps."));
  EXPECT_THAT(legend(), HasSubstr("The path counts as a line: Neighbouring digits on the line differ by at least 2."));
  EXPECT_THAT(legend(), HasSubstr("The path, read from its start, counts as a line: Digits increase"));
  EXPECT_THAT(legend(), HasSubstr("The digits on the path sum to 9."));
  EXPECT_THAT(legend(), Not(HasSubstr("rat")));
  draw(
      "unknown a is loop\nunknown b is loop by borders\nunknown c is some regions\nrenban a\ndraw c as cage says "
      "\"Hide cages.\"");
  EXPECT_THAT(legend(), HasSubstr("The loop “a” counts as a line"));
  EXPECT_THAT(legend(), HasSubstr("Draw one loop “b”, along the sides of cells."));
  EXPECT_THAT(legend(), testing::EndsWith("twice.\nHide cages.\n"));
  draw("unknown rat is path\nrenban rat\ndraw rat as hidden");
  EXPECT_EQ(legend(), "");
}

TEST_F(SceneDrawings, ProseIsNotRepeated) {
  const std::string maze = "rules: Find the way.\nunknown rat is path\nthermo rat\nsum 9 rat\n";
  draw(maze);
  EXPECT_EQ(legend(), "");
  draw(maze + "draw rat as line says \"Run.\"\ndraw thermo as line says \"Climb.\"");
  EXPECT_THAT(legend(), testing::MatchesRegex("Run.\n[^\n]*Climb.\n"));
}

TEST_F(SceneDrawings, CageRulesSpeakOfTheRegions) {
  draw("unknown z is regions\ncage 6 z\ndistinct z");
  EXPECT_THAT(legend(),
              HasSubstr("Digits in each region do not repeat, and sum to 6.\nDigits in each region do not repeat.\n"));
}

TEST_F(SceneDrawings, ALibraryWithSentencesShowsNoSource) {
  for (const std::string library : {"cave", "masyu", "snake", "deconstruction"}) {
    draw("include " + library);
    EXPECT_THAT(legend(), testing::ContainsRegex("^(Shade|Draw|Place) [^\n]*\n$")) << library;
    EXPECT_THAT(scene_.left_to_words, SizeIs(0)) << library;
  }
  draw("include yin-yang");
  EXPECT_THAT(scene_.left_to_words, ElementsAre("include yin-yang"));
}

TEST_F(SceneDrawings, ASentenceReplacesTheSource) {
  draw("include nurikabe\nisland 1 r1c1 r2c3\none-per-island r1c1 r2c3");
  EXPECT_THAT(legend(), Not(testing::ContainsRegex("one-per|r1c1")));
  draw("define big(cells) = sum(cells) > 3\nbig r1c1 r1c2\ndraw big as words says \"These exceed 3.\"");
  EXPECT_EQ(legend(), "These exceed 3.\nr1c1 r1c2\n");
}

TEST_F(SceneDrawings, ALabelWithoutANumberIsACircle) {
  draw("define big(cells) = sum(cells) > 1\nbig r1c1\ndraw big as cell label \"{}\"" + inked_);
  EXPECT_THAT(in<Box>(ink_), SizeIs(1));
}

TEST_F(SceneDrawings, EndsAreMarkedUnlessAFigureIsThere) {
  const std::string maze = "unknown rat is path from r1c1 to r2c3\ndraw rat as line" + inked_;
  draw(maze);
  EXPECT_THAT(in<Box>(ink_), SizeIs(2));
  draw(maze + "define home = [r1c1]\ndraw home as cell label \"R\"");
  ASSERT_THAT(in<Box>(ink_), SizeIs(1));
  EXPECT_EQ(in<Box>(ink_).front().centre.x, 2.5);
}

TEST_F(SceneDrawings, APathIsALineWithArrows) {
  draw("unknown u is path by kings\ndraw u as line" + inked_, {R"("u": ["r2c1", "r1c2", "r1c3"])"});
  EXPECT_THAT(courses(pale(ink_)), ElementsAre(Course{{0.5, 1.5}, {1.5, 0.5}, {2.5, 0.5}}));
  EXPECT_THAT(courses(deep(ink_)), SizeIs(2));
  draw("unknown u is loop by borders\ndraw u as line" + inked_, {R"("u": ["r2c3", "r3c3", "r3c4", "r2c4"])"});
  EXPECT_THAT(courses(ink_), ElementsAre(Course{{2, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 1}}));
}

TEST_F(SceneDrawings, TwoLinesRunSideBySide) {
  draw("unknown u is path\nunknown v is path\ndraw u as line" + inked_ + "draw v as line" + inked_,
       {R"("u": ["r1c1", "r1c2"], "v": ["r1c1", "r1c2"])"});
  ASSERT_THAT(courses(pale(ink_)), SizeIs(2));
  EXPECT_NE(courses(pale(ink_))[0], courses(pale(ink_))[1]);
}

TEST_F(SceneDrawings, RegionsAndEdgesFollowTheirLook) {
  const std::string regions = R"("u": [["r1c1", "r2c1"], ["r1c3"]])";
  draw("unknown u is some regions", {regions});
  EXPECT_THAT(in<Outline>("#"), SizeIs(2));
  draw("unknown u is some regions\ndraw u as wall" + inked_, {regions});
  EXPECT_THAT(courses(ink_), SizeIs(2));
  draw("unknown u is some regions\ndraw u as shading" + inked_, {regions});
  EXPECT_THAT(in<Box>(ink_), SizeIs(3));
  draw("unknown u[edge] in 0..1\ndraw u as wall" + inked_,
       {R"("u": [["r1c1","r1c2",1], ["r1c2","r1c3",0], ["r2c1","r2c2",0], ["r2c2","r2c3",0],
                 ["r1c1","r2c1",0], ["r1c2","r2c2",0], ["r1c3","r2c3",0]])"});
  EXPECT_THAT(courses(ink_), ElementsAre(Course{{1, 0}, {1, 1}}));
}

TEST_F(SceneDrawings, TheSecondSolutionIsRedWhereItDiffers) {
  draw("unknown u is regions", {R"("u": [["r1c1", "r1c2", "r2c1", "r2c2"], ["r1c3", "r2c3"]])",
                                R"("u": [["r1c1", "r2c1"], ["r1c2", "r2c2", "r1c3", "r2c3"]])"});
  EXPECT_THAT(courses(alarm_red), ElementsAre(Course{{1, 0}, {1, 1}}, Course{{1, 1}, {1, 2}}));
  EXPECT_THAT(courses(highlight), ElementsAre(Course{{2, 0}, {2, 1}}, Course{{2, 1}, {2, 2}}));
}

TEST_F(SceneDrawings, CertainStepsAreSolid) {
  draw("unknown u is path from r1c1 to r1c3\nrequire not visits(u, r2c1)\ndraw u as line" + inked_);
  Job job;
  const Candidates found = find_candidates(puzzle_, job);
  scene_ = compose(puzzle_, {.candidates = found.digits, .drawings = found.drawings});
  EXPECT_THAT(courses(pale(ink_)), ElementsAre(Course{{0.5, 0.5}, {1.5, 0.5}}));
  EXPECT_THAT(legend(), HasSubstr("Steps of the path in some solutions."));
}

}  // namespace
}  // namespace satoku::scene
