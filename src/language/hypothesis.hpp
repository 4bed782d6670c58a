// Reads what `explain` is asked to suppose.
#pragma once

#include <string>

#include "puzzle/hypothesis.hpp"

namespace satoku {

// "r3c4=5", "shaded[r1c1]=1", a link as in "rat[r1c1,r1c2]=1", or a visit as in "rat[r1c1]=0". Throws InputError.
Hypothesis read_hypothesis(const std::string& argument, const Meaning& puzzle);

}  // namespace satoku
