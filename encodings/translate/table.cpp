#include "encodings/translate/table.hpp"

#include <map>

namespace satoku {
namespace {

// Beyond this, as in a long product, the clauses that reason back from a result outnumber the table itself.
constexpr std::size_t max_results_to_invert = 64;

void require_partners(Clauses& cnf, Lit guard, Integer& x, Integer& y, const std::function<bool(int, int)>& holds) {
  for (const int a : x.domain()) {
    Lits partners;
    Lits enemies;
    for (const int b : y.domain()) (holds(a, b) ? partners : enemies).push_back(y.is(b));
    if (enemies.size() == 1) {
      cnf.add({~guard, ~x.is(a), ~enemies[0]});
    } else if (!enemies.empty()) {
      cnf.implies_any({guard, x.is(a)}, partners);
    }
  }
}

// x = a and f = v imply that y is one of the values that give v.
void require_inverses(Clauses& cnf, Integer& x, Integer& y, Integer& result, const std::function<int(int, int)>& f) {
  for (const int a : x.domain()) {
    std::map<int, Lits> inputs;
    for (const int b : y.domain()) inputs[f(a, b)].push_back(y.is(b));
    for (const int v : result.domain()) cnf.implies_any({x.is(a), result.is(v)}, inputs[v]);
  }
}

}  // namespace

void encode_relation(Clauses& cnf, Lit guard, Integer& x, Integer& y, const std::function<bool(int, int)>& holds) {
  require_partners(cnf, guard, x, y, holds);
  require_partners(cnf, guard, y, x, [&](int b, int a) { return holds(a, b); });
}

IntegerPtr encode_function(Clauses& cnf, Integer& x, const std::function<int(int)>& f) {
  std::map<int, std::vector<int>> preimages;
  for (const int a : x.domain()) preimages[f(a)].push_back(a);
  std::vector<int> results;
  Lits lits;
  for (const auto& [result, preimage] : preimages) {
    results.push_back(result);
    lits.push_back(x.in(Domain(preimage)));
  }
  return one_hot(cnf, Domain(results), lits);
}

IntegerPtr encode_function(Clauses& cnf, Integer& x, Integer& y, const Domain& results,
                           const std::function<int(int, int)>& f) {
  IntegerPtr result = new_one_hot(cnf, results);
  std::map<int, Lits> xs_giving;
  std::map<int, Lits> ys_giving;
  for (const int a : x.domain()) {
    for (const int b : y.domain()) {
      const int v = f(a, b);
      cnf.add({~x.is(a), ~y.is(b), result->is(v)});
      xs_giving[v].push_back(x.is(a));
      ys_giving[v].push_back(y.is(b));
    }
  }
  for (const int v : results) {
    cnf.implies_any({result->is(v)}, xs_giving[v]);
    cnf.implies_any({result->is(v)}, ys_giving[v]);
  }
  if (results.size() <= max_results_to_invert) {
    require_inverses(cnf, x, y, *result, f);
    require_inverses(cnf, y, x, *result, [&](int b, int a) { return f(a, b); });
  }
  return result;
}

}  // namespace satoku
