// The table of what a sign may mean, and of the words that say so.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/rule.hpp"

namespace satoku::recognize {

// How its clues start: "whisper 5".
struct Head {
  static constexpr int stated = -1;  // the first number after the start of the phrase

  Head(std::string_view of_rule, std::optional<int> with_number = {}) : rule(of_rule), number(with_number) {}
  Head(const char* of_rule) : rule(of_rule) {}

  std::string name() const { return number ? rule + ' ' + std::to_string(*number) : rule; }

  std::string rule;
  std::optional<int> number;  // or else a sign's label may give it
};

struct Reading {
  // How the signs of one look become clues.
  enum class Gather {
    singly,
    touching,  // lines that branch are one clue
    together,  // one clue on all their cells
    house,     // the same, if there are digits enough
    groups,    // one clue, with a group for each sign
    alike,     // a clue for each set of areas with one shape
    unmarked,  // the rule fails on every edge without such a mark
  };

  Head head;
  std::string phrase;         // see Clause::says
  bool is_customary = false;  // the sign means this unless the phrase's first term is there to say otherwise
  Gather gather = Gather::singly;
  std::string_view like;      // the built-in rule whose look it has, if that is not the clue's own
  std::string definition;     // the source of a rule that is not built in
  bool is_quotation = false;  // the phrase is the rule's own sentence, which rules out other readings

  const Rule& model() const;  // the built-in rule that gives the look and the parameters
};

// The table, and before it a row for each built-in rule's own sentence, by which our links are read back.
const std::vector<Reading>& all_readings();

// A clause that says this states no reading, whatever else it says.
extern const std::string_view denials;

// An open clause that says this may change what any guess means.
extern const std::string_view changes_of_rules;

extern const std::string_view digits_phrase;  // the two numbers after its start are the lowest and the highest

// Phrases that make a negative constraint, and the words for the marks that one can be about.
extern const std::vector<std::string_view> all_given_phrases;
extern const std::string_view edge_mark_words;

}  // namespace satoku::recognize
