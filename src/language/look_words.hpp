// The words for how something looks, which `draw`, a clue's `as` and `drawing:` share. Readers throw InputError.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "language/scanner.hpp"
#include "puzzle/look.hpp"
#include "puzzle/suggest.hpp"

namespace satoku {

template <class Meaning>
using Vocabulary = std::vector<std::pair<std::string, Meaning>>;

template <class Meaning>
Meaning read_one_of(Scanner& scanner, const char* what, const Vocabulary<Meaning>& vocabulary, const char* more = "") {
  for (const auto& [word, meaning] : vocabulary) {
    if (scanner.keyword(word)) return meaning;
  }
  const auto words = each(vocabulary, [](const auto& entry) { return entry.first; });
  const std::string list = fmt::format("write one of {}{}", fmt::join(words, ", "), more);
  throw scanner.expected(what, suggest(Scanner(scanner).name().value_or(""), words, list));
}

template <class Meaning>
const std::string& word_for(Meaning meaning, const Vocabulary<Meaning>& vocabulary) {
  return std::ranges::find(vocabulary, meaning, &std::pair<std::string, Meaning>::second)->first;
}

constexpr int longest_length = 2000;  // in cells

Form read_form(Scanner& scanner);
std::string read_colour(Scanner& scanner, bool may_be_translucent = false);
std::string read_quotation(Scanner& scanner);
double read_length(Scanner& scanner);  // a decimal number

// To the end of the line: what follows the form in a `draw`, and what follows a clue's `as`.
void read_look_options(Scanner scanner, Look& look);
Style read_style(Scanner& scanner);

std::string spelt_length(double length);
std::string spelt_style(const Style& style);  // with a space and `as` in front
std::string spelt_look(const Look& look);     // likewise, for `draw`; without its sentence

}  // namespace satoku
