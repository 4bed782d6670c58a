// The values in a clue or a declaration: totals, and the `?` that leaves one open.
#pragma once

#include <optional>

#include "encodings/model/domain.hpp"
#include "language/scanner.hpp"
#include "puzzle/error.hpp"

namespace satoku {

// A `?` in the place of a value. Only the generator, which fills it, does not pass this on to the user.
class OpenValue : public InputError {
 public:
  explicit OpenValue(const Place& place)
      : InputError(place, "this value is left open", "write the value, or let 'satoku generate' fill each '?'") {}
};

// Throws OpenValue if a `?` is next.
void refuse_open_value(Scanner scanner);

// 15, 10|15, 10..15 or a mixture; nothing if no number is next.
std::optional<Domain> read_total(Scanner& scanner);

}  // namespace satoku
