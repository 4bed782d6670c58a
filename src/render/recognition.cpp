#include "render/recognition.hpp"

#include <fmt/core.h>

#include "encodings/model/expressions.hpp"
#include "render/text.hpp"

namespace satoku {
namespace {

Json guess_json(const Recognition::Guess& guess) {
  Json json{{"name", guess.name()}, {"rule", guess.rule}, {"source", guess.source}, {"clues", guess.clues}};
  if (!guess.sentence.empty()) json["sentence"] = guess.sentence;
  if (!guess.objection.empty()) json["reason"] = guess.objection;
  return json;
}

}  // namespace

std::string recognition_text(const Recognition& recognition) {
  std::string text;
  const auto list = [&](const char* heading, const auto& items, auto words) {
    if (!items.empty()) text += fmt::format("{}:\n", heading);
    for (const auto& item : items) text += fmt::format("  - {}\n", wrapped(harmless(words(item)), 4));
  };
  list("Guessed", recognition.guesses,
       [](const auto& guess) { return fmt::format("{}: {}", guess.name(), counted(guess.clues.size(), "clue")); });
  list("Withdrawn", recognition.withdrawn, [](const auto& guess) { return guess.name() + ": " + guess.objection; });
  return text;
}

Json recognition_fields(const Recognition& recognition) {
  Json fields = Json::object();
  if (!recognition.guesses.empty()) fields["recognized"] = each(recognition.guesses, guess_json);
  if (!recognition.withdrawn.empty()) fields["withdrawn"] = each(recognition.withdrawn, guess_json);
  return fields;
}

}  // namespace satoku
