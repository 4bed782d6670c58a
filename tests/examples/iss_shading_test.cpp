// ISS's YinYang against the same brute force as the yin-yang library.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "fillings.hpp"
#include "formats/sudoku/write.hpp"
#include "solving.hpp"

namespace satoku::examples {
namespace {

// With 1 in every cell, only the shading is left to find. A third digit shows that the shades are the lowest two.
void expect_iss_shadings(int height, int width, int lowest) {
  std::string text = fmt::format(".Shape~{}x{}~{}-{}~Raw.YinYang", height, width, lowest, lowest + 2);
  for (int cell = 0; cell < height * width; ++cell)
    text += fmt::format(".~R{}C{}_1", cell / width + 1, cell % width + 1);
  Fillings shadings = yin_yang_shadings(height, width);
  std::erase_if(shadings, [](const Filling& shading) { return shading == Filling(shading.size(), shading.front()); });
  for (Filling& shading : shadings) {
    for (int& shade : shading) shade += lowest;
  }
  const Fillings expected = combined({Filling(static_cast<std::size_t>(height * width), 1)}, shadings);
  expect_solutions(text, expected);
  expect_solutions(write_puzzle(read_as_example(text)), expected);
}

TEST(IssYinYang, HasEveryShadingAlsoWhenConverted) {
  for (const auto& [height, width] :
       std::vector<std::pair<int, int>>{{1, 5}, {4, 1}, {2, 2}, {2, 5}, {5, 2}, {3, 3}, {3, 5}, {4, 4}}) {
    for (const int lowest : {0, 1}) expect_iss_shadings(height, width, lowest);
  }
}

TEST(IssYinYang, NumbersItsCellsInReadingOrder) {
  const std::string digits = ".Shape~2x3.~R1C1_1~R1C2_2~R1C3_3~R2C1_2~R2C2_3~R2C3_1";
  expect_solutions(digits + ".~YY1_1~YY2_1~YY3_2~YY4_1~YY5_2.YinYang.YinYang", {{1, 2, 3, 2, 3, 1, 1, 1, 2, 1, 2, 2}});
}

}  // namespace
}  // namespace satoku::examples
