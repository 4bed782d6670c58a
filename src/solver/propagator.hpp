// Unit propagation with undo, for a caller that does its own branching. It learns nothing, so its memory stays flat.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "encodings/cnf/cnf.hpp"

namespace satoku {

class Propagator {
 public:
  // Throws Interrupted.
  Propagator(const Cnf& cnf, const std::stop_token& stop);

  bool is_true(Lit lit) const { return true_[lit.index()] != 0; }
  bool is_false(Lit lit) const { return is_true(~lit); }

  // Opens a level with `lit` and all that follows from it. False on a conflict, after which only `undo` may be called.
  bool assume(Lit lit);
  void undo();  // the last level

 private:
  // Clauses of three literals or more have two watches (Moskewicz et al., 2001).
  struct Watch {
    std::uint32_t clause;  // where it starts in `arena_`
    Lit blocker;           // while this is true, the clause need not be read
  };

  bool assign(Lit lit);
  bool propagate();
  bool visit_watches(Lit falsified);

  std::vector<char> true_;                   // by literal
  std::vector<Lits> implied_;                // by literal: the binary clauses
  std::vector<std::vector<Watch>> watches_;  // by literal
  Lits arena_;                               // each clause: its two watches, the rest, and `never`
  Lits trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  bool consistent_ = true;  // before any assumption
};

}  // namespace satoku
