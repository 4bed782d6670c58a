// f-puzzles and SudokuPad: the clues that each key becomes, links after a rough journey, and added files.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/lz_string.hpp"
#include "formats/read.hpp"

namespace satoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// With ' for " in the members and the first cell.
std::string fpuzzles_json(const std::string& members, const std::string& first_cell = "{}", int size = 4) {
  std::vector<std::string> cells(size, "{}");
  std::vector<std::string> rows(size, fmt::format("[{}]", fmt::join(cells, ",")));
  cells.front() = first_cell;
  rows.front() = fmt::format("[{}]", fmt::join(cells, ","));
  std::string json =
      fmt::format("{{'size':{},'grid':[{}]{}{}}}", size, fmt::join(rows, ","), members.empty() ? "" : ",", members);
  std::ranges::replace(json, '\'', '"');
  return json;
}

// The clues, or the error.
std::string site_clues(const std::string& text, const ReadOptions& options = {}) {
  try {
    std::string clues;
    for (const Clue& clue : read_puzzle(text, "p", options).clues) clues += (clues.empty() ? "" : "; ") + clue.text;
    return clues;
  } catch (const InputError& error) {
    return error.what();
  }
}

// Spelling apart, the JSON has the clues of this .sudoku text.
void expect_site_clues(const std::string& json, const std::string& clues) {
  SCOPED_TRACE(json);
  const Puzzle found = read_puzzle(json, "p");
  const Puzzle wanted = read_puzzle(fmt::format("size: {}\n{}", found.geometry.width, clues), "q");
  ASSERT_EQ(found.clues.size(), wanted.clues.size());
  for (std::size_t i = 0; i < found.clues.size(); ++i) {
    EXPECT_EQ(found.clues[i].rule->name, wanted.clues[i].rule->name);
    EXPECT_TRUE(found.clues[i].arguments == wanted.clues[i].arguments) << found.clues[i].text;
    EXPECT_TRUE(found.clues[i].groups == wanted.clues[i].groups) << found.clues[i].text;
  }
}

TEST(FPuzzles, KeysBecomeClues) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"'diagonal+':true,'diagonal-':false", "diagonal-up"},
      {"'diagonal-':true", "diagonal-down"},
      {"'antiking':true,'antiknight':true", "anti-king\nanti-knight"},
      {"'disjointgroups':true,'nonconsecutive':true", "disjoint-sets\nanti-consecutive"},
      {"'even':[{'cell':'R1C2'}],'odd':[{'cell':'R2C1'}]", "even r1c2\nodd r2c1"},
      {"'maximum':[{'cell':'R1C1'},{'cell':'R1C2'}],'minimum':[{'cell':'R4C4'}]", "maximum r1c1 r1c2\nminimum r4c4"},
      {"'killercage':[{'cells':['R1C1'],'value':'3'},{'cells':['R2C1'],'value':'?'}]", "cage 3 r1c1\ncage r2c1"},
      {"'extraregion':[{'cells':['R1C1','R3C3']}]", "distinct r1c1 r3c3"},
      {"'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}]", "clone r1c1 / r3c3"},
      {"'quadruple':[{'cells':['R2C2','R2C3','R3C2','R3C3'],'values':[1,1]}]", "quadruple 1 1 r2c2 r2c3 r3c2 r3c3"},
      {"'difference':[{'cells':['R1C1','R1C2'],'value':'2'}]", "white-dot 2 r1c1 r1c2"},
      {"'ratio':[{'cells':['R1C1','R1C2']}]", "black-dot r1c1 r1c2"},
      {"'xv':[{'cells':['R1C1','R1C2'],'value':'V'},{'cells':['R2C1','R2C2']}]", "v r1c1 r1c2"},
      {"'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R1C2'],['R1C1','R2C2']]}]", "arrow r1c1 r1c2\narrow r1c1 r2c2"},
      {"'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1']]}]", "pill-arrow r1c2 r1c1 / r2c1"},
      {"'littlekillersum':[{'cell':'R0C3','direction':'DL','value':'5'}]", "little-killer 5 r1c2 down-left"},
      {"'sandwichsum':[{'cell':'R0C2','value':'0'},{'cell':'R1C0'}]", "sandwich 0 r1c2 down"},
      {"'xsum':[{'cell':'R2C5','value':'6'}]", "x-sum 6 r2c4 left"},
      {"'skyscraper':[{'cell':'R5C1','value':'2'}]", "skyscraper 2 r4c1 up"},
      {"'rowindexer':[{'cells':['R1C2']}]", "row-indexer r1c2"},
      {"'columnindexer':[{'cells':['R1C2']}]", "column-indexer r1c2"},
      {"'boxindexer':[{'cells':['R1C2']}]", "box-indexer r1c2"},
      {"'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}]", "whisper 3 r1c1 r1c2"},
      {"'renban':[{'lines':[['R1C1','R1C2','R2C1','R1C1']]}]", "renban r1c1 r1c2 r2c1"},
      {"'regionsumline':[{'lines':[['R1C2','R1C3','R2C2','R1C2']]}]", "region-sum r1c3 r2c2 r1c2"},
      {"'negative':['xv','ratio','foglight'],'nonconsecutive':true", "all-xv-given\nall-kropki-given"},
      {"'cage':[{'cells':['R1C1','R1C2','R1C3'],'value':'DR1'}]", "sum 1|10 r1c1-r1c3"},
  };
  for (const auto& [members, clues] : cases) expect_site_clues(fpuzzles_json(members), clues);
}

TEST(FPuzzles, EachPathIsAClue) {
  const std::vector<std::pair<std::string, std::string>> cases = {{"thermometer", "thermo"},
                                                                  {"slowthermometer", "slow-thermo"},
                                                                  {"palindrome", "palindrome"},
                                                                  {"betweenline", "between"},
                                                                  {"renban", "renban"},
                                                                  {"nabner", "nabner"},
                                                                  {"whispers", "whisper"},
                                                                  {"regionsumline", "region-sum"},
                                                                  {"entropicline", "entropic"},
                                                                  {"modularline", "modular"},
                                                                  {"doublearrow", "double-arrow"},
                                                                  {"zipperline", "zipper"},
                                                                  {"lockout", "lockout 3"}};
  for (const auto& [key, rule] : cases) {
    const std::string members = "'" + key + "':[{'lines':[['R1C2','R1C3','R1C4'],['R4C1','R3C1','R2C1']]}]";
    expect_site_clues(fpuzzles_json(members, "{}", 6), fmt::format("{0} r1c2-r1c4\n{0} r4c1-r2c1", rule));
  }
}

TEST(FPuzzles, OnlyGivenMarksAreClues) {
  expect_site_clues(fpuzzles_json("", "{'value':2,'given':true}"), "given r1c1=2");
  expect_site_clues(fpuzzles_json("", "{'givenPencilMarks':[1,3],'parity':'Odd'}"), "given r1c1=1|3\nodd r1c1");
  const Puzzle puzzle = read_puzzle(fpuzzles_json("'solution':'1.34341221434321'", "{'value':2}"), "p");
  EXPECT_TRUE(puzzle.clues.empty());
  EXPECT_EQ(puzzle.open.stored_solution.at(0), 1);
  EXPECT_FALSE(puzzle.open.stored_solution.at(1));
  EXPECT_FALSE(read_puzzle(fpuzzles_json("", "{'region':null}"), "p").geometry.locate({1, 1}));
  EXPECT_EQ(read_puzzle(fpuzzles_json("", "{'region':7}"), "p").geometry.boxes.size(), 5U);
}

TEST(FPuzzles, ADotExemptsItsEdge) {
  const std::string json = fpuzzles_json("'negative':['ratio'],'ratio':[{'cells':['R1C2','R1C1'],'value':'3'}]");
  const Puzzle puzzle = read_puzzle(json, "p");
  ASSERT_EQ(puzzle.clues.size(), 24U);
  EXPECT_EQ(std::get<std::string>(puzzle.clues.back().arguments.front()), "1:1|2|4 2:1|2|3|4 3:2|3|4 4:1|2|3|4");
  EXPECT_THAT(site_clues(json, {.additions = {{"w", "white-dot r2c2 r2c1"}}}), HasSubstr("negative constraint"));
}

// R1.4C2 is not r1c4.
TEST(FPuzzles, DrawingBetweenCellsIsPutInNoCell) {
  const Puzzle puzzle = read_puzzle(fpuzzles_json("'circle':[{'cells':['R1.4C2']},{'cells':['R-1C2']}]"), "p");
  ASSERT_EQ(puzzle.shown.artwork.size(), 2U);
  EXPECT_EQ(puzzle.shown.artwork[0].kind, Artwork::Kind::other);
  EXPECT_EQ(cell_at(puzzle.shown.artwork[1].points.at(0)), (Cell{-1, 2}));
  EXPECT_EQ(open_summary(puzzle), "2 drawings in `circle`");
}

TEST(FPuzzles, NothingIsSkippedInSilence) {
  const std::string json = fpuzzles_json("'prime':[{'cell':'R1C1'}]");
  EXPECT_THAT(site_clues(json), HasSubstr("unsupported: prime"));
  EXPECT_THAT(unsupported_rules(read_puzzle(json, "p", {.ignore_unsupported = true})), ElementsAre("prime"));
  EXPECT_THAT(site_clues(fpuzzles_json("'xsum':[{'cell':'R0C1','value':'<9'}]")), HasSubstr("unsupported: xsum[0]"));
  EXPECT_THAT(site_clues(fpuzzles_json("'odd':[{'cell':'R9C1'}]")), HasSubstr("odd[0].cell"));
  const std::string lines = "'line':[{'isNewConstraint':true,'lines':[['R1C1','R1C2'],['R2C1','R2C2']]}],";
  EXPECT_EQ(open_summary(read_puzzle(
                fpuzzles_json(lines + "'ruleset':'Hm','circle':[{}],'renban':[{'lines':[['R1C1','R1C2']]}]"), "p")),
            "1 drawing in `circle`, 1 drawing in `line` and 1 sentence");
}

TEST(SiteLinks, SurviveChatPrograms) {
  const std::string data = compress_to_base64(fpuzzles_json("'title':'Étoile ⭐ 🌟 ~~~','antiking':true"));
  std::string wrapped;
  std::string escaped;
  for (const char c : data) {
    wrapped += (c == '+' ? " " : std::string(1, c)) + (wrapped.size() % 20 == 0 ? "\r\n" : "");
    escaped += fmt::format("%{:02X}", int{c});
  }
  for (const std::string& link :
       {"<https://f-puzzles.com/?load=" + wrapped + ">", "\"www.f-puzzles.com/?load=" + escaped + "\"",
        "https://sudokupad.app/fpuzzles" + data + "?setting-nogrid=1",
        "[Play](https://example.org/sudoku/fpuz" + data + ")", "https://sudokupad.app/?puzzleid=fpuzzles" + data}) {
    EXPECT_EQ(site_clues(link), "anti-king") << link;
    EXPECT_EQ(read_puzzle(link, "p").shown.title, "Étoile ⭐ 🌟 ~~~");
  }
  EXPECT_THAT(site_clues("https://f-puzzles.com/?load=" + data.substr(0, 50)), HasSubstr("cut off"));
  EXPECT_THAT(site_clues("https://f-puzzles.com/?load=" + data + "\nodd r1c1"), HasSubstr("other text follows"));
}

TEST(SiteLinks, RefusalsSayWhy) {
  EXPECT_THAT(site_clues("https://sudokupad.app/scl1234567"), HasSubstr("short link"));
  EXPECT_THAT(site_clues("https://f-puzzles.com/?id=abc"), HasSubstr("short link"));
  EXPECT_THAT(site_clues("https://example.org/#m=solve&p=abc"), HasSubstr("Penpa"));
  EXPECT_THAT(site_clues("https://sudokupad.app/scf" + std::string(40, 'a')), HasSubstr("scf"));
  EXPECT_THAT(site_clues("{\"grid\":" + std::string(1000, '[')), HasSubstr("nested"));
  EXPECT_THAT(site_clues("{\"odd\":[],\"odd\":[]}"), HasSubstr("twice"));
}

TEST(SudokuPad, CompactNotationWithAMargin) {
  const std::string scl =
      "{ce:[[,,,,],[,{v:3},,,],[,,,,],[,,,,],[,,,,]],re:[[[1,1],[1,2],[2,1],[2,2]],[[3,3],[3,4],[4,3],[4,4]]],"
      "ca:[{ce:[[1,2],[1,3]],sum:5,unique:t},{ce:[[4,4]],v:2},{v:'title: It\\'s'}],l:[{c:#F,wp:[[0.5,1]]}],"
      "metadata:{antiking:t}}";
  const std::string link = "https://sudokupad.app/scl" + compress_to_base64(scl);
  expect_site_clues(link, "given r1c1=3\ncage 5 r1c2 r1c3\nanti-king");
  const Puzzle puzzle = read_puzzle(link, "p");
  EXPECT_EQ(puzzle.geometry.width, 4);
  EXPECT_EQ(puzzle.shown.title, "It's");
  EXPECT_THAT(open_summary(puzzle), testing::AllOf(HasSubstr("`cages`"), HasSubstr("`lines`")));
}

TEST(AddedFiles, ShareNamesAndKeepTheirPlaces) {
  const ReadOptions options{.additions = {{"a", "unknown A in 1..4\nodd r1c1"}, {"b", "require r4c4 == A"}}};
  for (const std::string& text : {fpuzzles_json("'antiking':true"), std::string("size: 4\n\n\nanti-king")}) {
    std::vector<std::string> places;
    for (const Clue& clue : read_puzzle(text, "p", options).clues) places.push_back(to_string(clue.place));
    EXPECT_THAT(places, ElementsAre(testing::StartsWith("p"), "a:2:1", "b:1:1"));
    EXPECT_THAT(site_clues(text, {.additions = {{"a", "odd r5c5"}}}), HasSubstr("off the 4x4 grid"));
    EXPECT_THAT(site_clues(text, {.additions = {{"a", "size: 6"}}}), HasSubstr("cannot shape the grid"));
  }
}

TEST(SiteLinks, NoClueHidesAmongTheSettings) {
  const std::string link = "https://sudokupad.app/fpuzzles" + compress_to_base64(fpuzzles_json("'antiking':true"));
  for (const char* tail : {"?setting-nogrid=1\nwindoku", "?a=1\nanti-night", "\n#mine\nanti-knight"}) {
    EXPECT_THAT(site_clues(link + tail), HasSubstr("other text follows")) << tail;
  }
  EXPECT_EQ(site_clues(link + "?setting-nogrid=1\n# by me"), "anti-king");
  EXPECT_EQ(site_clues(link.substr(0, 50) + "\n" + link.substr(50) + "?setting-no\ngrid=1"), "anti-king");
}

TEST(FPuzzles, WhatMayChangeARuleIsOpen) {
  for (const char* members : {
           "'cage':[{'cells':['R1C1'],'value':'product: 12'}]",
           "'metadata':{'antiknight':true}",
           "'line':[{'lines':[['R1C1','R1C2']],'isNewConstraint':true}]",
           "'killercage':[{'cells':['R1C1','R1C2'],'unique':false}]",
           "'modularline':[{'lines':[['R1C1','R1C2']],'value':'2'}]",
       }) {
    EXPECT_EQ(read_puzzle(fpuzzles_json(members), "p").open.parts.size(), 1U) << members;
  }
  const std::string scl = R"({"cells":[[{}]],"cages":[{"value":"antiqueen: true"}]})";
  EXPECT_THAT(site_clues(scl), HasSubstr("unsupported: antiqueen"));
}

}  // namespace
}  // namespace satoku
