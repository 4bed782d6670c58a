#include "steps/reasoner.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace satoku::steps {
namespace {

constexpr int highest_cost = 1'000'000;  // costs count a shared reason once for each use
constexpr int largest_pattern = 3;       // up to here a solver sees an argument at a glance

}  // namespace

Reasoner::Reasoner(const Formula& formula) : formula_(formula) {
  const auto variables = static_cast<std::size_t>(formula.variables()) + 1;
  watches_.resize(2 * variables);
  true_.resize(2 * variables);
  assigned_.resize(variables);
  seen_.resize(variables);
  true_[always.index()] = 1;

  const Cnf& cnf = formula.cnf();
  for (ClauseId id = 0; id < cnf.size(); ++id) {
    arena_.insert(arena_.end(), cnf[id].begin(), cnf[id].end());
    starts_.push_back(arena_.size());
    roles_.push_back(role_of(cnf[id]));
    if (cnf[id].size() == 1) continue;
    watches_[cnf[id][0].index()].push_back(id);
    watches_[cnf[id][1].index()].push_back(id);
  }
  for (ClauseId id = 0; id < cnf.size(); ++id) {
    if (cnf[id].size() == 1 && !is_true(cnf[id][0])) imply(is_open(cnf[id][0]) ? cnf[id][0] : never, id);
  }
}

// Two facts that exclude each other, or a house's places for a value, may have one unnamed literal for their switch.
Reasoner::Role Reasoner::role_of(std::span<const Lit> lits) const {
  std::set<std::size_t> subjects;
  std::set<int> values;
  std::size_t options = 0;
  std::size_t bans = 0;
  if (std::ranges::count_if(lits, [&](Lit lit) { return !formula_.is_named(lit); }) > 1) return Role::gate;
  for (const Lit lit : lits) {
    if (!formula_.is_named(lit)) continue;
    const Fact fact = formula_.fact_of(lit);
    if (formula_.subjects()[fact.subject].kind == Subject::Kind::test) return Role::gate;
    ++(fact.holds ? options : bans);
    subjects.insert(fact.subject);
    values.insert(fact.value);
  }
  if (bans == 2 && options == 0) return Role::sees;
  const bool is_whole = values.size() == 1 || (subjects.size() == 1 && options == lits.size());
  return bans == 0 && options > 2 && is_whole ? Role::truth : Role::gate;
}

void Reasoner::accept(Lit lit) {
  if (is_open(lit)) assign(lit, no_reason, 0, 0);
}

void Reasoner::assign(Lit lit, ClauseId reason, int cost, int origin) {
  true_[lit.index()] = 1;
  state(lit) = {reason, cost, origin, trail_.size()};
  trail_.push_back(lit);
}

// Only naming a new fact costs anything, and even that is free where two facts simply exclude each other.
void Reasoner::imply(Lit lit, ClauseId reason) {
  if (skips_gates_ && roles_[reason] == Role::gate) return;
  Assigned dearest;
  std::vector<int> origins;
  int total = 0;
  for (const Lit other : probing_ ? clause(reason) : std::span<Lit>()) {
    const Assigned& cause = state(other);
    if (other == lit || cause.cost == 0) continue;
    if (cause.cost > dearest.cost) dearest = cause;
    if (roles_[reason] != Role::truth || std::ranges::count(origins, cause.origin) > 0) continue;
    origins.push_back(cause.origin);
    total += cause.cost;
  }
  const bool is_conflict = lit == never;
  const bool is_free = is_conflict ? !probing_ || roles_[reason] != Role::truth
                                   : !formula_.is_named(lit) || (probing_ && roles_[reason] == Role::sees);
  if (!is_free) {
    waiting_.push({std::min(std::max(total, dearest.cost) + 1, highest_cost), ++implications_, lit, reason});
  } else if (!is_conflict) {
    assign(lit, reason, dearest.cost, dearest.origin);
  } else if (!conflict_) {
    conflict_ = reason;
  }
}

// Two watched literals (Moskewicz et al., 2001). A literal that waits is still watched, so its denial is still noticed.
void Reasoner::propagate() {
  while (!conflict_ && propagated_ < trail_.size()) {
    const Lit falsified = ~trail_[propagated_++];
    std::erase_if(watches_[falsified.index()], [&](ClauseId id) {
      const std::span<Lit> lits = clause(id);
      if (lits[0] == falsified) std::swap(lits[0], lits[1]);
      if (is_true(lits[0])) return false;
      const auto other = std::find_if(lits.begin() + 2, lits.end(), [&](Lit lit) { return !is_true(~lit); });
      if (other == lits.end()) {
        imply(is_open(lits[0]) ? lits[0] : never, id);
        return false;
      }
      std::swap(lits[1], *other);
      watches_[lits[1].index()].push_back(id);
      return true;
    });
  }
}

std::vector<Deduction> Reasoner::settle() {
  propagate();
  if (conflict_) {
    Deduction end = argument(*conflict_, never, never);
    end.method = Deduction::Method::contradiction;
    return {end};
  }
  std::vector<Deduction> found;
  for (; !waiting_.empty(); waiting_.pop()) {
    const Implication& next = waiting_.top();
    if (!is_open(next.lit)) continue;
    Deduction& step = found.emplace_back(argument(next.reason, next.lit, never));
    step.facts = {formula_.fact_of(next.lit)};
    const bool is_single = roles_[next.reason] == Role::truth && step.truths.size() == 1 && step.clues.empty() &&
                           formula_.subjects()[step.facts[0].subject].kind == Subject::Kind::digit;
    step.method = is_single ? Deduction::Method::singles : Deduction::Method::direct;
  }
  return found;
}

// A clue's gates often repeat what the pencil marks say, so an argument from those alone is tried first.
std::optional<Deduction> Reasoner::probe(Lit lit, int reach, std::size_t& implied) {
  skips_gates_ = true;
  std::optional<Deduction> plain = probe_once(lit, reach, implied);
  skips_gates_ = false;
  if (plain && plain->size <= largest_pattern) return plain;
  std::optional<Deduction> any = probe_once(lit, reach, implied);
  return plain && (!any || plain->size <= any->size) ? plain : any;
}

std::optional<Deduction> Reasoner::probe_once(Lit lit, int reach, std::size_t& implied) {
  const std::size_t root = trail_.size();
  probing_ = true;
  assign(lit, no_reason, 0, 0);
  for (propagate(); !conflict_ && !waiting_.empty() && waiting_.top().cost <= reach; propagate()) {
    const Implication next = waiting_.top();
    waiting_.pop();
    if (is_true(~next.lit)) {
      conflict_ = next.reason;
    } else if (is_open(next.lit)) {
      assign(next.lit, next.reason, next.cost, next.lit.variable());
    }
  }

  std::optional<Deduction> found;
  if (conflict_) {
    found = argument(*conflict_, never, lit);
    found->method = Deduction::Method::chain;
    found->facts = {formula_.fact_of(~lit)};
  }
  implied = trail_.size() - root;
  for (; trail_.size() > root; trail_.pop_back()) true_[trail_.back().index()] = 0;
  propagated_ = root;
  probing_ = false;
  conflict_.reset();
  waiting_ = {};
  return found;
}

Truth Reasoner::truth_of(ClauseId id) {
  Truth truth;
  for (const Lit lit : clause(id)) {
    if (formula_.is_named(lit)) truth.options.push_back(formula_.fact_of(lit));
  }
  std::ranges::sort(truth.options);
  return truth;
}

// Follows the reasons back to known facts and switches.
Deduction Reasoner::argument(ClauseId last, Lit concluded, Lit assumed) {
  Deduction step{.is_plain = true};
  Lits derived;
  std::set<std::size_t> other_subjects;
  ++arguments_;
  for (std::vector<std::pair<ClauseId, Lit>> open{{last, concluded}}; !open.empty();) {
    const auto [reason, result] = open.back();
    open.pop_back();
    const auto is_named = [&](Lit lit) { return formula_.is_named(lit); };
    if (roles_[reason] == Role::gate && std::ranges::any_of(clause(reason), is_named)) step.is_plain = false;
    if (roles_[reason] == Role::truth && (result == never || formula_.is_named(result)))
      step.truths.push_back(truth_of(reason));
    for (const Lit lit : clause(reason)) {
      const auto variable = static_cast<std::size_t>(lit.variable());
      if (lit == result || ~lit == assumed || std::exchange(seen_[variable], arguments_) == arguments_) continue;
      if (state(lit).reason != no_reason) {
        open.emplace_back(state(lit).reason, ~lit);
        if (formula_.is_named(lit)) derived.push_back(~lit);
      } else if (const std::optional<std::size_t> used = formula_.switch_of(~lit)) {
        (formula_.is_house(*used) ? step.houses : step.clues).push_back(*used);
      } else {
        step.premises.push_back(formula_.fact_of(~lit));
      }
    }
  }
  for (std::size_t& house : step.houses) house -= formula_.clues();
  for (auto* list : {&step.clues, &step.houses}) std::ranges::sort(*list);
  std::ranges::sort(step.truths);

  std::ranges::sort(derived, {}, [&](Lit lit) { return state(lit).time; });
  for (const Lit lit : derived) {
    const Fact fact = formula_.fact_of(lit);
    const ClauseId reason = state(lit).reason;
    if (formula_.subjects()[fact.subject].kind != Subject::Kind::digit) other_subjects.insert(fact.subject);
    if (roles_[reason] == Role::sees) continue;
    step.chain.push_back({fact, roles_[reason] == Role::truth ? std::optional(truth_of(reason)) : std::nullopt});
  }
  if (concluded == never && roles_[last] == Role::truth) step.dead_end = truth_of(last);
  step.size =
      static_cast<int>(std::max<std::size_t>(1, step.truths.size() + step.clues.size() + other_subjects.size()));
  return step;
}

}  // namespace satoku::steps
