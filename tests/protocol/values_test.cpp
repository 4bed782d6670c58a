// "What can this clue be?" and "why not?": `analyse` with a `?`, `values` and `suppose`.
#include <gmock/gmock.h>

#include <string>

#include "asking.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/read.hpp"
#include "language/write.hpp"
#include "rules/registry.hpp"

namespace satoku::protocol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string begun = "size: 4\ngiven r1c1=1\ncage ? r1c1 r1c2\n";

Events values_of(const std::string& request) {
  Json json = Json::parse(request);
  json.update({{"use", "values"}, {"text", begun}});
  return ask(json);
}

TEST(Analyse, ATextWithAnOpenValueGetsItsValues) {
  const Events events = ask({{"use", "analyse"}, {"text", begun}});
  EXPECT_THAT(events.names(), testing::IsSupersetOf({"outline", "board clues", "values", "board candidates"}));
  EXPECT_EQ(events["values"]["open"].dump(),
            R"([{"line":3,"column":6,"text":"cage ? r1c1 r1c2","values":[3,4,5],"complete":true}])");
  EXPECT_EQ(events["verdict"]["verdict"], "incomplete");
}

TEST(Analyse, AStopLeavesOpenValuesIncomplete) {
  const Events events = ask({{"use", "analyse"}, {"text", begun}}, {.stop_after = "board clues"});
  EXPECT_EQ(events["values"]["open"][0]["complete"], false);
  EXPECT_EQ(events.names().back(), "stopped");
}

TEST(Analyse, EveryRuleIsDrawnWithAnOpenValue) {
  std::vector<std::string> texts{"size: 4\nunknown rat is path\ngiven rat[r1c1,r1c2]=?\nsum ? rat"};
  for (const auto& rule : all_rules()) {
    if (rule->parameters.empty() || rule->parameters[0].kind == Parameter::Kind::text ||
        rule->example.starts_with("unknown"))
      continue;
    const Puzzle puzzle = read_puzzle(rule->example, "example");
    Clue clue = puzzle.clues.front();
    clue.arguments[0] = Open();
    texts.push_back(write_clue(puzzle, clue));
  }
  for (const std::string& text : texts) {
    const Events events = ask({{"use", "analyse"}, {"text", text}}, {.stop_after = "board clues"});
    EXPECT_THAT(events.names(), ElementsAre("outline", "board clues", "values", "board candidates", "stopped"))
        << text << events.all.back().dump().substr(0, 200);
  }
}

TEST(ValuesRequest, AsksAboutAClueThatIsNotInTheText) {
  const Events events =
      values_of(R"({"clue": {"rule": "sum", "arguments": ["?"], "groups": [[[1,2],[1,3]]]}, "counts": 9})");
  const Json open = events["values"]["open"];
  ASSERT_EQ(open.size(), 1U);
  EXPECT_EQ(open[0]["text"], "sum ? r1c2 r1c3");
  EXPECT_EQ(open[0]["values"].dump(), "[5,6,7]");
  EXPECT_EQ(open[0]["counts"][0].dump(), R"({"value":5,"count":9,"complete":false})");
}

TEST(ValuesRequest, MayTakeThePlaceOfAClue) {
  const std::string given = R"("clue": {"rule": "given", "arguments": ["?"], "groups": [[[1,1]]]})";
  EXPECT_EQ(values_of("{" + given + "}")["values"]["open"][0]["values"].dump(), "[1]");
  EXPECT_EQ(values_of("{" + given + R"(, "replace": 0})")["values"]["open"][0]["values"].dump(), "[1,2,3,4]");
  EXPECT_THAT(values_of("{" + given + R"(, "replace": 2})")["error"].value("message", ""), HasSubstr("no such clue"));
}

TEST(ValuesRequest, NeedsAWellFormedClueWithAnOpenValue) {
  const auto refusal = [](const std::string& form) {
    return values_of(R"({"clue": )" + form + "}")["error"].value("message", "");
  };
  EXPECT_THAT(refusal(R"({"rule": "cage", "arguments": ["5"], "groups": [[[1,1]]]})"), HasSubstr("has no '?'"));
  EXPECT_THAT(refusal(R"({"rule": "white-dot", "arguments": ["?"], "groups": [[[1,1]]]})"), HasSubstr("2 cells"));
}

TEST(SupposeRequest, GivesTheConflictOrASolution) {
  const auto suppose = [](const char* that) {
    return ask({{"use", "suppose"}, {"text", "size: 4\ngiven r4c4=2\ngiven r1c1=1\n"}, {"that", that}});
  };
  const Events ruled_out = suppose("r1c2 < 2");
  EXPECT_THAT(ruled_out.names(), ElementsAre("supposition", "conflict", "board conflict"));
  EXPECT_EQ(ruled_out["supposition"]["isPossible"], false);
  EXPECT_EQ(ruled_out["conflict"]["clues"].dump(), "[1]");
  EXPECT_THAT(suppose("r1c2=2").names(), ElementsAre("supposition", "board detail"));
  EXPECT_THAT(suppose("r1c2 <").names(), ElementsAre("error"));
}

}  // namespace
}  // namespace satoku::protocol
