// What `explain` is asked to suppose, from text and back to words.
#pragma once

#include <string>

#include "queries/explain.hpp"

namespace satoku::app {

// "r3c4=5", "shaded[r1c1]=1", a link as in "rat[r1c1,r1c2]=1", or a visit as in "rat[r1c1]=0". Throws InputError.
Hypothesis read_hypothesis(const std::string& argument, const Puzzle& puzzle);

// It can follow "this solution has": "r3c4=5", "rat avoiding r1c1".
std::string spell_hypothesis(const Hypothesis& hypothesis, const Puzzle& puzzle);

}  // namespace satoku::app
