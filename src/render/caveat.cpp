// Sums the unread parts by kind. The warnings have the details.
#include "render/caveat.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string_view>

#include "encodings/model/expressions.hpp"
#include "render/text.hpp"

namespace satoku {
namespace {

struct KindWords {
  std::string_view in_json;
  std::string_view noun;
  bool is_counted = true;
};

KindWords words_for(Unread::Kind kind) {
  switch (kind) {
    case Unread::Kind::rule:
      return {"rule", "rule"};
    case Unread::Kind::region:
      return {"region", "oversized region"};
    case Unread::Kind::drawing:
      return {"drawing", "drawing"};
    case Unread::Kind::label:
      return {"label", "cage label"};
    case Unread::Kind::marks:
      return {"marks", "pencil-marked cell"};
    case Unread::Kind::colour:
      return {"colour", "cell colour"};
    case Unread::Kind::key:
      return {"key", "JSON key"};
    case Unread::Kind::fog:
      return {"fog", "some of the fog", false};
    case Unread::Kind::sentence:
      return {"sentence", "sentence"};
    case Unread::Kind::rule_text:
      break;
  }
  return {"rule_text", "the rule text", false};
}

// Requires that something was not read.
std::string unread_in_words(const Puzzle& puzzle) {
  std::map<Unread::Kind, std::uint64_t> counts;
  for (const Unread& part : puzzle.unread) counts[part.kind] += static_cast<std::uint64_t>(part.count);
  const std::vector<std::string> phrases = each(counts, [](const auto& sum) {
    const KindWords words = words_for(sum.first);
    return words.is_counted ? counted(sum.second, words.noun) : std::string(words.noun);
  });
  const bool is_one = counts.size() == 1 && counts.begin()->second == 1;
  return fmt::format("{}{}{} {} not read", fmt::join(phrases.begin(), phrases.end() - 1, ", "),
                     phrases.size() > 1 ? " and " : "", phrases.back(), is_one ? "was" : "were");
}

}  // namespace

std::string caveat_of(const Puzzle& puzzle) {
  std::uint64_t guessed = 0;
  for (const Recognition::Guess& guess : puzzle.recognition.guesses) guessed += guess.clues.size();
  std::vector<std::string> parts;
  if (guessed > 0) parts.push_back("this rests on " + counted(guessed, "guessed clue"));
  if (!puzzle.unread.empty()) parts.push_back(unread_in_words(puzzle));
  return parts.empty() ? "" : fmt::format("but {}", fmt::join(parts, ", and "));
}

std::string with_caveat(std::string verdict, const Puzzle& puzzle) {
  const std::string caveat = caveat_of(puzzle);
  if (caveat.empty()) return verdict;
  if (verdict.empty()) verdict = "Solved.\n";
  return verdict.insert(verdict.find_last_not_of(".\n") + 1, ", " + caveat);
}

std::string with_batch_caveat(std::string result, const Puzzle& puzzle) {
  const std::string caveat = caveat_of(puzzle);
  return caveat.empty() ? result : result.insert(result.size() - 1, fmt::format(" ({})", caveat));
}

Json unread_json(const Puzzle& puzzle) {
  return each(puzzle.unread, [](const Unread& part) -> Json {
    return {{"kind", words_for(part.kind).in_json}, {"name", part.name}, {"count", part.count}};
  });
}

}  // namespace satoku
