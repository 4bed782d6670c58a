#include <fmt/format.h>

#include <ostream>

#include "app/uses.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/expressions.hpp"
#include "formats/clue_maker.hpp"
#include "language/write.hpp"
#include "queries/split.hpp"
#include "rules/registry.hpp"

namespace satoku::app {
namespace {

// A given is a clue that no other clue reads, so the rest keep their meaning.
std::vector<Clue> clues_of(const Share& share, const Puzzle& puzzle) {
  if (share.is_empty) return {ClueMaker(puzzle, {}, "").impossible()};
  return each(share.restrictions, [](const auto& restriction) {
    const auto& [cell, min, max] = restriction;
    return Clue{.rule = given_rule(), .arguments = {Domain::range(min, max)}, .groups = {{cell}}};
  });
}

}  // namespace

std::vector<std::string> split(const Puzzle& puzzle, int parts, const FileWriter& write, Job& job) {
  const std::vector<Share> shares = split_solutions(puzzle, parts, job);
  job.enter(Stage::writing);
  Puzzle unsolved = puzzle;
  unsolved.open.stored_solution.clear();  // it could settle the one part that has it
  const std::string whole = to_sudoku_file(unsolved).text;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    throw_if_stopped(job.stop());
    const std::string& name = names.emplace_back(fmt::format("part-{}.sudoku", i + 1));
    std::string text = fmt::format("{}\n# part {} of {}{}\n", whole, i + 1, shares.size(),
                                   shares[i].is_empty ? "; the other parts hold every solution" : "");
    for (const Clue& clue : clues_of(shares[i], puzzle)) text += write_clue(puzzle, clue) + '\n';
    write(name, [&](std::ostream& out) { out << text; });
  }
  return names;
}

}  // namespace satoku::app
