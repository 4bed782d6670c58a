#include "encodings/cnf/clauses.hpp"

#include <algorithm>
#include <iterator>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

// Up to this many literals, at-most-one is pairwise: no auxiliaries, and binary clauses propagate fastest.
constexpr std::size_t max_pairwise = 16;
constexpr std::size_t commander_group = 4;

}  // namespace

Lits Clauses::fresh(std::size_t count) {
  Lits lits(count);
  for (Lit& lit : lits) lit = fresh();
  return lits;
}

void Clauses::add(std::span<const Lit> clause) {
  throw_if_stopped(stop_);
  if (std::ranges::all_of(clause, [](Lit lit) { return lit == never; })) throw Contradiction();
  cnf_.add(clause);
}

void Clauses::implies_any(std::initializer_list<Lit> premises, const Lits& options) {
  scratch_ = options;
  for (const Lit premise : premises) scratch_.push_back(~premise);
  add(scratch_);
}

// Long lists use commander variables (Klieber and Kwon, 2007): at most one in each group, and at most one group.
void Clauses::at_most_one(const Lits& lits, Lit guard) {
  Lits open;
  std::ranges::remove_copy(lits, std::back_inserter(open), never);
  if (open.size() <= max_pairwise) {
    for (std::size_t i = 0; i < open.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) add({~guard, ~open[j], ~open[i]});
    }
    return;
  }
  Lits commanders;
  for (auto first = open.begin(); first != open.end();) {
    const auto last = std::ranges::next(first, commander_group, open.end());
    const Lits group(first, last);
    first = last;
    at_most_one(group, guard);
    // Not a gate, whose variable would say "none here": a solver tries "true" first, and that should place a value.
    const Lit commander = commanders.emplace_back(group.size() == 1 ? group[0] : fresh());
    for (const Lit lit : group) implies(lit, commander);
    implies_any({commander}, group);
  }
  at_most_one(commanders, guard);
}

void Clauses::exactly_one(const Lits& lits) {
  add(lits);
  at_most_one(lits);
}

Lit Clauses::all(Lits lits) {
  std::erase(lits, always);
  std::ranges::sort(lits);
  lits.erase(std::unique(lits.begin(), lits.end()), lits.end());
  if (lits.empty()) return always;
  if (lits.size() == 1 || lits[0] == never) return lits[0];
  if (std::ranges::adjacent_find(lits, [](Lit a, Lit b) { return a == ~b; }) != lits.end()) return never;

  const auto [entry, is_new] = conjunctions_.try_emplace(lits);
  if (!is_new) return entry->second;
  const Lit gate = entry->second = fresh();
  for (Lit& lit : lits) {
    implies(gate, lit);
    lit = ~lit;
  }
  implies_any({~gate}, lits);
  return gate;
}

Lit Clauses::any(Lits lits) {
  for (Lit& lit : lits) lit = ~lit;
  return ~all(std::move(lits));
}

}  // namespace satoku
