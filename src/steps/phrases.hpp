// Claims in a player's words, and as expressions of the rule language.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "steps/vocabulary.hpp"

namespace satoku::steps {

using Words = std::vector<std::string>;
using Subjects = std::vector<Subject>;

std::string series(const Words& items, const char* conjunction = "and");  // "a, b and c"
std::string capitalised(std::string sentence);                            // but a cell's name stays as it is
std::string spaced(std::string name);  // "little killer" for little-killer or little_killer
std::size_t word_count(const std::string& text);

std::string values_text(const Domain& values, const char* conjunction = "or");  // "1, 2 or 4", "3 to 7"
std::string with_article(int value);                                            // "an 8"
std::string noun_of(const Subject& subject);                                    // "r1c8's order"
std::string token_of(const Subject& subject);                                   // "order(r1c8)"
std::string nouns_of(const Subjects& subjects, const Ids& some, const char* conjunction = "and");

// As a solver jots it down: "r1c1=3/4", "r1c2≠5", "r2c3 shaded".
std::string note_of(const Subject& subject, Mask values);

// "with r1c1=3 and r1c2≠5, ", or nothing if the claims say nothing.
std::string with_notes(const Subjects& subjects, const Claims& claims);

// A subject has one of some values, or none of them.
struct Remark {
  std::size_t subject;
  Mask values;
  bool is_denial = false;
  Mask instead_of = 0;
  Mask long_gone = 0;  // that the argument itself would leave
};

// "r1c1 and r1c2 are not 5; r1c3 is 4"
std::string remarks_text(const Subjects& subjects, const std::vector<Remark>& remarks, const char* between = "; ",
                         bool are_alternatives = false);

// "r1c1 and r1c2 are both 5, against row 1"
std::string repeat_text(const Subjects& subjects, const Ids& both, Mask value, const std::string& against);

std::string expression_of(const Subject& subject, Mask values);  // "r1c2 != 5"

}  // namespace satoku::steps
