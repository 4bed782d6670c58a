// satoku split.
#include "queries/split.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/report.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "language/write_puzzle.hpp"
#include "puzzle/total.hpp"
#include "queries/search.hpp"

namespace satoku {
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

Exit split_command(const Puzzle& puzzle, Context& context) {
  const Options& options = context.options;
  if (!options.parts) throw InputError("--parts is missing", "say how many, as in --parts 8");
  if (options.output == "-" || options.output.empty())
    throw InputError("-o is missing", "name a new folder, as in -o parts");
  const OutputFolder folder(options.output);
  const std::vector<Share> shares = split_solutions(puzzle, *options.parts, context.job);

  context.job.enter(Stage::writing);
  const std::string whole = write_puzzle(puzzle);
  const Puzzle reread = read_puzzle(whole, "the puzzle as written");
  if (!same_statements(reread, puzzle)) throw SelfCheckFailed("the puzzle does not read back as it was written");
  // A program that reads the paths needs them exact.
  const std::filesystem::path shown_folder = ::isatty(STDOUT_FILENO) == 1 ? harmless(options.output) : options.output;
  std::vector<std::string> paths;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    throw_if_stopped(context.job.stop());
    const std::string name = fmt::format("part-{}.sudoku", i + 1);
    const std::string text =
        fmt::format("{}\n# part {} of {}\n{}", whole, i + 1, shares.size(), spelt_share(puzzle, shares[i]));
    if (number_of_givens(read_puzzle(text, name)) != number_of_givens(reread) + std::ssize(shares[i].restrictions)) {
      throw SelfCheckFailed("a part does not read back as it was written");
    }
    folder.write(name, context.job.stop(), [&](std::ostream& out) { out << text; });
    paths.push_back((shown_folder / name).string());
  }
  folder.commit();
  if (options.json) {
    print_json(JsonText::object().set("parts", paths), puzzle, context);
  } else {
    for (const std::string& path : paths) context.out << path << '\n';
  }
  return Exit::yes;
}

}  // namespace satoku
