#include "proof/checker.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <new>
#include <utility>

namespace satoku::drat {
namespace {

constexpr std::uint32_t no_literal = 0;

// The finaliser of SplitMix64.
std::uint64_t scrambled(std::uint64_t x) {
  x = (x ^ x >> 30U) * 0xBF58476D1CE4E5B9U;
  x = (x ^ x >> 27U) * 0x94D049BB133111EBU;
  return x ^ x >> 31U;
}

}  // namespace

Checker::Checker(int variables)
    : variables_(variables),
      true_(2 * (static_cast<std::size_t>(variables) + 1)),
      seen_(true_.size()),
      binary_(true_.size()),
      long_(true_.size()) {}

void Checker::add(std::span<const int> clause) {
  const std::uint64_t fingerprint = import(clause);
  store(imported_, fingerprint);
}

bool Checker::follows(std::span<const int> lemma) {
  if (refuted_) return true;
  import(lemma);
  const std::size_t fixed = trail_.size();
  // A pivot that is fixed as false resolves with that unit to the lemma itself, which was not RUP.
  const bool may_be_rat = !imported_.empty() && !is_false(imported_.front());
  const bool admitted = is_refuted_without(imported_, no_literal) || (may_be_rat && has_rat(imported_.front()));
  backtrack(fixed);
  return admitted;
}

void Checker::remove(std::span<const int> clause) {
  const auto found = clauses_.find(import(clause));
  if (found == clauses_.end()) return;
  const Offset offset = found->second;
  const std::span<const Literal> literals = literals_at(offset);
  for (const Literal watched : literals.first(2)) {
    std::vector<Watch>& watches = watchers(watched, literals.size());
    *std::ranges::find(watches, offset, &Watch::clause) = watches.back();
    watches.pop_back();
  }
  clauses_.erase(found);
  garbage_ += literals.size() + 1;
  if (garbage_ > std::max(arena_.size() / 2, true_.size())) collect_garbage();
}

// Fills `imported_`, without repeats. The fingerprint is the same for any order of the literals.
std::uint64_t Checker::import(std::span<const int> clause) {
  imported_.clear();
  std::uint64_t fingerprint = 0;
  for (const int number : clause) {
    auto variable = static_cast<std::uint32_t>(std::abs(number));
    if (std::abs(number) > variables_) {
      variable = extra_variables_.try_emplace(std::abs(number), true_.size() / 2).first->second;
      const std::size_t size = std::max(true_.size(), 2 * (std::size_t{variable} + 1));
      true_.resize(size);
      seen_.resize(size);
      binary_.resize(size);
      long_.resize(size);
    }
    const Literal literal = 2 * variable + (number < 0 ? 1 : 0);
    if (std::exchange(seen_[literal], 1) != 0) continue;
    imported_.push_back(literal);
    fingerprint += scrambled(literal);
  }
  for (const Literal literal : imported_) seen_[literal] = 0;
  return fingerprint;
}

// Keeps what the fixed literals leave of the clause. A unit is fixed in turn.
void Checker::store(std::span<const Literal> clause, std::uint64_t fingerprint) {
  if (refuted_ || std::ranges::any_of(clause, [&](Literal literal) { return is_true(literal); })) return;
  if (arena_.size() + clause.size() >= std::numeric_limits<Offset>::max()) throw std::bad_alloc();
  const auto offset = static_cast<Offset>(arena_.size());
  arena_.push_back(0);
  for (const Literal literal : clause) {
    if (!is_false(literal)) arena_.push_back(literal);
  }
  const std::size_t size = arena_[offset] = static_cast<Literal>(arena_.size() - offset - 1);
  if (size < 2) {
    refuted_ = size == 0 || !assign(arena_.back()) || !propagate();
    arena_.resize(offset);
    return;
  }
  watchers(arena_[offset + 1], size).push_back({arena_[offset + 2], offset});
  watchers(arena_[offset + 2], size).push_back({arena_[offset + 1], offset});
  clauses_.emplace(fingerprint, offset);
}

void Checker::collect_garbage() {
  std::vector<std::pair<Offset, std::uint64_t>> live;
  live.reserve(clauses_.size());
  for (const auto& [fingerprint, offset] : clauses_) live.emplace_back(offset, fingerprint);
  std::ranges::sort(live);
  const std::vector<Literal> old = std::exchange(arena_, {});
  clauses_.clear();
  for (auto& watches : binary_) watches.clear();
  for (auto& watches : long_) watches.clear();
  garbage_ = 0;
  for (const auto& [offset, fingerprint] : live) store({&old[offset + 1], old[offset]}, fingerprint);
}

// Falsifies the clause but for one literal, and leaves that on the trail.
bool Checker::is_refuted_without(std::span<const Literal> clause, Literal except) {
  const auto falsify = [&](Literal literal) { return literal == except || assign(literal ^ 1U); };
  return !std::ranges::all_of(clause, falsify) || !propagate();
}

// Requires the lemma's negation on the trail, propagated.
bool Checker::has_rat(Literal pivot) {
  const std::size_t level = trail_.size();
  return std::ranges::all_of(clauses_, [&](const auto& entry) {
    const std::span<const Literal> partner = literals_at(entry.second);
    if (std::ranges::find(partner, pivot ^ 1U) == partner.end()) return true;
    const bool redundant = is_refuted_without(partner, pivot ^ 1U);
    backtrack(level);
    return redundant;
  });
}

// False if the literal is false already.
bool Checker::assign(Literal literal) {
  if (is_true(literal)) return true;
  if (is_false(literal)) return false;
  true_[literal] = 1;
  trail_.push_back(literal);
  return true;
}

// False on a conflict. Binary clauses go first, since they are cheap.
bool Checker::propagate() {
  for (std::size_t binary_done = propagated_; propagated_ < trail_.size();) {
    for (; binary_done < trail_.size(); ++binary_done) {
      for (const Watch& watch : binary_[trail_[binary_done] ^ 1U]) {
        if (!assign(watch.blocker)) return false;
      }
    }
    if (!visit_long_clauses(trail_[propagated_++] ^ 1U)) return false;
  }
  return true;
}

// The first two literals of a clause are watched.
bool Checker::visit_long_clauses(Literal falsified) {
  std::vector<Watch>& watches = long_[falsified];
  const std::uint8_t* const value = true_.data();
  for (Watch *watch = watches.data(), *end = watch + watches.size(); watch != end;) {
    if (value[watch->blocker] != 0) {
      ++watch;
      continue;
    }
    const std::span<Literal> clause = literals_at(watch->clause);
    const Literal other = watch->blocker = clause[0] ^ clause[1] ^ falsified;
    const auto open = value[other] != 0 ? clause.end()
                                        : std::find_if(clause.begin() + 2, clause.end(),
                                                       [&](Literal literal) { return value[literal ^ 1U] == 0; });
    if (open == clause.end()) {
      if (!assign(other)) return false;
      ++watch;
      continue;
    }
    clause[0] = other;
    clause[1] = std::exchange(*open, falsified);
    long_[clause[1]].push_back(*watch);
    *watch = *--end;
    watches.pop_back();
  }
  return true;
}

void Checker::backtrack(std::size_t size) {
  for (; trail_.size() > size; trail_.pop_back()) true_[trail_.back()] = 0;
  propagated_ = size;
}

}  // namespace satoku::drat
