// Regular expressions over values. 0-9 and A-Z (10 to 35, in either case) are values; there are `.`, `[1-3]`, `[^5]`,
// `( )`, `|`, `*`, `+`, `?`, `{n}`, `{n,}` and `{n,m}`. White space is ignored.
#pragma once

#include <memory>
#include <string>

#include "encodings/model/automaton.hpp"

namespace satoku {

// Accepts the words over `alphabet` that match as a whole. Throws InputError.
std::shared_ptr<const Automaton> compile_regex(const std::string& pattern, const Domain& alphabet);

}  // namespace satoku
