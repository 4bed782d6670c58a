#include "app/convert.hpp"

#include <fmt/format.h>

#include "formats/lz_string.hpp"
#include "formats/read.hpp"
#include "language/write_puzzle.hpp"
#include "queries/search.hpp"
#include "queries/solutions.hpp"
#include "render/link.hpp"
#include "render/view.hpp"

namespace satoku::app {
namespace {

std::string checked_payload(const std::string& json) {
  std::string payload = compress_to_base64(json);
  if (decompress(payload.substr(0, payload.find('='))) != json)
    throw SelfCheckFailed("the link does not unpack to what was packed");
  return payload;
}

// Chat programs turn + into a space, and servers turn // into /.
std::string escaped_payload(const std::string& base64) {
  std::string escaped;
  for (const char c : base64) escaped += c == '+' ? "%2B" : c == '/' ? "%2F" : c == '=' ? "%3D" : std::string(1, c);
  return escaped;
}

}  // namespace

Conversion to_sudoku_file(const Puzzle& puzzle) {
  const std::string text = write_puzzle(puzzle);
  const std::string fault = "the converted puzzle does not read back as it was written";
  try {
    if (!same_statements(read_puzzle(text, "converted"), puzzle)) throw SelfCheckFailed(fault);
  } catch (const InputError& error) {
    throw SelfCheckFailed(fmt::format("{}: {}", fault, error.what()));
  }
  return {text};
}

Conversion to_sudokupad_link(const Puzzle& puzzle, Job& job) {
  require_playable(puzzle.geometry);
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
  }
  const Playable playable = make_playable(puzzle, solution);
  if (!playable.described.empty()) {
    warnings.push_back(
        fmt::format("only drawings or rule text hold these clues: {}", fmt::join(playable.described, ", ")));
  }
  return {fmt::format("https://sudokupad.app/fpuzzles{}\n", escaped_payload(checked_payload(playable.json))),
          outcome.verdict == Verdict::unknown, warnings};
}

}  // namespace satoku::app
