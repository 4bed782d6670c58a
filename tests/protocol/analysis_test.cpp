// The questions about a puzzle: `analyse`, `count`, `spare`, `solution`, `path` and `step`.
#include <gmock/gmock.h>

#include <set>
#include <string>

#include <cmath>

#include "asking.hpp"
#include "report/results.hpp"

namespace satoku::protocol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// 1234 / 3412 / 2143 / 4321, where the last line is spare.
const std::string sound =
    "size: 4\nthermo r1c1-r1c4\ngiven r2c1=3\ngiven r3c2=1\ngiven r4c3=2\nsolution-code: row 2\ngiven r1c1=1\n";
const std::string two_ways = "size: 1x3\ngiven r1c1=1\n";
const std::string broken = "size: 4\ngiven r1c1=1\ngiven r4c4=2\ngiven r1c2=1\n";

Events analysed(const std::string& text, const Circumstances& circumstances = {}) {
  return ask({{"use", "analyse"}, {"text", text}}, circumstances);
}

std::string legend_of(const Json& board) { return board.at("legend").dump(); }

TEST(Analyse, AUniquePuzzleEndsWithItsSolution) {
  const Events events = analysed(sound);
  EXPECT_THAT(events.names(), ElementsAre("outline", "board clues", "verdict", "board solution"));
  EXPECT_EQ(
      events["verdict"],
      (Json{{"event", "verdict"}, {"verdict", "unique"}, {"asRead", ""}, {"sameDigits", false}, {"code", "3412"}}));
  EXPECT_EQ(events["board clues"]["bounds"], (Json{0, 0, 4, 4}));
  EXPECT_THAT(events["board clues"]["svg"].get<std::string>(), HasSubstr("<path data-clue=\"0\" d="));
  EXPECT_THAT(events["board clues"]["svg"].get<std::string>(), Not(HasSubstr(">4</text>")));
  EXPECT_THAT(events["board solution"]["svg"].get<std::string>(), HasSubstr(">4</text>"));
}

TEST(Analysis, OfARivalStartsWithTheVerdict) {
  EXPECT_EQ(ask({{"use", "analyse"}, {"text", "1234341223414.23"}, {"isOutlined", true}}).names().front(), "verdict");
}

TEST(Analyse, SeveralSolutionsLeadToTheDigitsThatDecide) {
  const Events events = analysed(two_ways);
  EXPECT_EQ(events["verdict"]["verdict"], "multiple");
  EXPECT_THAT(legend_of(events["board difference"]), HasSubstr("Two solutions differ here"));
  EXPECT_THAT(legend_of(events["board candidates"]), HasSubstr("would make the puzzle unique"));
  EXPECT_EQ(events.names().back(), "deciders");
  EXPECT_EQ(events["deciders"]["givens"], Json::parse(R"([{"cell": [1, 2], "digit": 2}, {"cell": [1, 2], "digit": 3},
                                                          {"cell": [1, 3], "digit": 2}, {"cell": [1, 3], "digit": 3}])"));
  EXPECT_EQ(analysed(sound + "unknown A in 1..2\n")["verdict"]["sameDigits"], true);
}

TEST(Analyse, ABrokenPuzzleNamesItsConflict) {
  const Events events = analysed(broken);
  EXPECT_THAT(events.names(), ElementsAre("outline", "board clues", "verdict", "conflict", "board conflict"));
  EXPECT_EQ(events["verdict"]["verdict"], "none");
  EXPECT_EQ(events["conflict"], (Json{{"event", "conflict"}, {"clues", {0, 2}}, {"complete", true}}));
}

TEST(Analyse, AnOpenPuzzleIsNeverUnique) {
  const Events events = analysed(sound + "open: a red line\n");
  EXPECT_EQ(events["outline"]["isOpen"], true);
  EXPECT_EQ(events["verdict"]["verdict"], "incomplete");
  EXPECT_THAT(events["verdict"]["asRead"].get<std::string>(), HasSubstr("What was read has one solution. Still open"));
}

TEST(Analyse, AStopKeepsWhatWasSentAndGivesNoVerdict) {
  EXPECT_THAT(analysed("size: 9", {.stop_after = "board clues"}).names(),
              ElementsAre("outline", "board clues", "stopped"));
  const Events later = analysed("size: 4", {.stop_after = "board difference"});
  EXPECT_EQ(later["verdict"]["verdict"], "multiple");
  EXPECT_EQ(later.names().back(), "stopped");
  EXPECT_THAT(later.names(), Not(testing::Contains("deciders")));
}

TEST(Count, SaysWhetherItIsComplete) {
  const Json request{{"use", "count"}, {"text", "size: 4"}};
  EXPECT_THAT(ask(request).all, ElementsAre(Json{{"event", "count"}, {"solutions", 288}, {"complete", true}}));
  EXPECT_EQ(ask(request, {.stop_after = "start"})["count"]["complete"], false);
}

TEST(Estimate, IsExactOrImprovesUntilAStop) {
  EXPECT_EQ(ask({{"use", "estimate"}, {"text", "size: 4"}, {"seconds", 600}})["estimate"].dump(),
            R"({"event":"estimate","solutions":288,"complete":true,"estimate":288,"low":288,"high":288})");

  const Json request{{"use", "estimate"}, {"text", "size: 9"}, {"seconds", 600}};
  const Events events = ask(request, {.stop_after = "estimate"});
  EXPECT_GE(events.all.size(), 2U);
  EXPECT_EQ(events["estimate"]["complete"], false);
  EXPECT_EQ(ask(request, {.stop_after = "start"})["estimate"].dump(),
            R"({"event":"estimate","solutions":0,"complete":false,"estimate":null,"low":null,"high":null})");
  EXPECT_EQ(ask({{"use", "estimate"}, {"text", "size: 4"}, {"seconds", 0}})["error"]["isInput"], true);
}

TEST(Estimate, HasThreeDigitsInWordsAndIsATextWhereNoDoubleHoldsIt) {
  EXPECT_EQ(rough_number(std::log10(47.6)), "48");
  EXPECT_EQ(rough_number(std::log10(12'345)), "12300");
  EXPECT_EQ(rough_number(std::log10(999'900)), "1.00e6");
  EXPECT_EQ(estimate_json({.range = LogRange{3, 308.5, 400}}).dump(),
            R"({"estimate":"3.16e308","low":1000.0,"high":"1.00e400"})");
}

TEST(Spare, ListsAndDrawsTheCluesThatCanGo) {
  const Events events = ask({{"use", "spare"}, {"text", "size: 1x3\nthermo r1c1-r1c3\ngiven r1c1=1\n"}});
  EXPECT_THAT(events.names(), ElementsAre("spare", "board spare"));
  EXPECT_EQ(events["spare"], (Json{{"event", "spare"}, {"clues", {1}}, {"complete", true}}));
  EXPECT_THAT(ask({{"use", "spare"}, {"text", "size: 1x3\nthermo r1c1-r1c3\n"}}).names(), ElementsAre("spare"));
  EXPECT_EQ(ask({{"use", "spare"}, {"text", two_ways}})["error"]["message"],
            "only a unique puzzle has spare clues; make it unique first");
}

TEST(Solution, ShowsACycleAPointerOrALayer) {
  const auto detail = [](const char* key, const char* value) {
    return legend_of(ask({{"use", "solution"}, {"text", sound}, {key, value}})["board detail"]);
  };
  EXPECT_THAT(detail("cycle", "r2c1"), HasSubstr("r2c1 has order 2"));
  EXPECT_THAT(detail("pointer", "r1c2"), HasSubstr("r1c2 holds 2, so it points at r1c4, which holds 4."));
  EXPECT_THAT(detail("layer", "row-cycle"), HasSubstr("the layer row-cycle"));
}

TEST(Solution, IsRefusedWhereThereIsNoneToShow) {
  const auto refusal = [](const std::string& text, const char* key, const char* value) {
    const Json error = ask({{"use", "solution"}, {"text", text}, {key, value}})["error"];
    EXPECT_FALSE(error.contains("span")) << "the fault is not in the text";
    return error.value("message", "");
  };
  EXPECT_THAT(refusal(broken, "cycle", "r1c1"), HasSubstr("there is no solution to show"));
  EXPECT_THAT(refusal(sound, "cycle", "r5c1"), HasSubstr("r5c1 is off the 4x4 grid"));
  EXPECT_THAT(refusal(sound, "pointer", "r1c1 r1c2"), HasSubstr("expected nothing more"));
  EXPECT_THAT(refusal(sound, "layer", "row-cycel"), HasSubstr("did you mean 'row-cycle'?"));
}

TEST(Path, EachStepCanBeDrawnFromItsMarks) {
  const Events events = ask({{"use", "path"}, {"text", sound}});
  ASSERT_THAT(events.names(), ElementsAre("steps", "path"));
  EXPECT_THAT(events["path"]["summary"].get<std::string>(), testing::StartsWith("Solved in "));
  EXPECT_EQ(events["path"]["difficulty"], "easy");
  const Json steps = events["steps"]["steps"];
  ASSERT_GT(steps.size(), 1U);
  std::set<std::string> pictures;
  for (const Json& step : steps) {
    EXPECT_GE(step["size"], 1);
    EXPECT_NE(step["text"], "");
    const Json board = ask({{"use", "step"}, {"text", sound}, {"marks", step["marks"]}})["board step"];
    EXPECT_THAT(legend_of(board), HasSubstr("The cells that the step is about."));
    pictures.insert(board["svg"].get<std::string>());
  }
  EXPECT_EQ(pictures.size(), steps.size());
}

TEST(Path, ThatIsStuckHasNoDifficulty) {
  const Events events = ask({{"use", "path"}, {"text", two_ways}});
  EXPECT_EQ(events["path"]["difficulty"], "");
  EXPECT_THAT(events["path"]["summary"].get<std::string>(), HasSubstr("there are several solutions"));
}

TEST(Play, ShowsNoClueThatTheFogStillHides) {
  const auto shows_cage = [](const char* entries) {
    const std::string text = "fog: r1c1\n1234\n3412\n2.41\n4123\ncage 5 r4c1 r4c2\n";
    const Json board = ask({{"use", "play"}, {"text", text}, {"entries", Json::parse(entries)}})["board play"];
    return board.value("svg", "").find(">5<") != std::string::npos;
  };
  EXPECT_FALSE(shows_cage("[]"));
  EXPECT_FALSE(shows_cage(R"([{"cell": [3, 2], "digits": [1]}])"));
  EXPECT_FALSE(shows_cage(R"([{"cell": [3, 2], "digits": [3], "isPencil": true}])"));
  EXPECT_TRUE(shows_cage(R"([{"cell": [3, 2], "digits": [3]}])"));
}

TEST(Step, RefusesACellOrADigitThatTheBoardLacks) {
  const Json marks = ask({{"use", "path"}, {"text", sound}})["steps"]["steps"][0]["marks"];
  for (const char* change : {R"([{"op": "replace", "path": "/placed", "value": [[{"row": 5, "column": 1}, 1]]}])",
                             R"([{"op": "replace", "path": "/left/0", "value": [5]}])",
                             R"([{"op": "replace", "path": "/left/0", "value": [-2000000000, 2000000000]}])"}) {
    const Events events = ask({{"use", "step"}, {"text", sound}, {"marks", marks.patch(Json::parse(change))}});
    EXPECT_EQ(events["error"]["message"], "the step is about another board; reload the page") << change;
  }
}

TEST(Step, RefusesTheMarksOfAnotherBoard) {
  const Json steps = ask({{"use", "path"}, {"text", sound}})["steps"]["steps"];
  for (const char* text : {"size: 1x3", "size: 6"}) {
    EXPECT_THAT(ask({{"use", "step"}, {"text", text}, {"marks", steps.back()["marks"]}}).names(), ElementsAre("error"))
        << text;
  }
}

}  // namespace
}  // namespace satoku::protocol
