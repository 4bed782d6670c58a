#include "puzzle/open_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "puzzle/counted.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {
namespace {

bool is_sentence(const OpenPart& part) { return part.kind == OpenPart::Kind::sentence; }

}  // namespace

bool is_open(const Puzzle& puzzle) { return !puzzle.open.empty() && !puzzle.is_settled; }

bool may_be_settled(const Puzzle& puzzle) {
  return is_open(puzzle) && std::ranges::all_of(puzzle.open, is_sentence) && !puzzle.stored_solution.empty() &&
         std::ranges::all_of(puzzle.stored_solution, &std::optional<int>::has_value);
}

std::vector<std::string> open_sentences(const Puzzle& puzzle) {
  std::vector<std::string> sentences;
  for (const OpenPart& part : puzzle.open) {
    if (is_sentence(part)) sentences.push_back(part.words);
  }
  return sentences;
}

std::string open_summary(const Puzzle& puzzle) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> names;
  for (const OpenPart& part : puzzle.open) {
    if (!is_sentence(part)) names.push_back(part.words);
  }
  const std::size_t sentences = puzzle.open.size() - names.size();
  if (names.size() > most_named + 1) {
    names[most_named] = fmt::format("{} other parts", names.size() - most_named);
    names.resize(most_named + 1);
  }
  if (sentences > 0) names.push_back(counted(sentences, "sentence"));
  return fmt::format("{}{}{}", fmt::join(names.begin(), names.end() - 1, ", "), names.size() > 1 ? " and " : "",
                     names.back());
}

std::vector<std::string> warnings_of(const Puzzle& puzzle) {
  std::vector<std::string> warnings = puzzle.warnings;
  for (const OpenPart& part : puzzle.open) {
    if (part.place.line == 0) continue;
    warnings.push_back(part.has_stub
                           ? fmt::format("{}: {} allows anything; write its rule in the place of `true`",
                                         to_string(part.place), part.name)
                           : fmt::format("{}: this is still open; replace the line with its rule, or delete it if it "
                                         "adds none",
                                         to_string(part.place)));
  }
  if (std::ranges::all_of(puzzle.open, [](const OpenPart& part) { return part.place.line > 0; })) return warnings;
  warnings.push_back(
      fmt::format("not read: {}; {}write a draft with 'satoku convert', and finish that", open_summary(puzzle),
                  std::ranges::any_of(puzzle.open, &OpenPart::is_recognizable) ? "try --recognize, or " : ""));
  return warnings;
}

}  // namespace satoku
