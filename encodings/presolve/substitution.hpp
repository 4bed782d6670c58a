// Exchanges statements for equivalent ones, under any nesting of negations and conjunctions.
#pragma once

#include <functional>
#include <optional>

#include "encodings/model/model.hpp"

namespace satoku {

// Both give equivalent statements, in the same order.

// First come the model's simpler equivalents. If c follows from s, then s is the same as (s and c). The exchange is
// made only where s is asked to hold. Under a negation it would offer one more way to fail, and teach the solver
// nothing.
Exprs with_consequences(const Model& model, const Exprs& statements);

// `equivalent` sees each statement that is no connective, and gives nothing to leave it as it is.
Exprs restated(const Exprs& statements, const std::function<std::optional<Expr>(const Node&)>& equivalent);

}  // namespace satoku
