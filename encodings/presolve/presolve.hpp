// All that is worked out about a model before it is encoded.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "encodings/linear/program.hpp"
#include "encodings/presolve/component_bounds.hpp"
#include "encodings/presolve/distinctness.hpp"
#include "encodings/presolve/fixpoint.hpp"

namespace satoku {

// Every choice keeps the set of solutions. The others work from what the first finds.
struct EncodingOptions {
  bool narrow_domains = true;  // propagate the requirements before encoding them
  bool implied_sums = true;    // the rule of 45, sums that automata hide, and cliques of unequal terms
  bool structure = true;       // exploit what is known: digit sets, house links, permutations, sizes of components
  bool restatements = true;    // exchange automata for the sums that they hide, and labelled regions for unnamed ones
  propagation::Kinds left_out;
};

class Presolved {
 public:
  // Narrows the domains. Both steps add nodes to the model, but no variable or requirement, and throw TooLarge or
  // Interrupted.
  explicit Presolved(Model& model, const EncodingOptions& options = {});
  // Finds what is distinct, and adds the implied constraints.
  void strengthen() { refuted_ = refuted_ || (!std::exchange(is_strengthened_, true) && !deduce()); }

  // Rules out what a linear relaxation can, for as long as that pays. That takes longer than an easy puzzle does. True
  // if it found anything.
  bool relax(const LinearSolver& solver);

  bool is_strengthened() const { return is_strengthened_; }
  const Model& model() const { return model_; }
  const EncodingOptions& options() const { return options_; }
  bool refuted() const { return refuted_; }  // there is no solution, and the rest means nothing

  const Exprs& statements() const { return statements_; }  // the requirements, then what they imply
  const Domains& domains() const { return fixpoint_.domains(); }
  Fixpoint& fixpoint() { return fixpoint_; }
  const Distinctness& distinctness() const { return distinctness_; }
  const std::map<const Node*, ComponentBounds>& component_bounds() const { return component_bounds_; }

 private:
  bool has(Op op) const;
  bool learn(const Exprs& statements);
  bool restate(const std::function<std::optional<Expr>(const Node&)>& equivalent);
  bool simplify();
  bool deduce();

  const Model& model_;
  EncodingOptions options_;
  Exprs statements_;
  Fixpoint fixpoint_;
  Distinctness distinctness_;
  std::map<const Node*, ComponentBounds> component_bounds_;
  bool refuted_ = false;
  bool is_strengthened_ = false;
};

}  // namespace satoku
