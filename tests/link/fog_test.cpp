// Fog in the Scene and in a link.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <variant>

#include "formats/read.hpp"
#include "link_shapes.hpp"
#include "render/link/link.hpp"
#include "render/scene/compose.hpp"

namespace satoku {
namespace {

TEST(FogInAScene, CoversTheUnlitCellsUntilAResultLiftsIt) {
  const Puzzle puzzle = read_puzzle("size: 4\nfog: r1c1-r1c3", "test");
  const auto covered = [&](const scene::Overlay& overlay, bool opaque) {
    return std::ranges::count_if(scene::compose(puzzle, overlay).shapes, [&](const scene::Shape& shape) {
      const auto* box = std::get_if<scene::Box>(&shape.figure);
      return shape.plane == scene::Plane::fog && box != nullptr && box->pen.fill.size() == (opaque ? 7U : 9U);
    });
  };
  EXPECT_EQ(covered({}, false), 13);
  EXPECT_EQ(covered({}, true), 0);
  EXPECT_EQ(covered({.veil = scene::Veil::thick}, true), 13);
  EXPECT_EQ(covered({.candidates = CandidateRows(4, CandidateRows::value_type(4))}, false), 0);
}

TEST(FogInALink, IsSudokuPadsOwnAndReadsBack) {
  for (const std::string board : {"size: 4\n", "size: 4\nholes: r4c4\n", "size: 10\n"}) {
    for (const char* fog : {"fog:", "fog: r1c2", "fog: r1c2\nreveal: none", "fog: r1c2\nreveal: r1c2 r2c2 -> r3c1"}) {
      const Puzzle puzzle = read_puzzle(board + fog, "test");
      const std::string url = make_link(puzzle, {}).url;
      const nlohmann::json data = link_data(url);
      EXPECT_EQ(data.at("foglight").size(), puzzle.fog->lit.size()) << data;
      EXPECT_EQ(data.contains("triggereffect"), puzzle.fog->reveals.has_value()) << data;
      EXPECT_THAT(data.dump(), testing::Not(testing::HasSubstr("#708090"))) << "the picture's fog would never clear";
      EXPECT_EQ(read_puzzle(url, "link").fog, puzzle.fog) << data;
    }
  }
  EXPECT_EQ(link_data(make_link(read_puzzle("digits: 0..8\nfog: r1c2\nreveal: r1c2 r2c2 -> r3c1", "test"), {}).url)
                .at("triggereffect")
                .dump(),
            R"([{"effect":{"cells":"r3c1","type":"foglight"},"trigger":{"cell":"r1c2r2c2","type":"cellvalue"}}])");
}

}  // namespace
}  // namespace satoku
