// Runs what the manual shows.
//
// A `sudoku` block is a whole puzzle, and a comment such as "# 40 solutions" in it is its count. In a page with a
// `grid` block, a table row that ends in `expression` | `value` says what the expression is worth on that grid.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <regex>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "queries/solutions.hpp"

namespace satoku {
namespace {

struct Page {
  std::vector<std::string> puzzles;
  std::string grid;
  std::vector<std::pair<std::string, std::string>> values;
};

Page read_page(const std::string& name) {
  static const std::regex value_row(R"(.*\| `([^`]+)` \| `([^`]+)` \|)");
  std::ifstream file(std::filesystem::path(SATOKU_SOURCE_DIR) / "docs" / name);
  Page page;
  std::string* block = nullptr;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("```")) {
      block = line == "```grid" ? &page.grid : nullptr;
      if (line == "```sudoku") block = &page.puzzles.emplace_back();
    } else if (block != nullptr) {
      *block += line + '\n';
    } else if (std::smatch row; std::regex_match(line, row, value_row)) {
      page.values.emplace_back(row[1], row[2]);
    }
  }
  return page;
}

std::uint64_t solutions_of(const std::string& text) {
  const Puzzle puzzle = read_puzzle(text, "snippet");
  Job job;
  return count_solutions(puzzle, job, 10'000).solutions;
}

class Manual : public testing::TestWithParam<std::string> {};

TEST_P(Manual, PuzzlesHaveTheStatedCounts) {
  const Page page = read_page(GetParam());
  ASSERT_FALSE(page.puzzles.empty());
  for (const std::string& text : page.puzzles) {
    std::smatch stated;
    ASSERT_TRUE(std::regex_search(text, stated, std::regex(R"(# (\d+) solution)"))) << text;
    EXPECT_EQ(solutions_of(text), std::stoull(stated[1])) << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual,
                         testing::Values("language.md", "paths.md", "tutorial.md", "file-format.md", "publishing.md"));

TEST(Reference, ExpressionsHaveTheStatedValues) {
  const Page page = read_page("language.md");
  ASSERT_GT(page.values.size(), 40);
  for (const auto& [expression, value] : page.values) {
    const std::string claim = fmt::format("({}) == {}", expression, value);
    EXPECT_EQ(solutions_of(page.grid + "require " + claim), 1) << claim;
    EXPECT_EQ(solutions_of(page.grid + "require not (" + claim + ")"), 0) << claim;
  }
}

}  // namespace
}  // namespace satoku
