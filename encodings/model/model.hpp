// A finite-domain problem: variables, the expression graph over them, and the statements that must hold.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory_resource>
#include <stop_token>
#include <unordered_set>
#include <vector>

#include "encodings/model/node.hpp"
#include "encodings/model/term.hpp"

namespace satoku {

// A value for each variable, in the order of their declaration.
using Assignment = std::vector<int>;

// "The variable with this index has this value", or its negation.
struct Assumption {
  std::size_t variable;
  int value;
  bool holds = true;
};

enum class Role {
  answer,  // two solutions differ when an answer variable does
  helper,  // must have a value, but never makes a second solution
};

struct Variable {
  Term term;
  Role role;
};

// `guard` implies `statement`.
struct Requirement {
  Expr statement;
  Expr guard;
};

class Model {
 public:
  // Once `stop` is requested, building an expression throws Interrupted.
  explicit Model(std::stop_token stop = {}) : stop_(std::move(stop)) {}
  Model(const Model&) = delete;  // nodes point back at their model
  Model& operator=(const Model&) = delete;

  // Requires a domain that is not empty.
  Term variable(Domain domain, Role role = Role::answer);
  void require(Expr statement, Expr guard = true) { requirements_.push_back({statement, guard}); }

  // Promises that every solution in which `statement` holds also meets `consequence`. Presolve takes this on trust;
  // the plain encoding and the evaluator never read it. A statement keeps the first consequence that it is given.
  void imply(Expr statement, Expr consequence);
  // The same promise both ways. Presolve keeps only `simpler`.
  void equate(Expr statement, Expr simpler);

  const std::vector<Variable>& variables() const { return variables_; }
  const std::vector<Requirement>& requirements() const { return requirements_; }
  const std::map<std::size_t, Expr>& consequences() const { return consequences_; }  // by the id of the statement
  const std::map<std::size_t, Expr>& equivalents() const { return equivalents_; }
  const std::deque<Node>& nodes() const { return nodes_; }
  const std::stop_token& stop() const { return stop_; }
  std::uint64_t words_built() const { return words_built_; }  // in all nodes, also those that were known already

  bool same_answer(const Assignment& a, const Assignment& b) const;  // whatever their helpers

  // The one node equal to `node`, added if it is new. The functions of expressions.hpp are the way to call this.
  const Node& intern(Node node);
  const Node& node_of(Term term);

 private:
  struct Structure {
    std::size_t operator()(const Node* node) const;
    bool operator()(const Node* a, const Node* b) const;
  };

  std::stop_token stop_;
  std::deque<Node> nodes_;
  std::size_t words_ = 0;
  std::uint64_t words_built_ = 0;
  std::pmr::monotonic_buffer_resource room_;  // no node ever leaves
  std::pmr::unordered_set<const Node*, Structure, Structure> shared_{&room_};
  std::vector<Variable> variables_;
  std::vector<Requirement> requirements_;
  std::map<std::size_t, Expr> consequences_;
  std::map<std::size_t, Expr> equivalents_;
};

}  // namespace satoku
