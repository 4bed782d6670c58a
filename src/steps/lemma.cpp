#include "steps/lemma.hpp"

#include <array>

namespace satoku::steps {

const char* to_string(Method method) {
  return std::array{"single", "given", "clue",    "value", "combinations", "sum",    "locked",       "subset",
                    "fish",   "cycle", "pointer", "equal", "chain",        "search", "contradiction"}
      .at(static_cast<std::size_t>(method));
}

}  // namespace satoku::steps
