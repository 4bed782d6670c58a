#include "encodings/translate/element.hpp"

#include "encodings/translate/comparison.hpp"

namespace satoku {

IntegerPtr encode_element(Clauses& cnf, Integer& index, const Integers& items, const Domain& results) {
  IntegerPtr result = new_one_hot(cnf, results & union_of(items));
  for (std::size_t i = 0; i < items.size(); ++i) encode_equal(cnf, index.is(index.domain()[i]), *items[i], 0, *result);

  for (const int value : result->domain()) {
    Lits sources;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Lit chosen = index.is(index.domain()[i]);
      sources.push_back(cnf.all({chosen, items[i]->is(value)}));
      cnf.implies(sources.back(), result->is(value));
    }
    cnf.implies_any({result->is(value)}, sources);
  }
  return result;
}

}  // namespace satoku
