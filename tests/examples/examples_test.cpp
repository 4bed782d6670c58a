// Each 4x4 example against its family's predicate. A unique solution says little about a rule that is too strict, so
// the clues are also thinned out.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include "families.hpp"
#include "solving.hpp"

namespace satoku::examples {
namespace {

constexpr std::size_t most_solutions = 1200;  // more take too long to list

class Example : public testing::TestWithParam<std::size_t> {
 protected:
  // The clues are the file's last paragraph.
  void SetUp() override {
    std::ifstream file(SATOKU_SOURCE_DIR "/docs/examples/" + family().name + ".sudoku");
    for (std::string line; std::getline(file, line);) {
      clues_.push_back(line);
      if (!line.empty()) continue;
      for (const std::string& earlier : std::exchange(clues_, {})) rules_ += earlier + "\n";
    }
    ASSERT_FALSE(clues_.empty());
    fillings_ = family().fillings();
  }

  static const Family& family() { return families()[GetParam()]; }
  const std::vector<std::string>& clues() const { return clues_; }

  // How many solutions these clues should leave. Unless they are too many, satoku must find just those.
  std::size_t compare(const std::vector<std::string>& kept) const {
    std::string text = rules_;
    std::vector<Mark> marks;
    for (const std::string& clue : kept) {
      text += clue + "\n";
      marks.emplace_back(clue);
    }
    Fillings expected;
    for (const Filling& filling : fillings_) {
      if (std::ranges::all_of(marks, [&](const Mark& mark) { return family().obeys(filling, mark); })) {
        expected.push_back(filling);
      }
    }
    if (expected.size() <= most_solutions) expect_solutions(text, expected);
    return expected.size();
  }

 private:
  std::string rules_;
  std::vector<std::string> clues_;
  Fillings fillings_;
};

TEST_P(Example, HasTheOneSolution) { EXPECT_EQ(compare(clues()), 1U); }

TEST_P(Example, NeedsEveryClue) {
  for (const std::string& dropped : clues()) {
    std::vector<std::string> kept = clues();
    std::erase(kept, dropped);
    const std::size_t solutions = compare(kept);
    EXPECT_GT(solutions, 1U) << dropped;
    EXPECT_LE(solutions, most_solutions) << dropped;
  }
}

TEST_P(Example, AgreesAsItsCluesAreTakenAway) {
  std::vector<std::string> kept = clues();
  std::size_t compared = 0;
  while (!kept.empty()) {
    kept.pop_back();
    if (compare(kept) > most_solutions) break;
    ++compared;
  }
  EXPECT_GT(compared, 0U);
}

std::string family_name(const testing::TestParamInfo<std::size_t>& family) {
  std::string name = families()[family.param].name;
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Families, Example, testing::Range(std::size_t{0}, families().size()), family_name);

}  // namespace
}  // namespace satoku::examples
