// A click reaches the file as values, and a link comes back as a draft.
#include <gmock/gmock.h>

#include "asking.hpp"

namespace satoku::protocol {
namespace {

using testing::HasSubstr;

Events asked_to_edit(const std::string& text, const char* change) {
  Json request = Json::parse(change);
  request.update({{"use", "edit"}, {"text", text}});
  return ask(request);
}

// What the change adds to the text.
std::string added_by(const char* change) {
  const std::string text = "size: 4\ndefine f(n, a, b) = sum(a) + n > sum(b)\noops\n";
  const std::string result = asked_to_edit(text, change)["text"].value("text", "");
  return result.starts_with(text) ? result.substr(text.size()) : result;
}

std::string refusal_of(const char* change) { return asked_to_edit("size: 4\n", change)["error"].value("message", ""); }

TEST(EditRequest, AFormBecomesALine) {
  EXPECT_EQ(added_by(R"({"clue": {"rule": "cage", "arguments": [" 5|7 "], "groups": [[[1,1],[1,2]], [[1,1],[2,1]]]}})"),
            "cage 5|7 r1c1 r1c2 r2c1\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "cage", "arguments": [""], "groups": [[[1,1]]], "layer": "row-cycle"}})"),
            "cage r1c1 on row-cycle\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "sandwich", "arguments": ["5"], "groups": [[[1,2]]], "direction": "down"}})"),
            "sandwich 5 r1c2 down\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "given", "arguments": ["1|2"], "groups": [[[1,1],[2,2]]]}})"),
            "given r1c1=1|2 r2c2=1|2\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "regex", "arguments": ["1.*"], "groups": [[[1,1],[1,2]]]}})"),
            "regex \"1.*\" r1c1 r1c2\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "f", "arguments": ["2"], "groups": [[[1,1]], [[2,2]]]}})"),
            "f 2 r1c1 / r2c2\n");
  EXPECT_EQ(added_by(R"({"clue": {"rule": "anti-king", "groups": []}})"), "anti-king\n");
}

TEST(EditRequest, AFieldHoldsOnlyItsValue) {
  EXPECT_THAT(refusal_of(R"({"clue": {"rule": "cage", "arguments": ["5 r4c4"], "groups": [[[1,1]]]}})"),
              HasSubstr("only the value"));
  EXPECT_THAT(refusal_of(R"({"clue": {"rule": "cage", "arguments": ["5\nodd r1c1"], "groups": [[[1,1]]]}})"),
              HasSubstr("only the value"));
  EXPECT_EQ(added_by(R"({"clue": {"rule": "regex", "arguments": ["1\n2"], "groups": [[[1,1]]]}})"),
            "regex \"1 2\" r1c1\n");
  EXPECT_THAT(refusal_of(R"({"clue": {"rule": "thermo", "groups": []}})"), HasSubstr("cell"));
  EXPECT_THAT(refusal_of(R"({"clue": {"rule": "any-of"}})"), HasSubstr("type it in the text"));
  EXPECT_THAT(refusal_of(R"({"clue": {"rule": "odd", "groups": [[[1,1]]], "layer": "x"}})"),
              HasSubstr("no such layer"));
  EXPECT_THAT(asked_to_edit(".Shape~4x4", R"({"erase": []})")["error"].value("message", ""), HasSubstr("convert it"));
}

TEST(EditRequest, AddsAClueWithAnOpenValue) {
  const auto added = [](const char* rule, const char* value, const char* groups) {
    const Json clue{{"rule", rule}, {"arguments", {value}}, {"groups", Json::parse(groups)}};
    return added_by(Json{{"clue", clue}}.dump().c_str());
  };
  EXPECT_EQ(added("cage", "?", "[[[1,1]]]"), "cage ? r1c1\n");
  EXPECT_EQ(added("sum", "?..5|7", "[[[1,1],[1,2]]]"), "sum ?..5|7 r1c1 r1c2\n");
  EXPECT_EQ(added("quadruple", "1 ? 3", "[[[1,1],[1,2],[2,1],[2,2]]]"), "quadruple 1 ? 3 r1c1 r1c2 r2c1 r2c2\n");
  EXPECT_EQ(added("given", "?", "[[[1,1],[2,2]]]"), "given r1c1=? r2c2=?\n");
  EXPECT_EQ(added("f", "?", "[[[1,1]], [[2,2]]]"), "f ? r1c1 / r2c2\n");
}

TEST(EditRequest, ChangesATextWithOpenValues) {
  const std::string cage = "size: 4\ncage ? r1c1 r1c2\n";
  const std::string text = cage + "given r3c3=? r4c4=1\n";
  const auto after = [&](const char* change) { return asked_to_edit(text, change)["text"].value("text", ""); };
  EXPECT_EQ(after(R"({"cells": [[2,2]], "digit": 2})"), cage + "given r3c3=? r4c4=1 r2c2=2\n");
  EXPECT_EQ(after(R"({"cells": [[3,3]], "digit": 2})"), cage + "given r4c4=1 r3c3=2\n");
  EXPECT_EQ(after(R"({"erase": [2]})"), cage + "given r3c3=?\n");
  EXPECT_EQ(after(R"({"replace": 0, "clue": {"rule": "cage", "arguments": ["?"], "groups": [[[2,2]]]}})"),
            "size: 4\ncage ? r2c2\ngiven r3c3=? r4c4=1\n");
}

TEST(EditRequest, EachKindReachesTheText) {
  const std::string text = "size: 4\nodd r1c1 # a\n";
  const auto after = [&](const char* change) { return asked_to_edit(text, change)["text"].value("text", ""); };
  EXPECT_EQ(after(R"({"erase": [0]})"), "size: 4\n# a\n");
  EXPECT_EQ(after(R"({"replace": 0, "clue": {"rule": "even", "groups": [[[2,2]]]}})"), "size: 4\neven r2c2 # a\n");
  EXPECT_EQ(after(R"({"cells": [[1,2]], "digit": 2})"), text + "given r1c2=2\n");
  EXPECT_EQ(after(R"({"headers": {"size": null}})"), "odd r1c1 # a\n");
  EXPECT_THAT(after(R"({"cells": [[1,1]], "box": 2})"), HasSubstr("boxes:\n2 1 2 2\n"));
}

TEST(SuggestRequest, GivesCluesThatAnEditCanAdd) {
  const std::string text = "size: 4\ngiven r1c1=1 r2c3=2 r3c2=3\n";
  const Events events =
      ask({{"use", "suggest"}, {"text", text}, {"rules", {"cage"}}, {"lengths", {2, 3}}, {"near", {{4, 4}}}});
  EXPECT_GT(events.all.size(), 1);  // the list as it grows
  Json best = events["suggestions"]["suggestions"][0];
  best["form"]["rule"] = best["rule"];
  EXPECT_EQ(ask({{"use", "edit"}, {"text", text}, {"clue", best["form"]}})["text"]["text"],
            text + best.value("clue", "") + '\n');
  EXPECT_THAT(
      ask({{"use", "suggest"}, {"text", text}, {"rules", {"cage"}}, {"lengths", {3, 2}}})["error"].value("message", ""),
      HasSubstr("cells"));
}

TEST(EditRequest, NoHeaderLeavesTheTextWithoutABoard) {
  const Events events = asked_to_edit("size: 4\nboxes: 1112 1222 3344 3344\n", R"({"headers": {"size": "6"}})");
  EXPECT_THAT(events.names(), testing::ElementsAre("error"));
}

TEST(EditRequest, ALookChangesInItsOwnDraw) {
  const auto after = [](const std::string& text, const char* look) {
    return asked_to_edit(text, (std::string(R"({"look": )") + look + '}').c_str())["text"].value("text", "");
  };
  const char* const red = R"({"rule": "thermo", "colour": "#ff0000"})";
  EXPECT_EQ(after("size: 4\n", red), "size: 4\ndraw thermo as line color \"#ff0000\"\n");
  EXPECT_EQ(after("draw thermo as line says \"color me\"\n  Colour blue # mine\n", red),
            "draw thermo as line says \"color me\"\n  Colour \"#ff0000\" # mine\n");
  EXPECT_EQ(after("draw odd as cell # mine\nodd r1c1\n", R"({"rule": "odd", "says": "Say \"odd\".\nodd r2c2"})"),
            "draw odd as cell # mine\n  says \"Say \\\"odd\\\". odd r2c2\"\nodd r1c1\n");
  EXPECT_THAT(refusal_of(R"({"look": {"rule": "thermo", "colour": "bright"}})"), HasSubstr("colo"));
}

TEST(EditRequest, ARuleIsDefinedOnlyIfItCanBeRead) {
  const auto asked = [](const std::string& name, const std::string& condition) {
    const Json rule{
        {"name", name}, {"parameters", {"c"}}, {"condition", condition}, {"form", "cell"}, {"says", "Low."}};
    return ask({{"use", "edit"}, {"text", "size: 4\n"}, {"define", rule}});
  };
  EXPECT_EQ(asked("low", "c < 3 # low\nand c > 1")["text"]["text"],
            "size: 4\n\ndefine low(c) = c < 3 # low\n  and c > 1\ndraw low as cell\n  says \"Low.\"\n");
  EXPECT_THAT(asked("low", "d < 3")["error"].value("message", ""), HasSubstr("'d'"));
  EXPECT_THAT(asked("odd", "c < 3")["error"].value("message", ""), HasSubstr("another name"));
}

TEST(ImportRequest, GivesADraftOrTheTextAsItIs) {
  EXPECT_EQ(ask({{"use", "import"}, {"base64", "//5vAG8AcABzAA=="}})["text"]["text"], "oops");
  const std::string link = R"({"cells": [[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
      "cages": [{"cells": [[0,0],[0,1]], "value": "3"}], "metadata": {"rules": "Digits in a cage sum to its clue."}})";
  const Json imported = ask({{"use", "import"}, {"text", link}})["imported"];
  EXPECT_THAT(imported.value("text", ""), HasSubstr("\ncage 3 r1c1 r1c2\n"));
  const Json again =
      ask({{"use", "import"}, {"text", link}, {"rejected", {imported["recognized"][0]["name"]}}})["imported"];
  EXPECT_THAT(again.value("text", ""), HasSubstr("\nnumbered-cage 3 r1c1 r1c2\n"));
}

}  // namespace
}  // namespace satoku::protocol
