#include "encodings/translate/first_true.hpp"

#include <cstddef>

namespace satoku {

IntegerPtr encode_first_true(Clauses& cnf, const Lits& conditions, const std::vector<int>& results) {
  const Domain values(results);
  Lits is(values.size());
  Lit none_so_far = always;
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    const Lit here = is[values.rank(results[i])] = cnf.all({none_so_far, conditions[i]});
    const Lit later = cnf.all({none_so_far, ~conditions[i]});
    cnf.add({~none_so_far, here, later});
    none_so_far = later;
  }
  is[values.rank(results.back())] = none_so_far;
  cnf.add(is);
  return one_hot(cnf, values, is);
}

}  // namespace satoku
