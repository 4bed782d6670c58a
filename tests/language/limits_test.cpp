// Past a limit the refusal names it. benchmarks/limits.py has those that take seconds to reach.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/read.hpp"
#include "language/sizes.hpp"
#include "puzzle/board.hpp"

namespace satoku {
namespace {

std::string refusal_of(const std::string& text) {
  try {
    const Puzzle puzzle = read_puzzle(text, "p");
    Board(puzzle).require_clues();
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string numbered_lines(std::size_t count, const char* pattern) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text.append(fmt::format(fmt::runtime(pattern), i)).append("\n");
  return text;
}

TEST(Limits, AreReachedAndNotPassed) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal_of(std::string((max_text_megabytes << 20U) + 1, ' ')), HasSubstr("over 8 MB"));
  EXPECT_THAT(refusal_of(std::string(max_lines + 1, '\n')), HasSubstr("over 500000 lines"));
  EXPECT_EQ(refusal_of(numbered_lines(max_unknowns, "unknown u{} in 1")), "");
  EXPECT_THAT(refusal_of(numbered_lines(max_unknowns + 1, "unknown u{} in 1")), HasSubstr("p:1001:9: there are over"));
  EXPECT_EQ(refusal_of(numbered_lines(max_definitions, "define f{} = 1")), "");
  EXPECT_THAT(refusal_of(numbered_lines(max_definitions + 1, "define f{} = 1")), HasSubstr("over 10000 definitions"));
  for (const char* line : {"sum 1..999999 r1c1", "f 1..999999 r1c1", "given a=1..99"}) {
    const std::string head = "define f(n, c) = c in n\nunknown a[10000] in 0..1\n";
    EXPECT_THAT(refusal_of(head + numbered_lines(3, line)), HasSubstr("over 2000000 cells and values")) << line;
  }
  EXPECT_THAT(refusal_of("unknown a[9000] in 0..1\nrequire leading(x == 1 for x in a) == 5"), HasSubstr("2000 deep"));
  EXPECT_THAT(refusal_of("unknown a b in 1..3000\nrequire a mod b == 1"), HasSubstr("4000000 combinations"));
}

}  // namespace
}  // namespace satoku
