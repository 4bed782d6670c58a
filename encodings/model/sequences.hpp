// Lists whose length depends on the solution, and other functions that are built from the basic nodes.
#pragma once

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

Packed pack(const Selected& list);
Expr lists_equal(const Selected& a, const Selected& b);
Expr lists_less(const Selected& a, const Selected& b);  // in dictionary order
Expr distinct(const Selected& list);
Term count_distinct(const Selected& list);

// How many hold before the first that does not.
Term leading(const Exprs& conditions);

// The sum of each maximal run of terms whose conditions hold.
Selected run_sums(const Terms& terms, const Exprs& conditions);

// Value precedence (Law and Lee, 2004): a label appears only after every lower one has. Of all the ways to name the
// classes of a partition, exactly one does so.
Expr in_first_appearance_order(const Terms& labels);

Term product(const Terms& terms);
Term absolute(Term x);
// Both round down, and are 0 where the divisor is.
Term floor_divide(Term dividend, Term divisor);
Term floor_modulo(Term dividend, Term divisor);

}  // namespace satoku
