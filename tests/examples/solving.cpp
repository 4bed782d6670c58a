// Solve and exclude until nothing is left.
#include "solving.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>

#include "formats/read.hpp"
#include "queries/search.hpp"

namespace satoku::examples {
namespace {

Filling without_helpers(const Puzzle& puzzle, const Filling& solution) {
  Filling answer;
  auto next = solution.begin();
  for (int sheet = 0; sheet <= std::ssize(puzzle.unknowns); ++sheet) {
    const auto end = next + std::ssize(puzzle.entries(sheet));
    if (sheet == 0 || !puzzle.unknowns[sheet - 1].helper) answer.insert(answer.end(), next, end);
    next = end;
  }
  return answer;
}

}  // namespace

Puzzle read_as_example(const std::string& text) {
  return read_puzzle(text, SATOKU_SOURCE_DIR "/docs/examples/test.sudoku", {.files = disk_reader()});
}

Fillings solutions_of(const std::string& text) {
  const Puzzle puzzle = read_as_example(text);
  const auto by = [&](SolverChoice::Engine engine) {
    Job job({}, {.engine = engine});
    Search search(puzzle, job);
    Fillings found;
    while (const auto solution = search.find()) {
      found.push_back(without_helpers(puzzle, *solution));
      search.exclude(*solution);
    }
    std::ranges::sort(found);
    return found;
  };
  Fillings found = by(SolverChoice::Engine::automatic);
  EXPECT_EQ(found, by(SolverChoice::Engine::cryptominisat));
  return found;
}

void expect_solutions(const std::string& text, Fillings expected) {
  SCOPED_TRACE(text);
  const Fillings found = solutions_of(text);
  std::ranges::sort(expected);
  const auto first_missing = [](const Fillings& from, const Fillings& in) {
    Fillings missing;
    std::ranges::set_difference(from, in, std::back_inserter(missing));
    return missing.empty() ? Filling{} : missing.front();
  };
  EXPECT_EQ(first_missing(expected, found), Filling{}) << "a solution is lost";
  EXPECT_EQ(first_missing(found, expected), Filling{}) << "a solution is extra";
}

}  // namespace satoku::examples
