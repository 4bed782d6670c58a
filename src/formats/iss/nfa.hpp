// ISS's packed form of an automaton.
#pragma once

#include <string_view>
#include <vector>

#include "encodings/model/automaton.hpp"

namespace satoku::iss {

// ISS's symbols are numbered from 0, and the nth becomes `alphabet[n]`; those beyond it can never be read, and are left
// out. Throws InputError without a place.
Automaton decode_nfa(std::string_view base64, const std::vector<int>& alphabet);

}  // namespace satoku::iss
