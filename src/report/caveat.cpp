#include "report/caveat.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "encodings/model/expressions.hpp"
#include "language/plain_text.hpp"
#include "puzzle/counted.hpp"

namespace satoku {
namespace {

std::string still_open(const Puzzle& puzzle) { return "Still open: " + harmless(open_summary(puzzle)); }

// Empty if it rests on none.
std::string rests_on_guesses(const Puzzle& puzzle) {
  std::uint64_t guessed = 0;
  for (const Recognition::Guess& guess : puzzle.open.recognition.guesses) guessed += guess.clues.size();
  return guessed == 0 ? "" : "but this rests on " + counted(guessed, "guessed clue");
}

std::string_view solutions_as_read(Verdict verdict, bool is_stored) {
  if (verdict == Verdict::solved) return is_stored ? "has this solution, which is the stored one" : "has this solution";
  if (verdict == Verdict::unique) return is_stored ? "has one solution, and it is the stored one" : "has one solution";
  if (verdict == Verdict::multiple) return "has several solutions";
  return verdict == Verdict::none ? "has no solution" : "got no verdict before the stop";
}

Json guess_json(const Recognition::Guess& guess) {
  Json json{{"name", guess.name()}, {"rule", guess.rule}, {"source", guess.source}, {"clues", guess.clues}};
  if (!guess.sentence.empty()) json["sentence"] = guess.sentence;
  if (!guess.objection.empty()) json["reason"] = guess.objection;
  return json;
}

}  // namespace

bool has_caveat(const Puzzle& puzzle) { return is_open(puzzle) || !rests_on_guesses(puzzle).empty(); }

std::string with_caveat(const std::string& verdict, const Puzzle& puzzle, char end) {
  if (!has_caveat(puzzle)) return verdict.empty() ? "" : verdict + '.' + end;
  const std::string caveat =
      is_open(puzzle) ? "as far as the puzzle was read. " + still_open(puzzle) : rests_on_guesses(puzzle);
  return fmt::format("{}, {}.{}", verdict.empty() ? "Solved" : verdict, caveat, end);
}

std::string with_batch_caveat(const std::string& result, const Puzzle& puzzle) {
  if (is_open(puzzle)) return fmt::format("incomplete {} ({})\n", result, still_open(puzzle));
  return has_caveat(puzzle) ? fmt::format("{} ({})\n", result, rests_on_guesses(puzzle)) : result + '\n';
}

std::string incomplete_text(Verdict verdict, bool is_stored, const Puzzle& puzzle) {
  return fmt::format("What was read {}. {}.\n", solutions_as_read(verdict, is_stored), still_open(puzzle));
}

std::string footnotes_text(const Puzzle& puzzle) {
  std::string text;
  const auto list = [&](const char* heading, const auto& items, auto words) {
    if (!items.empty()) text += fmt::format("{}:\n", heading);
    for (const auto& item : items) text += fmt::format("  - {}\n", wrapped(harmless(words(item)), 4));
  };
  const Recognition& recognition = puzzle.open.recognition;
  list("Guessed", recognition.guesses,
       [](const auto& guess) { return fmt::format("{}: {}", guess.name(), counted(guess.clues.size(), "clue")); });
  list("Withdrawn", recognition.withdrawn, [](const auto& guess) { return guess.name() + ": " + guess.objection; });
  list(puzzle.open.is_settled ? "Not read, but the solution is the stored one" : "Rule text left",
       open_sentences(puzzle), std::identity());
  return text;
}

Json recognition_fields(const Recognition& recognition) {
  Json fields = Json::object();
  if (!recognition.guesses.empty()) fields["recognized"] = each(recognition.guesses, guess_json);
  if (!recognition.withdrawn.empty()) fields["withdrawn"] = each(recognition.withdrawn, guess_json);
  return fields;
}

Json unread_json(const Puzzle& puzzle) {
  constexpr std::array kinds{"rule", "rule", "region", "drawing", "label", "marks", "colour", "key", "note", "stub"};
  static_assert(kinds.size() == static_cast<std::size_t>(OpenPart::Kind::sentence));
  Json parts = Json::array();
  for (const OpenPart& part : puzzle.open.parts) {
    if (part.kind < OpenPart::Kind::sentence)
      parts += {{"kind", kinds.at(static_cast<std::size_t>(part.kind))}, {"name", part.name}, {"count", part.count}};
  }
  if (const std::size_t sentences = open_sentences(puzzle).size(); sentences > 0)
    parts += {{"kind", "sentence"}, {"name", "rules"}, {"count", sentences}};
  return parts;
}

}  // namespace satoku
