// What is legal, but far more often a slip than meant. Each is refused, and the remedy has a way to say the same
// plainly.
#pragma once

#include <string_view>

#include "language/expression/syntax.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

struct Reading;

// At the end of a clue, it says that the clue has no slip.
inline constexpr std::string_view as_written_mark = "(as written)";

// These throw InputError. The expression is resolved, and the clue is the last that was read.
void refuse_slips(const Syntax& expression);
void refuse_slips(const Clue& clue, Reading& reading);
void refuse_slips(const Clue& clue, const Definition& definition, Reading& reading);

// Why a clue of a built-in rule needs the mark, even with every cell spelt out.
std::optional<InputError> slip_in(const Clue& clue, const Meaning& puzzle);

}  // namespace satoku
