// Adds to each statement the consequences that the model knows of it.
//
// If c follows from s, then s is the same as (s and c), so the exchange is right in any context. It is made only where
// s is asked to hold. Under a negation it would offer one more way to fail, and teach the solver nothing.
#pragma once

#include "encodings/model/model.hpp"

namespace satoku {

// Equivalent statements, in the same order.
Exprs with_consequences(const Model& model, const Exprs& statements);

}  // namespace satoku
