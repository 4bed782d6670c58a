// Unit propagation that keeps its reasons, and goes no further than a person would in one step.
//
// What follows from the known facts is worked out at once among the unnamed literals, but stops at each named one,
// which waits to be accepted as a step. A probe assumes a literal and propagates through everything, always taking next
// the implication that needs the fewest truths, so that the dead end it meets has a short argument.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <queue>
#include <span>
#include <vector>

#include "steps/formula.hpp"
#include "steps/path.hpp"

namespace satoku::steps {

class Reasoner {
 public:
  explicit Reasoner(const Formula& formula);

  bool is_true(Lit lit) const { return true_[lit.index()] != 0; }
  bool is_open(Lit lit) const { return !is_true(lit) && !is_true(~lit); }

  // Takes a fact or a switch as known. Then call `settle`.
  void accept(Lit lit);

  // The named literals that have come to follow since the last call, each with its argument; or else one contradiction.
  std::vector<Deduction> settle();

  // The argument against a literal, if its dead end is within `reach` truths. Requires that all which followed has been
  // accepted. `implied` is set to the number of literals that it gave.
  std::optional<Deduction> probe(Lit lit, int reach, std::size_t& implied);

 private:
  using ClauseId = std::uint32_t;
  static constexpr ClauseId no_reason = UINT32_MAX;

  enum class Role : std::uint8_t { gate, sees, truth };

  struct Implication {
    int cost;
    std::size_t order;
    Lit lit;  // `never` for a conflict
    ClauseId reason;

    bool operator<(const Implication& other) const {
      return std::pair(cost, order) > std::pair(other.cost, other.order);
    }
  };

  struct Assigned {
    ClauseId reason = no_reason;
    int cost = 0;
    int origin = 0;  // the variable at which that cost was last raised
    std::size_t time = 0;
  };

  std::span<Lit> clause(ClauseId id) { return {arena_.data() + starts_[id], starts_[id + 1] - starts_[id]}; }
  Assigned& state(Lit lit) { return assigned_[static_cast<std::size_t>(lit.variable())]; }

  Role role_of(std::span<const Lit> lits) const;
  void assign(Lit lit, ClauseId reason, int cost, int origin);
  void imply(Lit lit, ClauseId reason);
  void propagate();
  std::optional<Deduction> probe_once(Lit lit, int reach, std::size_t& implied);
  Deduction argument(ClauseId last, Lit concluded, Lit assumed);
  Truth truth_of(ClauseId id);

  const Formula& formula_;
  Lits arena_;
  std::vector<std::size_t> starts_{0};
  std::vector<Role> roles_;
  std::vector<std::vector<ClauseId>> watches_;  // by literal; the first two of a clause are watched
  std::vector<char> true_;                      // by literal
  std::vector<Assigned> assigned_;              // by variable
  std::vector<std::size_t> seen_;               // by variable: the last argument that reached it
  std::size_t arguments_ = 0;

  Lits trail_;
  std::size_t propagated_ = 0;
  bool probing_ = false;
  bool skips_gates_ = false;
  std::optional<ClauseId> conflict_;
  std::priority_queue<Implication> waiting_;
  std::size_t implications_ = 0;
};

}  // namespace satoku::steps
