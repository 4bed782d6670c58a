// What reading does about an error: a solver stops at the first, and an editor goes on with the other statements.
#pragma once

#include <vector>

#include "puzzle/error.hpp"

namespace satoku {

struct Faults {
  bool are_tolerated = false;
  std::vector<InputError> errors;

  // False if it failed.
  template <class Read>
  bool attempt(Read read) try {
    read();
    return true;
  } catch (const InputError& error) {
    if (!are_tolerated) throw;
    errors.push_back(error);
    return false;
  }
};

}  // namespace satoku
