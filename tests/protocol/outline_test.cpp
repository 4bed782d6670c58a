// What the page is told of rules and clues: `reference`, and the outline that `analyse` starts with.
#include <gmock/gmock.h>

#include <string>

#include "asking.hpp"
#include "rules/registry.hpp"

namespace satoku::protocol {
namespace {

using testing::HasSubstr;

Json outline_of(const std::string& text, Circumstances circumstances = {}) {
  circumstances.stop_after = "outline";
  return ask({{"use", "analyse"}, {"text", text}}, circumstances)["outline"];
}

Json named(const Json& list, const std::string& name) {
  for (const Json& entry : list) {
    if (entry["name"] == name) return entry;
  }
  return {};
}

TEST(Reference, HasEveryRuleWithWhatAFormNeeds) {
  const Json reference = ask({{"use", "reference"}})["reference"];
  EXPECT_EQ(reference["rules"].size(), all_rules().size());
  const Json killer = named(reference["rules"], "little-killer");
  EXPECT_EQ(killer["shape"], "diagonal");
  EXPECT_EQ(killer["parameters"], Json::parse(R"([{"name": "TOTAL", "kind": "total", "optional": false}])"));
  EXPECT_EQ(killer["needsCells"], true);
  EXPECT_EQ(named(reference["rules"], "anti-king")["needsCells"], false);
  EXPECT_EQ(named(reference["rules"], "given")["assigns"], true);
  EXPECT_TRUE(named(reference["layers"], "row-cycle").contains("help"));
  EXPECT_TRUE(named(reference["functions"], "all").contains("usage"));
  EXPECT_THAT(reference["libraries"], testing::Contains("yin-yang"));
  EXPECT_THAT(named(reference["examples"], "fog")["text"].get<std::string>(), HasSubstr("\nfog:"));
}

TEST(Outline, HasTheBoardAndEachClueWithItsPlace) {
  const Json outline =
      outline_of("title: Small\nsize: 2x3\nunknown A in 1..2\n  sum 3 r1c1 r2c1 # low\nrequire A > 1\n");
  EXPECT_EQ(outline["title"], "Small");
  EXPECT_EQ((Json{outline["height"], outline["width"], outline["digits"][1], outline["cells"].size()}),
            (Json{2, 3, 3, 6}));
  EXPECT_EQ(outline["unknowns"], Json{"A"});
  EXPECT_EQ(outline["isForeign"], false);
  ASSERT_EQ(outline["clues"].size(), 2U);
  const Json& sum = outline["clues"][0];
  EXPECT_EQ(sum["span"], span(4, 3, 15));
  EXPECT_EQ(sum["text"], "sum 3 r1c1 r2c1");
  EXPECT_EQ(sum["form"],
            Json::parse(R"({"arguments": ["3"], "groups": [[[1, 1], [2, 1]]], "direction": "", "layer": ""})"));
  EXPECT_FALSE(outline["clues"][1].contains("form"));
}

TEST(Outline, KnowsWhatCannotBeEditedHere) {
  const Json outline = outline_of("size: 4\ninclude \"more\"\n", {{{"more", "require r1c1 > 1\n"}}});
  EXPECT_EQ(outline["clues"][0]["isOwn"], false);
  EXPECT_EQ(outline["clues"][0]["span"]["line"], 2);
  EXPECT_EQ(outline_of(".Shape~4x4")["isForeign"], true);
}

TEST(Outline, ExplainsTheSettersRuleByItsSentenceOrElseItsDefinition) {
  const Json rules = outline_of(
      "size: 4\ndefine   Far_Apart (a, b) = abs(a - b) > 1\ndefine far(a, b) = a > b\n"
      "draw far as edge says \"It falls.\"\nfar-apart r1c1 r1c2\nfar r2c1 r2c2\n")["rules"];
  EXPECT_THAT(named(rules, "far-apart")["help"].get<std::string>(), HasSubstr("(a, b) = abs(a - b) > 1"));
  EXPECT_EQ(named(rules, "far")["help"], "It falls.");
}

TEST(Outline, TellsAJigsawFromBoxesWithHoles) {
  EXPECT_EQ(outline_of("size: 4\nholes: r1c1 r4c4")["isJigsaw"], false);
  EXPECT_EQ(outline_of("boxes: 1112 1222 3344 3344\nsize: 4")["isJigsaw"], true);
}

TEST(Outline, OfATextWithErrorsHasItsOtherLines) {
  const Events events = ask({{"use", "analyse"}, {"text", "size: 4\nodd r9c9\neven r1c1\n"}});
  EXPECT_THAT(events.names(), testing::ElementsAre("outline", "board clues", "error"));
  EXPECT_EQ(events["outline"]["faultyLines"], 1);
  EXPECT_EQ(events["outline"]["clues"].size(), 1U);
  EXPECT_THAT(ask({{"use", "analyse"}, {"text", "size: huge"}}).names(), testing::ElementsAre("error"));
}

TEST(Icons, ShowAClueOfEveryRuleThatHasCellsInItsColour) {
  const std::string text = "define f(cells) = cells[9] > 1\ndraw f as cage color \"#123456\"\noops";
  const Json icons = ask({{"use", "icons"}, {"text", text}})["icons"]["icons"];
  EXPECT_THAT(icons["f"].value("svg", ""), HasSubstr("#123456"));
  for (const auto& rule : all_rules()) {
    if (rule->shape == Shape::none || rule->shape >= Shape::block) continue;
    EXPECT_THAT(icons.at(rule->name).value("svg", ""), HasSubstr("data-clue")) << rule->name;
  }
}

TEST(Outline, PlacesAWarningOnlyIfItIsAboutTheText) {
  const Json own = outline_of("size: 4\ndefine odd_one(c) = true\n")["warnings"];
  ASSERT_EQ(own.size(), 1U);
  EXPECT_THAT(own[0]["message"].get<std::string>(), testing::StartsWith("odd_one allows anything"));
  EXPECT_EQ(own[0]["span"]["line"], 2);
  const Json other = outline_of("size: 4\ninclude \"more\"\n", {{{"more", "define odd_one(c) = true\n"}}})["warnings"];
  ASSERT_EQ(other.size(), 1U);
  EXPECT_THAT(other[0]["message"].get<std::string>(), testing::StartsWith("more:1:"));
  EXPECT_FALSE(other[0].contains("span"));
}

}  // namespace
}  // namespace satoku::protocol
