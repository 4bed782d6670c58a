// The number in a clue such as a cage: a choice of values, or a term that depends on the solution.
#pragma once

#include <string>
#include <utility>
#include <variant>

#include "encodings/model/domain.hpp"
#include "encodings/model/term.hpp"

namespace satoku {

class Evaluator;

// As a file spells it: "15", "10|15", "1..4|9".
std::string spell_total(const Domain& values);

class Total {
 public:
  explicit Total(Domain values) : wanted_(std::move(values)) {}
  explicit Total(Term term) : wanted_(term) {}
  explicit Total(Domain* compared) : wanted_(compared) {}  // as in Open

  Expr matches(Term value) const;
  Domain candidates() const;  // every value that can match, and perhaps more

  // Two different values may match, as with 10|15.
  bool offers_choice() const {
    const auto* values = std::get_if<Domain>(&wanted_);
    return values != nullptr && values->size() > 1;
  }

  // What it asks for in this solution.
  std::string spell(const Evaluator& evaluator) const;

 private:
  std::variant<Domain, Term, Domain*> wanted_;
};

}  // namespace satoku
