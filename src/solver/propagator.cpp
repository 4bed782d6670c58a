#include "solver/propagator.hpp"

#include <utility>

#include "encodings/limits.hpp"

namespace satoku {

Propagator::Propagator(const Cnf& cnf, const std::stop_token& stop)
    : true_(2 * static_cast<std::size_t>(cnf.variables() + 1)), implied_(true_.size()), watches_(true_.size()) {
  true_[always.index()] = 1;
  for (std::size_t i = 0; i < cnf.size(); ++i) {
    throw_if_stopped(stop);
    const std::span<const Lit> clause = cnf[i];
    if (clause.size() < 2) {
      consistent_ = consistent_ && !clause.empty() && assign(clause[0]);
    } else if (clause.size() == 2) {
      implied_[(~clause[0]).index()].push_back(clause[1]);
      implied_[(~clause[1]).index()].push_back(clause[0]);
    } else {
      const auto start = static_cast<std::uint32_t>(arena_.size());
      arena_.insert(arena_.end(), clause.begin(), clause.end());
      arena_.push_back(never);
      watches_[clause[0].index()].push_back({start, clause[1]});
      watches_[clause[1].index()].push_back({start, clause[0]});
    }
  }
  consistent_ = consistent_ && propagate();
}

bool Propagator::assume(Lit lit) {
  level_starts_.push_back(trail_.size());
  return consistent_ && assign(lit) && propagate();
}

void Propagator::undo() {
  for (; trail_.size() > level_starts_.back(); trail_.pop_back()) true_[trail_.back().index()] = 0;
  level_starts_.pop_back();
  propagated_ = trail_.size();
}

bool Propagator::assign(Lit lit) {
  if (is_true(lit)) return true;
  if (is_false(lit)) return false;
  true_[lit.index()] = 1;
  trail_.push_back(lit);
  return true;
}

// Binary clauses first: they are cheap, and find most conflicts.
bool Propagator::propagate() {
  for (std::size_t binary_done = propagated_; propagated_ < trail_.size();) {
    for (; binary_done < trail_.size(); ++binary_done) {
      for (const Lit consequence : implied_[trail_[binary_done].index()]) {
        if (!assign(consequence)) return false;
      }
    }
    if (!visit_watches(~trail_[propagated_++])) return false;
  }
  return true;
}

bool Propagator::visit_watches(Lit falsified) {
  std::vector<Watch>& watches = watches_[falsified.index()];
  for (std::size_t i = 0; i < watches.size();) {
    Watch& watch = watches[i++];
    if (is_true(watch.blocker)) continue;
    Lit* const clause = &arena_[watch.clause];
    if (clause[0] == falsified) std::swap(clause[0], clause[1]);
    watch.blocker = clause[0];
    if (is_true(clause[0])) continue;

    Lit* other = clause + 2;
    while (is_false(*other) && *other != never) ++other;
    if (*other == never) {
      if (!assign(clause[0])) return false;
    } else if (is_true(*other)) {
      watch.blocker = *other;  // it is undone no earlier than the false watch, which can therefore stay
    } else {
      std::swap(clause[1], *other);
      watches_[clause[1].index()].push_back(watch);
      watches[--i] = watches.back();
      watches.pop_back();
    }
  }
  return true;
}

}  // namespace satoku
