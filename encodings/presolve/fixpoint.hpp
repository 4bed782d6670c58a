// Propagates statements up and down the graph until no domain changes. No solution uses a value that is removed.
#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "encodings/presolve/domains.hpp"

namespace satoku {

class Fixpoint {
 public:
  explicit Fixpoint(const Model& model) : model_(model) {}

  const Domains& domains() const { return domains_; }
  std::size_t work() const { return work_; }  // so far, in units of roughly one small propagator's run

  // On top of earlier ones. False if there is no solution, after which the domains mean nothing.
  bool require(const Exprs& statements);

  // Supposes that `node` is among `values`, until `undo`. False on a conflict, after which only `undo` may be called.
  bool assume(const Node& node, const Domain& values);
  // Likewise supposes that the statements hold, but leaves out the costly propagators.
  bool glance(const Nodes& statements);
  void undo() { domains_.undo(); }

 private:
  void enqueue(const Node& node);
  bool settle(const Nodes& nodes, const Domain& values, bool thorough = true);

  const Model& model_;
  Domains domains_;
  std::vector<Nodes> parents_;  // this and the next two: by node id
  std::vector<char> known_;
  std::vector<char> queued_;
  std::deque<const Node*> cheap_;
  std::deque<const Node*> costly_;  // automata and graphs, which wait until all else is quiet
  std::size_t work_ = 0;
};

}  // namespace satoku
