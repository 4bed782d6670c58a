// A blank is a clue with a `?` for some of its values.
#pragma once

#include <variant>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace satoku {

// The clue that has the arguments: this one, or the one after its prefixes.
template <class SomeClue>
SomeClue& core_of(SomeClue& clue) {
  return clue.rule->shape == Shape::prefix ? core_of(clue.parts.front()) : clue;
}

inline bool is_to_fill(const Argument& argument) { return std::holds_alternative<Open>(argument); }

// The place of its first `?`, or null.
const Place* first_open(const Clue& clue);
bool has_blank(const Meaning& puzzle);

// Their indexes among the clues. Throws InputError for a `?` inside a block, or one that several clues share.
std::vector<std::size_t> blanks_in(const Meaning& puzzle);

Meaning with_blanks_muted(Meaning puzzle);  // throws as blanks_in does

// The argument with this number in the place of its `?`, which may be one part of a list or of a total.
Argument with_number(const Open& open, Parameter::Kind kind, int number);

}  // namespace satoku
