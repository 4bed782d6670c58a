#include "steps/cores.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "encodings/limits.hpp"

namespace satoku::steps {
namespace {

constexpr std::uint64_t first_budget = 50;  // of conflicts for a candidate
constexpr std::size_t cores_compared = 4;

}  // namespace

CoreSearch::CoreSearch(const Puzzle& puzzle, const Formula& formula, Job& job)
    : puzzle_(puzzle),
      formula_(formula),
      job_(job),
      solver_(make_solver({.engine = SolverChoice::Engine::cryptominisat})) {
  solver_->add(formula.cnf(), job.stop());
  solver_->declare(formula.variables());
}

Satisfiability CoreSearch::ask(const Lits& switches, Lit candidate, std::uint64_t conflicts) {
  Lits assumptions = known_;
  assumptions.insert(assumptions.end(), switches.begin(), switches.end());
  assumptions.push_back(candidate);
  const Satisfiability answer = solver_->solve(assumptions, job_.stop(), conflicts);
  throw_if_stopped(job_.stop());
  return answer;
}

Lits CoreSearch::failed_among(const Lits& lits) const {
  const Lits list = solver_->failed_assumptions();
  const std::set<Lit> failed(list.begin(), list.end());
  Lits core = lits;
  std::erase_if(core, [&](Lit lit) { return !failed.contains(lit); });
  return core;
}

// By deletion, clues first. A switch stays unless the rest are refuted about as quickly without it.
Lits CoreSearch::shrunk(Lits core, Lit candidate, std::uint64_t conflicts) {
  for (const Lit tried : Lits(core)) {
    Lits rest = core;
    if (std::erase(rest, tried) > 0 && ask(rest, candidate, conflicts) == Satisfiability::unsat)
      core = failed_among(rest);
  }
  return core;
}

// Its size is that of the clues, and of the open cells that they and the houses cover.
Deduction CoreSearch::step_of(const Lits& core) const {
  Deduction step{.method = Deduction::Method::search};
  const std::vector<House> houses = puzzle_.geometry.houses();
  std::set<Cell> cells;
  for (const Lit lit : core) {
    const std::size_t used = *formula_.switch_of(lit);
    if (formula_.is_house(used)) {
      const Cells& house = houses[step.houses.emplace_back(used - formula_.clues())].cells;
      cells.insert(house.begin(), house.end());
    } else {
      for (const Cell cell : cells_named(puzzle_.clues[step.clues.emplace_back(used)])) cells.insert(cell);
    }
  }
  for (const Lit lit : known_) {
    const Fact fact = formula_.fact_of(lit);
    if (places_digit(fact, formula_.subjects())) cells.erase(formula_.subjects()[fact.subject].cells.front());
  }
  step.size = static_cast<int>(std::max<std::size_t>(2, step.clues.size() + cells.size()));
  return step;
}

std::optional<Deduction> CoreSearch::find(const Lits& switches, const Lits& known, const Lits& candidates) {
  known_ = known;
  Lits doubtful = candidates.empty() ? Lits{always} : candidates;
  const auto clear_witnessed = [&](Lits& lits) {
    const Valuation valuation = solver_->valuation();
    std::erase_if(lits, [&](Lit lit) {
      return lit.is_constant() || valuation[static_cast<std::size_t>(lit.variable())] != lit.negated();
    });
  };

  std::optional<std::pair<Lits, Lit>> best;
  std::uint64_t budget = first_budget / 4;
  while (!best && !doubtful.empty()) {
    budget *= 4;
    std::size_t compared = 0;
    for (const Lit candidate : Lits(doubtful)) {
      if (compared == cores_compared || std::ranges::count(doubtful, candidate) == 0) continue;
      const Satisfiability answer = ask(switches, candidate, budget);
      if (answer == Satisfiability::sat) clear_witnessed(doubtful);
      if (answer != Satisfiability::unsat) continue;
      ++compared;
      Lits core = shrunk(failed_among(switches), candidate, 2 * budget);
      if (!best || step_of(core).size < step_of(best->first).size) best = {std::move(core), candidate};
    }
  }
  if (!best) return std::nullopt;

  // All that the same core rules out is one step.
  const auto& [core, refuted] = *best;
  Deduction step = step_of(core);
  std::set<Lit> premises;
  const auto rules_out = [&](Lit candidate, std::uint64_t conflicts) {
    const Satisfiability answer = ask(best->first, candidate, conflicts);
    if (answer == Satisfiability::sat) clear_witnessed(doubtful);
    if (answer != Satisfiability::unsat) return false;
    for (const Lit lit : failed_among(known_)) premises.insert(lit);
    return true;
  };
  if (rules_out(always, budget)) {
    step.method = Deduction::Method::contradiction;
  } else {
    rules_out(refuted, no_conflict_limit);
    if (refuted == always) step.method = Deduction::Method::contradiction;
    if (refuted != always) step.facts.push_back(formula_.fact_of(~refuted));
    for (const Lit candidate : Lits(doubtful)) {
      if (candidate != refuted && std::ranges::count(doubtful, candidate) > 0 && rules_out(candidate, budget))
        step.facts.push_back(formula_.fact_of(~candidate));
    }
  }
  for (const Lit lit : premises) step.premises.push_back(formula_.fact_of(lit));
  return step;
}

}  // namespace satoku::steps
