#include "app/convert.hpp"

#include <fmt/format.h>

#include "formats/read.hpp"
#include "language/write_puzzle.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "recognize/draft.hpp"
#include "render/link/link.hpp"
#include "render/view.hpp"

namespace satoku::app {

constexpr std::size_t longest_safe_link = 8000;  // common web servers stop at a request line of 8 KB

Conversion to_sudoku_file(const Puzzle& puzzle) {
  const std::string text = recognize::write_draft(puzzle);
  const std::string fault = "the converted puzzle does not read back as it was written";
  try {
    if (!same_statements(read_puzzle(text, "converted"), puzzle)) throw SelfCheckFailed(fault);
  } catch (const InputError& error) {
    throw SelfCheckFailed(fmt::format("{}: {}", fault, error.what()));
  }
  return {text};
}

Conversion to_sudokupad_link(const Puzzle& puzzle, Job& job) {
  const Outcome outcome = prove_unique(puzzle, job);
  ValueRows solution;
  std::vector<std::string> warnings;
  if (outcome.verdict == Verdict::unique) {
    solution = Viewer(puzzle).view(outcome.solutions.front()).grid;
  } else {
    const char* const why = outcome.verdict == Verdict::none       ? "has none"
                            : outcome.verdict == Verdict::multiple ? "has several"
                                                                   : "was not proved unique";
    warnings.push_back(fmt::format("the link holds no solution, since the puzzle {}", why));
    if (puzzle.fog) warnings.emplace_back("without a solution in the link, wrong digits clear the fog too");
  }
  const PlayableLink link = make_link(puzzle, solution);
  if (!link.described.empty()) {
    warnings.push_back(fmt::format("only drawings or rule text hold these clues: {}", fmt::join(link.described, ", ")));
  }
  if (link.url.size() > longest_safe_link) {
    warnings.push_back(fmt::format("the link has {} characters, and some servers refuse one of over {}",
                                   link.url.size(), longest_safe_link));
  }
  return {link.url + '\n', outcome.verdict == Verdict::unknown, warnings};
}

}  // namespace satoku::app
