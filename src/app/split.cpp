#include "app/split.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "app/convert.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "puzzle/total.hpp"
#include "queries/search.hpp"
#include "queries/split.hpp"

namespace satoku::app {
namespace {

// A given is a clue that no other clue reads, so the rest keep their meaning.
std::string spelt_share(const Puzzle& puzzle, const Share& share) {
  std::string text = share.is_empty ? "require 0 == 1  # the other parts hold every solution\n" : "";
  for (const auto& [cell, min, max] : share.restrictions) {
    text += fmt::format("given {}={}\n", puzzle.name_of(cell), spell_total(Domain::range(min, max)));
  }
  return text;
}

std::ptrdiff_t number_of_givens(const Puzzle& puzzle) {
  return std::ranges::count_if(puzzle.clues, [](const Clue& clue) { return clue.rule->assigns; });
}

}  // namespace

std::vector<std::string> split(const Puzzle& puzzle, int parts, const FileWriter& write, Job& job) {
  const std::vector<Share> shares = split_solutions(puzzle, parts, job);
  job.enter(Stage::writing);
  Puzzle unsolved = puzzle;
  unsolved.open.stored_solution.clear();  // it could settle the one part that has it
  const std::string whole = to_sudoku_file(unsolved).text;
  const std::ptrdiff_t givens = number_of_givens(read_puzzle(whole, "the puzzle as written"));
  std::vector<std::string> names;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    throw_if_stopped(job.stop());
    const std::string& name = names.emplace_back(fmt::format("part-{}.sudoku", i + 1));
    const std::string text =
        fmt::format("{}\n# part {} of {}\n{}", whole, i + 1, shares.size(), spelt_share(puzzle, shares[i]));
    if (number_of_givens(read_puzzle(text, name)) != givens + std::ssize(shares[i].restrictions)) {
      throw SelfCheckFailed("a part does not read back as it was written");
    }
    write(name, [&](std::ostream& out) { out << text; });
  }
  return names;
}

}  // namespace satoku::app
