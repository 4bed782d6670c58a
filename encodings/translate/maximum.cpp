#include "encodings/translate/maximum.hpp"

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku {
namespace {

class Maximum final : public Integer {
 public:
  Maximum(Clauses& cnf, Domain domain, Integers xs) : Integer(cnf, std::move(domain)), xs_(std::move(xs)) {}

 private:
  Lit define_at_least(int value) override {
    return cnf().any(each(xs_, [&](const IntegerPtr& x) { return x->at_least(value); }));
  }

  Integers xs_;
};

}  // namespace

IntegerPtr encode_maximum(Clauses& cnf, const Integers& xs) {
  const int floor = std::ranges::max(each(xs, [](const IntegerPtr& x) { return x->domain().min(); }));
  return std::make_shared<Maximum>(cnf, union_of(xs).where([&](int value) { return value >= floor; }), xs);
}

}  // namespace satoku
