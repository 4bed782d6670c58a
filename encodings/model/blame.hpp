// Ties a limit that is passed in presolve or encoding to the nodes that passed it, so that a caller can name a clue.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "encodings/limits.hpp"
#include "encodings/model/node.hpp"

namespace satoku {

class NodeTooLarge : public TooLarge {
 public:
  NodeTooLarge(const TooLarge& cause, std::vector<std::size_t> suspects)
      : TooLarge(cause), suspects_(std::move(suspects)) {}

  const std::vector<std::size_t>& suspects() const { return suspects_; }  // ids of nodes, the most to blame first

 private:
  std::vector<std::size_t> suspects_;
};

// What each statement has added to a formula. A full formula is the fault of the largest, not of the last.
class Ledger {
 public:
  explicit Ledger(const Cnf& cnf) : cnf_(cnf) {}

  template <class Encode>
  void charge(const Node& statement, Encode encode) {
    const std::size_t before = cnf_.literals();
    const auto enter = [&] { costs_.emplace_back(cnf_.literals() - before, statement.id); };
    try {
      encode();
      enter();
    } catch (const TooLarge& error) {
      if (cnf_.size() < max_clauses && cnf_.literals() < max_literals) throw NodeTooLarge(error, {statement.id});
      enter();
      throw NodeTooLarge(error, costliest_first());
    }
  }

 private:
  std::vector<std::size_t> costliest_first() {
    std::ranges::sort(costs_, std::greater());
    std::vector<std::size_t> ids;
    ids.reserve(costs_.size());
    for (const auto& [literals, id] : costs_) ids.push_back(id);
    return ids;
  }

  const Cnf& cnf_;
  std::vector<std::pair<std::size_t, std::size_t>> costs_;
};

}  // namespace satoku
