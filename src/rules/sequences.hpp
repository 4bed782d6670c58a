// What the rules about lines share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "encodings/model/sequences.hpp"
#include "puzzle/call.hpp"

namespace satoku::rules {

// The clue's first number, or `otherwise` if it is left out. Throws InputError if it is below `least`.
int setting_of(const Call& call, int least, int otherwise = 0);

// Ranges for a Parameter: the differences of two values, and the positive sums of some.
Domain differences_of(const Terms& values);
Domain sums_of(const Terms& values);

// For a statement that needs its totals as plain numbers, as an automaton does: `reaches(totals)` says that the line
// makes one of them. `possible` holds all that the line can make.
Expr reaches_total(const Total& total, const Domain& possible, const std::function<Expr(const Domain&)>& reaches);

Expr have_one_sum(const std::vector<Terms>& parts);
Expr equal_in_order(const Terms& a, const Terms& b);  // requires one length

// A rule that asks the same of many pairs of its values, the earlier one first.
enum class Pairing { next, later, mirrored };
using PairTest = std::function<Expr(const Call&, Term, Term)>;
Expr every_pair(const Call& call, Pairing pairing, const PairTest& test);

// Completes such a rule. Its finding names the first pair that fails: "digits 3 5 at r1c1 r1c2 " and the `fault`.
Rule pairwise(Pairing pairing, const PairTest& test, const std::string& fault, Rule rule);

// For a rule that says the same of each of its cells.
inline ListTraits cell_by_cell() {
  return {.any_order = true, .window = [](const Call&) { return 1; }};
}

}  // namespace satoku::rules
