// How any request fails: by its text, by its form, or by a stop.
#include <gmock/gmock.h>

#include <string>

#include "asking.hpp"

namespace satoku::protocol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// The only event of the answer, but for the board of the lines that have no error.
Json error_of(const Json& request, const Circumstances& circumstances = {}) {
  const Events events = ask(request, circumstances);
  if (events.all.size() > 1 && events["outline"]["hasErrors"] == true) {
    EXPECT_THAT(events.names(), ElementsAre("outline", "board clues", "error")) << request;
  } else {
    EXPECT_THAT(events.names(), ElementsAre("error")) << request;
  }
  return events["error"];
}

TEST(Failure, InTheTextHasItsSpanForEveryUse) {
  for (const char* use : {"analyse", "count", "estimate", "spare", "solution", "path", "step", "export", "generate"}) {
    const Json error =
        error_of({{"use", use}, {"text", "size: 4\n\nsum 3 r1c1 r5c1\n"}, {"rules", Json::array()}, {"seed", 1}});
    EXPECT_EQ(error["span"], span(3, 12, 4)) << use;
    EXPECT_EQ(error["message"], "r5c1 is off the 4x4 grid; cells run from r1c1 to r4c4") << use;
    EXPECT_EQ(error["isInput"], true) << use;
  }
}

TEST(Failure, CountsColumnsInCharacters) {
  EXPECT_EQ(error_of({{"use", "analyse"}, {"text", "draw sum as cage label \"é🐀\" wrong"}})["span"], span(1, 29, 5));
}

TEST(Failure, ThatShowsOnlyWhenAClueIsBuiltComesBeforeTheOutline) {
  const Json error =
      error_of({{"use", "analyse"}, {"text", "size: 4\ndefine total(cells) = sum(cells)\ntotal r1c1 r1c2"}});
  EXPECT_EQ(error["span"]["line"], 2);
  ASSERT_EQ(error["trail"].size(), 1U);
  EXPECT_THAT(error["trail"][0].get<std::string>(), StartsWith("puzzle.sudoku:3:1: in this clue"));
}

TEST(Failure, InAnIncludedFileNamesThatFileAndHasNoSpan) {
  const Json request{{"use", "analyse"}, {"text", "include \"more\""}};
  const Json error = error_of(request, {{{"more", "\ncage 3 r1c1\n"}}});
  EXPECT_THAT(error["message"].get<std::string>(), StartsWith("more:2:1: "));
  EXPECT_FALSE(error.contains("span"));
  EXPECT_EQ(error_of(request)["span"], span(1, 1, 14));
}

TEST(Failure, OfAMalformedRequestBlamesThePage) {
  for (const char* request : {"null", "[]", "{}", R"({"use": 5})", R"({"use": "nothing"})", R"({"use": "analyse"})",
                              R"({"use": "count", "text": 4})", R"({"use": "export", "text": "size: 4"})",
                              R"({"use": "export", "text": "size: 4", "format": "png"})",
                              R"({"use": "solution", "text": "size: 4", "cycle": [1, 1]})",
                              R"({"use": "step", "text": "size: 4", "marks": {"left": []}})",
                              R"({"use": "generate", "text": "size: 4", "rules": [], "seed": "1"})"}) {
    EXPECT_THAT(error_of(Json::parse(request)).value("message", ""), HasSubstr("; reload the page")) << request;
  }
}

TEST(Stop, IsNeitherAnErrorNorAResult) {
  for (const char* fields :
       {R"({"use": "analyse"})", R"({"use": "spare"})", R"({"use": "solution"})", R"({"use": "generate"})",
        R"({"use": "export", "format": "svg"})", R"({"use": "export", "format": "dimacs"})",
        R"({"use": "export", "format": "certificate"})"}) {
    Json request = Json::parse(fields);
    request.update({{"text", "size: 9\ncage 20 r1c1-r1c4"}, {"rules", Json::array()}, {"seed", 1}});
    EXPECT_THAT(ask(request, {.stop_after = "start"}).names(), ElementsAre("stopped")) << fields;
  }
}

}  // namespace
}  // namespace satoku::protocol
