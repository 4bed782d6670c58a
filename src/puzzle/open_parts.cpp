#include "puzzle/open_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>

#include "encodings/model/expressions.hpp"
#include "puzzle/counted.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {
namespace {

bool is_sentence(const OpenPart& part) { return part.kind == OpenPart::Kind::sentence; }
bool is_line(const OpenPart& part) { return part.place.line > 0 && part.kind != OpenPart::Kind::unsupported; }

std::vector<std::string> all_of_kind(OpenPart::Kind kind, std::string OpenPart::*field, const Puzzle& puzzle) {
  std::vector<std::string> found;
  for (const OpenPart& part : puzzle.open.parts) {
    if (part.kind == kind) found.push_back(part.*field);
  }
  return found;
}

}  // namespace

std::string Warning::message() const { return place.line > 0 ? to_string(place) + ": " + text : text; }

std::vector<std::string> messages(const std::vector<Warning>& warnings) {
  return each(warnings, std::mem_fn(&Warning::message));
}

void warn(Puzzle& puzzle, std::string text, const Place& place) {
  const auto is_same = [&](const Warning& other) { return other.text == text && other.place.line == place.line; };
  if (std::ranges::none_of(puzzle.open.warnings, is_same)) puzzle.open.warnings.push_back({std::move(text), place});
}

void add_unsupported(Puzzle& puzzle, const std::string& name, const Place& place) {
  if (std::ranges::count(unsupported_rules(puzzle), name) == 0)
    puzzle.open.parts.push_back(
        {.kind = OpenPart::Kind::unsupported, .name = name, .words = "the rule " + name, .place = place});
}

std::vector<std::string> unsupported_rules(const Puzzle& puzzle) {
  return all_of_kind(OpenPart::Kind::unsupported, &OpenPart::name, puzzle);
}

bool is_open(const Puzzle& puzzle) { return !puzzle.open.parts.empty() && !puzzle.open.is_settled; }

bool may_be_settled(const Puzzle& puzzle) {
  return is_open(puzzle) && std::ranges::all_of(puzzle.open.parts, is_sentence) &&
         !puzzle.open.stored_solution.empty() &&
         std::ranges::all_of(puzzle.open.stored_solution, [](std::optional<int> digit) { return digit.has_value(); });
}

std::vector<std::string> open_sentences(const Puzzle& puzzle) {
  return all_of_kind(OpenPart::Kind::sentence, &OpenPart::words, puzzle);
}

std::string open_summary(const Puzzle& puzzle) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> names;
  for (const OpenPart& part : puzzle.open.parts) {
    if (!is_sentence(part)) names.push_back(part.words);
  }
  const std::size_t sentences = puzzle.open.parts.size() - names.size();
  if (names.size() > most_named + 1) {
    names[most_named] = fmt::format("{} other parts", names.size() - most_named);
    names.resize(most_named + 1);
  }
  if (sentences > 0) names.push_back(counted(sentences, "sentence"));
  return fmt::format("{}{}{}", fmt::join(names.begin(), names.end() - 1, ", "), names.size() > 1 ? " and " : "",
                     names.back());
}

std::vector<Warning> warnings_of(const Puzzle& puzzle) {
  const std::vector<OpenPart>& parts = puzzle.open.parts;
  std::vector<Warning> warnings = puzzle.open.warnings;
  if (const auto& guesses = puzzle.open.recognition.guesses; !guesses.empty()) {
    warnings.push_back({fmt::format("--recognize: check these guesses against the rules: {}",
                                    fmt::join(each(guesses, std::mem_fn(&Recognition::Guess::name)), "; "))});
  }
  for (const OpenPart& part : parts) {
    if (!is_line(part)) continue;
    warnings.push_back({part.has_stub
                            ? part.name + " allows anything; write its rule in the place of `true`"
                            : "this is still open; replace the line with its rule, or delete it if it adds none",
                        part.place});
  }
  if (std::ranges::all_of(parts, is_line)) return warnings;
  warnings.push_back(
      {fmt::format("not read: {}; {}write a draft with 'satoku convert', and finish that", open_summary(puzzle),
                   std::ranges::any_of(parts, &OpenPart::is_recognizable) ? "try --recognize, or " : "")});
  return warnings;
}

}  // namespace satoku
