// Lists whose length depends on the solution, and other functions that are built from the basic nodes.
#pragma once

#include <optional>

#include "encodings/model/term.hpp"

namespace satoku {

// The list of those items whose condition holds.
struct Selected {
  Terms items;
  Exprs kept;
};

// The kept items moved to the front, with 0 after them.
struct Packed {
  Terms items;
  Term length;
};

// Every value that one of the terms can take, and perhaps more. So an encoding may depend on it, but no meaning may.
Domain values_among(const Terms& terms);
// Exactly the values that the terms were declared with. Nothing if one of them is computed.
std::optional<Domain> declared_values(const Terms& terms);

Packed pack(const Selected& list);
Expr lists_equal(const Selected& a, const Selected& b);
Expr lists_less(const Selected& a, const Selected& b);  // in dictionary order
Expr distinct(const Selected& list);
Expr occurs(const Selected& list, int value);
Term count_distinct(const Selected& list);

// How many hold before the first that does not.
Term leading(const Exprs& conditions);

// The sum of each maximal run of terms whose conditions hold.
Selected run_sums(const Terms& terms, const Exprs& conditions);

// Value precedence (Law and Lee, 2004): each of `names` appears only after every lower one has. Of all the ways to name
// the classes of a partition, exactly one does so.
Expr in_first_appearance_order(const Selected& labels, const Domain& names);

Term product(const Terms& terms);
Term absolute(Term x);
// Both round down, and are 0 where the divisor is.
Term floor_divide(Term dividend, Term divisor);
Term floor_modulo(Term dividend, Term divisor);

}  // namespace satoku
