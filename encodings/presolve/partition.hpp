// Regions without their names. "Each label is on k vertices, in one piece" makes a solver learn every lesson again for
// each way of naming the regions. "Each vertex is joined to k of its own label" says the same, and has one literal for
// "these two share a region" (see translate/reach.hpp). The labels stay, but the search hardly touches them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "encodings/model/graphs.hpp"
#include "encodings/presolve/automaton_memo.hpp"
#include "encodings/presolve/colourings.hpp"

namespace satoku {

class Partition {
 public:
  // Nothing unless there are several colours, each of one label and of a known, small size.
  static std::optional<Partition> of(const Colouring& colouring, const Domains& domains);

  // Every solution satisfies these. Where they hold, each statement is equivalent to its restatement.
  Exprs laws() const;
  std::optional<Expr> restate(const Node& statement);

  // Implied: what each comparison with a label says of the regions.
  Exprs links(const Nodes& nodes, const Domains& domains) const;

 private:
  Partition(const Colouring& colouring, std::map<int, Term> counts, const Domains& domains);

  Expr same(Term a, Term b) const;  // they are equal, and name a region
  Exprs cases_left(const Node& pair, const Domains& domains) const;
  std::optional<Expr> restate_distinct(const Node& statement) const;
  std::optional<Expr> restate_automaton(const Node& statement);

  Colouring colouring_;
  std::map<int, Term> counts_;  // of each label that names a region
  std::map<int, int> sizes_;    // and what it must be
  Domain names_;
  Domain spare_;                           // the other labels
  std::map<std::int64_t, int> vertex_of_;  // by the key of its label
  Graph graph_;
  AutomatonMemo<std::shared_ptr<const Automaton>> machines_;
};

}  // namespace satoku
