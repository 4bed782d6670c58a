// Is this the formula, and does this proof refute it? Both files are streamed.
#pragma once

#include <iosfwd>
#include <optional>
#include <stop_token>
#include <string>

#include "encodings/cnf/cnf.hpp"

namespace satoku {

// Each gives the first fault with its place, or nothing, and throws Interrupted or std::system_error.

// Comments and the order of a clause's literals do not matter.
std::optional<std::string> formula_fault(const Cnf& formula, std::istream& dimacs, const std::stop_token& stop = {});

// The proof must be well formed to its end, even if the formula is refuted before that.
std::optional<std::string> proof_fault(const Cnf& formula, std::istream& drat, const std::stop_token& stop = {});

}  // namespace satoku
