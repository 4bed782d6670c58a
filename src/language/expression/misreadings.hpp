// The slips in an expression that show only when it is expanded, since they depend on which of its values are cells.
#pragma once

#include <cstddef>
#include <vector>

#include "language/expression/expansion.hpp"
#include "language/expression/syntax.hpp"

namespace satoku {

// 1, 2 for 12, if that is not `possible` and they are. Otherwise none.
std::vector<int> digits_run_together(int number, const Domain& possible);

// Sets `may_mean_places` on the operands of the node, where it applies.
void mark_tests_of_place(Syntax& node);

// These throw InputError. Call them after the node is expanded, so that they add nothing to the model.

// `a` and `b` stand around the comparison's `link`th operator, from 0.
void refuse_misread_comparison(Expansion& expansion, const Syntax& comparison, std::size_t link, const Value& a,
                               const Value& b);
void refuse_misread_call(Expansion& expansion, const Syntax& call_of_rule, const Values& arguments);

// `r1c1 or r1c2 == 5`
void refuse_misread_condition(Expansion& expansion, const Syntax& logic, const Syntax& operand, const Value& value);

}  // namespace satoku
