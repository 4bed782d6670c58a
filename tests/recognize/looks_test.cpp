// Whatever is imported keeps its look and its place, in a picture, in a draft and in a link.
#include <gmock/gmock.h>

#include "app/uses.hpp"
#include "formats/read.hpp"
#include "formats/sudoku/manuscript.hpp"
#include "pad.hpp"
#include "render/scene/compose.hpp"
#include "render/svg/page.hpp"

namespace satoku::pad {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string board_of(const Puzzle& puzzle) { return svg::draw_board(scene::compose(puzzle)); }

// Its own picture, and those of its draft and its link.
void expect_in_every_form(const Puzzle& puzzle, const std::vector<std::string>& shapes) {
  Job job;
  for (const Puzzle& form : {puzzle, read_puzzle(app::to_sudoku_file(puzzle).text, "draft"),
                             read_puzzle(app::to_sudokupad_link(puzzle, job).text, "link")}) {
    for (const std::string& shape : shapes) EXPECT_THAT(board_of(form), HasSubstr(shape));
  }
}

TEST(Looks, AGuessedLineKeepsItsColour) {
  Pad pad("Adjacent digits on a red line differ by at least 2. Adjacent digits on a blue line differ by at least 3.",
          4);
  pad.line("11 12", "#FF0000").line("31 32", "#0000FF");
  EXPECT_FALSE(is_open(pad.read()));
  expect_in_every_form(pad.read(), {R"(d="M32,32L96,32" fill="none" stroke="#ff0000" stroke-width="10")",
                                    R"(d="M32,160L96,160" fill="none" stroke="#0000ff" stroke-width="10")"});
  EXPECT_THAT(board_of(pad.read()), Not(HasSubstr("<text")));
}

TEST(Looks, ASumOnALineIsNoCage) {
  const Puzzle puzzle = Pad("Digits on the orange line sum to 7.", 4).line("11 13", "#ff8800").read();
  expect_in_every_form(puzzle, {R"(d="M32,32L96,32L160,32" fill="none" stroke="#ff8800")"});
  EXPECT_THAT(board_of(puzzle), Not(HasSubstr("dasharray")));
}

TEST(Looks, ABranchGetsNoBulbOfItsOwn) {
  const std::string board = board_of(Pad("", 4).disc("11").line("11 13").line("12 22").read());
  EXPECT_EQ(board.find("<circle"), board.rfind("<circle"));
  EXPECT_THAT(board, HasSubstr("M96,32L96,96"));
}

TEST(Looks, DrawingsThatNoRuleClaimsStay) {
  Pad pad("", 4);
  pad.add("lines", {{"wayPoints", {{0, 1}, {2, 1}}}, {"color", "#00ff00"}, {"thickness", 4}});
  pad.add("overlays", {{"center", {2.25, 3.75}}, {"text", "<b>"}, {"color", "#0000ff"}, {"fontSize", 12}});
  pad.add(
      "underlays",
      {{"center", {-0.5, 0.5}}, {"width", 0.5}, {"height", 0.5}, {"rounded", true}, {"backgroundColor", "#ff000080"}});
  for (const Puzzle& puzzle : {pad.read(), read_puzzle(pad.data.dump(), "link")}) {
    expect_in_every_form(puzzle,
                         {R"(d="M64,0L64,128" fill="none" stroke="#00ff00" stroke-width="4")",
                          R"(<text x="240" y="149.8" font-size="16" text-anchor="middle" fill="#0000ff">&#60;b)",
                          R"(<circle cx="32" cy="-32" r="16" fill="#ff0000" fill-opacity="0.50")"});
  }
}

TEST(Looks, SoDoTheColoursOfCluesThatAreData) {
  for (
      const char* json :
      {R"({"size":2,"grid":[[{},{}],[{},{}]],"renban":[{"lines":[["R1C1","R1C2"]]}],
            "line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#FF0000","width":0.3,"fromConstraint":"Renban"}]})",
       R"({"puzzle":{"size":2,"constraints":[{"type":400,"lines":[[0,1]],"style":{"color":"#ff0000ff","thickness":0.15}}]}})"})
    EXPECT_THAT(board_of(read_puzzle(app::to_sudoku_file(read_puzzle(json, "link")).text, "file")),
                HasSubstr(R"(stroke="#ff0000" stroke-width="9.6")"));
}

TEST(Looks, GoWithTheirClueInAnEdit) {
  Manuscript text("size: 4\nrenban r1c1 r1c2 as line color red  # mine\n", "p");
  text.replace(0, read_puzzle("renban r2c1 r2c2", "").clues);
  EXPECT_EQ(text.text(), "size: 4\nrenban r2c1 r2c2 as line color \"#d32f2f\"  # mine\n");
  text.erase({0});
  EXPECT_EQ(text.text(), "size: 4\n# mine\n");
}

TEST(Looks, ASlipInOneIsPlaced) {
  for (const char* line : {"renban r1c1 r1c2 as line colr red", "renban r1c1 r1c2 as line width 7", "drawing: oval",
                           "drawing: line 1,1 2", "drawing: text 9e9,1", "solution: 123", "open:"})
    EXPECT_THAT([&] { read_puzzle(std::string("size: 4\n") + line, "p"); },
                testing::ThrowsMessage<InputError>(HasSubstr("p:2:")))
        << line;
}

}  // namespace
}  // namespace satoku::pad
