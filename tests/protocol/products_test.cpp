// What the page has made for it: `export` and `generate`.
#include <gmock/gmock.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <map>
#include <string>

#include "asking.hpp"
#include "formats/read.hpp"

namespace satoku::protocol {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string rising = "size: 1x3\nthermo r1c1-r1c3\n";

Events exported(const std::string& format, const std::string& text, const Circumstances& circumstances = {}) {
  return ask({{"use", "export"}, {"format", format}, {"text", text}}, circumstances);
}

std::map<std::string, std::string> files_in(const Events& events) {
  std::map<std::string, std::string> files;
  for (const Json& event : events.all) {
    if (event["event"] == "file") files[event["name"]] += event["text"].get<std::string>();
  }
  return files;
}

std::string verdict_on(const std::string& text) {
  return ask({{"use", "analyse"}, {"text", text}}, {.stop_after = "verdict"})["verdict"].value("verdict", "");
}

TEST(Export, ALinkIsOneUrlThatReadsBack) {
  const Json done = exported("link", rising)["exported"];
  const std::string url = done["text"];
  EXPECT_THAT(url, testing::MatchesRegex("https://sudokupad.app/[A-Za-z0-9%]+"));
  EXPECT_EQ(read_puzzle(url, "link").clues.size(), 1U);
  EXPECT_EQ(done["warnings"], Json::array());
  EXPECT_THAT(exported("link", "size: 4")["exported"]["warnings"].dump(), HasSubstr("the link holds no solution"));
}

TEST(Export, APictureWarnsOfARuleWithoutASentence) {
  const std::string text = rising + "define low(c) = c < 2\nlow r1c1\n";
  const Json done = exported("svg", text)["exported"];
  EXPECT_THAT(done["text"].get<std::string>(), StartsWith("<svg "));
  EXPECT_THAT(done["warnings"].dump(), HasSubstr("low has no sentence for players"));
  EXPECT_EQ(exported("svg", text + "draw low as cell says \"It is 1.\"\n")["exported"]["warnings"], Json::array());
}

TEST(Export, APictureMayHaveTheSolution) {
  Json request{{"use", "export"}, {"format", "svg"}, {"overlay", "solution"}, {"text", rising}};
  EXPECT_THAT(ask(request)["exported"]["text"].get<std::string>(), HasSubstr(">3</text>"));
  request["text"] = rising + "given r1c1=2\n";
  EXPECT_THAT(ask(request)["error"]["message"].get<std::string>(), StartsWith("there is no solution to draw"));
}

TEST(Export, AFormulaComesInPieces) {
  const Events events = exported("dimacs", "size: 12\nopen: a red line\n");
  EXPECT_GT(events.all.size(), 2U);
  const std::string formula = files_in(events).at("formula.cnf");
  EXPECT_THAT(formula.substr(0, 100), StartsWith("c satoku "));
  EXPECT_TRUE(formula.ends_with(" 0\n"));
  EXPECT_THAT(events["exported"]["warnings"].dump(), HasSubstr("the formula lacks what is still open"));
}

TEST(Export, ACertificateComesWithATextThatNeedsNoOtherFile) {
  const Events plain = exported("certificate", "# mine\n" + rising);
  EXPECT_EQ(plain["exported"]["text"], "# mine\n" + rising);
  EXPECT_GT(files_in(plain).size(), 1U);
  const std::string whole = exported("certificate", "size: 1x3\ninclude \"more\"\n",
                                     {{{"more", "require r1c1 < r1c2 < r1c3\n"}}})["exported"]["text"];
  EXPECT_THAT(whole, Not(HasSubstr("include")));
  EXPECT_EQ(verdict_on(whole), "unique");
}

TEST(Verify, AcceptsOnlyTheWholeCertificateOfThatPuzzle) {
  using Sextets = boost::archive::iterators::transform_width<std::string::const_iterator, 6, 8>;
  using Base64 = boost::archive::iterators::base64_from_binary<Sextets>;
  Json request{{"use", "verify"}, {"text", rising}};
  for (const auto& [name, text] : files_in(exported("certificate", rising)))
    request["certificate"][name] = std::string(Base64(text.begin()), Base64(text.end()));
  EXPECT_EQ(ask(request)["verified"]["holds"], true);
  EXPECT_THAT(ask(request, {.stop_after = "start"}).names(), ElementsAre("stopped"));

  Json other = request;
  other["text"] = "size: 1x3";
  EXPECT_THAT(ask(other)["verified"]["words"].get<std::string>(), StartsWith("Rejected at the formula"));
  request["certificate"].erase("solution.json");
  EXPECT_EQ(ask(request)["verified"]["holds"], false);
}

TEST(Export, ASharedLinkGivesItsTextBackEvenIfThatIsUnfinished) {
  const auto through_link = [](const std::string& text, const Circumstances& circumstances) {
    const std::string packed = exported("share", text, circumstances)["exported"]["text"];
    return ask({{"use", "import"}, {"text", "https://example.org/" + packed}})["text"]["text"].get<std::string>();
  };
  EXPECT_EQ(through_link("# Café\ninclude loops\nhalf a li", {}), "# Café\ninclude loops\nhalf a li");
  EXPECT_THAT(through_link("size: 4\ninclude \"more\"\ncage ? r1c1 r1c2", {{{"more", "require r2c2 == 3\n"}}}),
              testing::AllOf(HasSubstr("cage ? r1c1"), HasSubstr("r2c2 == 3"), Not(HasSubstr("include"))));
}

TEST(Export, CertifiesNeitherAnOpenPuzzleNorSeveralSolutions) {
  const Events open = exported("certificate", rising + "open: a red line\n");
  EXPECT_THAT(open.names(), ElementsAre("error"));
  EXPECT_THAT(open["error"]["message"].get<std::string>(), StartsWith("a certificate must be about the whole puzzle"));
  const Events several = exported("certificate", "size: 4");
  EXPECT_THAT(several.names(), Not(testing::Contains("exported")));
  EXPECT_THAT(several["error"]["message"].get<std::string>(), StartsWith("the puzzle has several solutions"));
}

Json generation(const std::string& text) {
  return {{"use", "generate"}, {"text", text}, {"rules", Json::array()}, {"seed", 7}};
}

TEST(Generate, KeepsTheSkeletonAndMakesItUnique) {
  const Json request = generation("size: 4\nthermo r1c1 r1c2\n");
  const std::string text = ask(request)["generated"]["text"];
  EXPECT_THAT(text, HasSubstr("thermo r1c1 r1c2\n"));
  EXPECT_EQ(verdict_on(text), "unique");
  EXPECT_EQ(ask(request)["generated"]["text"], text) << "the seed decides";
}

TEST(Generate, FromNothingKeepsOnlyTheRulesOfTheWholeGrid) {
  Json request = generation("size: 4\ndiagonal-up\ngiven r1c1=1\ngiven r1c2=1\nthermo r2c1 r2c2\n");
  EXPECT_THAT(ask(request)["error"]["message"].get<std::string>(), StartsWith("the clues that are kept have no"));
  request["keep"] = false;
  const std::string text = ask(request)["generated"]["text"];
  EXPECT_THAT(text, testing::AllOf(HasSubstr("diagonal-up\n"), Not(HasSubstr("thermo"))));
  EXPECT_EQ(verdict_on(text), "unique");
}

}  // namespace
}  // namespace satoku::protocol
