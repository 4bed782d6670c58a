#include "encodings/translate/element.hpp"

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class Element final : public Integer {
 public:
  Element(Clauses& cnf, const Domain& results, Lits chosen, Integers items)
      : Integer(cnf, results), chosen_(std::move(chosen)), items_(std::move(items)) {
    for (std::size_t i = 0; i < items_.size(); ++i) cnf.implies(chosen_[i], items_[i]->in(results));
  }

  bool is_one_hot() const override { return std::ranges::all_of(items_, &Integer::is_one_hot); }

 private:
  Lit define_is(int value) override { return multiplex(each_is(items_, value)); }

  Lit define_at_least(int value) override {
    const Lit threshold = multiplex(each(items_, [&](const IntegerPtr& item) { return item->at_least(value); }));
    keep_in_order(value, threshold);
    return threshold;
  }

  // The input that the index chooses.
  Lit multiplex(const Lits& inputs) {
    const Lit output = cnf().fresh();
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      cnf().add({~chosen_[i], ~inputs[i], output});
      cnf().add({~chosen_[i], inputs[i], ~output});
    }
    cnf().implies_any({output}, inputs);
    cnf().implies_any({~output}, each(inputs, [](Lit input) { return ~input; }));
    return output;
  }

  Lits chosen_;
  Integers items_;
};

}  // namespace

IntegerPtr encode_element(Clauses& cnf, Integer& index, const Integers& items, const Domain& results) {
  Lits chosen = each(index.domain(), [&](int value) { return index.is(value); });
  return std::make_shared<Element>(cnf, results & union_of(items), std::move(chosen), items);
}

}  // namespace satoku
