// A relation as a clue spells it: "1:2|4 2..3:9" allows 1 before 2 or 4, and 2 or 3 before 9.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

// Each of `firsts` may come before each of `seconds`.
struct PairBlock {
  Domain firsts;
  Domain seconds;
};

std::string spell_pairs(const std::vector<std::pair<int, int>>& pairs);

// Throws InputError. The result lives until the next call.
const std::vector<PairBlock>& parse_pairs(const std::string& text);

}  // namespace satoku
