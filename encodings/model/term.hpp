// Handles to the nodes of a Model. A constant belongs to no model, so 3 and true can stand wherever a handle can.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

struct Node;

// An integer that depends on the model's variables. It has a value under every assignment.
class Term {
 public:
  Term(int constant = 0) : constant_(constant) {}
  explicit Term(const Node& node);

  bool is_constant() const { return node_ == nullptr; }
  int constant() const { return constant_; }   // requires is_constant()
  const Node& node() const { return *node_; }  // requires !is_constant()

  // Every value that it can take, and perhaps more.
  Domain domain() const;

  // Equal subexpressions share one node, and so one key. (`==` builds a constraint.)
  std::int64_t key() const;

 private:
  const Node* node_ = nullptr;
  int constant_ = 0;
};

// A statement about terms: a term that is 1 where the statement holds and 0 elsewhere.
class Expr {
 public:
  Expr() = default;
  template <std::same_as<bool> Bool>
  Expr(Bool constant) : term_(constant ? 1 : 0) {}
  explicit Expr(Term zero_or_one) : term_(zero_or_one) {}

  Term term() const { return term_; }
  bool is_true() const { return term_.is_constant() && term_.constant() != 0; }
  bool is_false() const { return term_.is_constant() && term_.constant() == 0; }

 private:
  Term term_;
};

using Terms = std::vector<Term>;
using Exprs = std::vector<Expr>;

}  // namespace satoku
