// Lists in dictionary order.
#pragma once

#include <algorithm>
#include <cstddef>

#include "encodings/model/expressions.hpp"

namespace satoku {

// At the first place where they differ `a` is the smaller, or else it is the shorter. Each step says a <= b outright,
// so that it propagates before the rest of the lists is known (Frisch et al., 2002).
inline Expr lexicographically_less(const Terms& a, const Terms& b) {
  Expr less = a.size() < b.size();
  for (std::size_t i = std::min(a.size(), b.size()); i-- > 0;) less = a[i] <= b[i] && (a[i] < b[i] || less);
  return less;
}

}  // namespace satoku
