#include "steps/sums.hpp"

#include <algorithm>
#include <map>

#include "encodings/model/expressions.hpp"
#include "encodings/presolve/distinctness.hpp"
#include "solver/clp.hpp"

namespace satoku::steps {
namespace {

std::vector<std::size_t> switches_used(const Deduction& step, std::size_t clues) {
  std::vector<std::size_t> used = step.clues;
  for (const std::size_t house : step.houses) used.push_back(clues + house);
  return used;
}

}  // namespace

SumSearch::SumSearch(const Puzzle& puzzle, const Formula& formula, Job& job)
    : formula_(formula),
      job_(job),
      board_(puzzle, job.stop(), Switched::clues_and_houses),
      statements_(board_.statements()) {
  for (const House& house : puzzle.geometry.houses())
    statements_.push_back(without_repeats(board_.digits(house.cells), puzzle.geometry.may_be_empty));
  board_.require_clues();
  terms_ = vocabulary_of(board_).terms;
}

std::optional<Deduction> SumSearch::step_from(const std::vector<std::size_t>& switches, const Lits& known,
                                              const Domains& domains) const {
  const Exprs statements = each(switches, [&](std::size_t one) { return statements_[one]; });
  const Relaxation relaxation(statements, domains);
  std::optional<Combination> found = tight_combination(relaxation, solve_with_clp, job_.stop());
  if (found) found = whole_combination(relaxation, *found, solve_with_clp, job_.stop());
  if (!found) return std::nullopt;

  Deduction step{.method = found->spare < 0 ? Deduction::Method::contradiction : Deduction::Method::sums};
  for (std::size_t subject = 0; subject < terms_.size(); ++subject) {
    for (const Pick& pick : found->ruled_out) {
      const auto& [term, value] = pick.values.front();
      if (pick.values.size() > 1 || Term(*term).key() != terms_[subject].key()) continue;
      const Lit lit = formula_.literal({subject, value, false});
      if (!lit.is_constant() && std::ranges::count(known, lit) == 0) step.facts.push_back({subject, value, false});
    }
  }
  if (step.facts.empty() && found->spare >= 0) return std::nullopt;

  Balance balance;
  std::map<std::size_t, std::vector<std::int64_t>> sums;  // how often each is taken, by switch
  for (std::size_t i = 0; i < found->times.size(); ++i) {
    const Relaxation::Row& row = relaxation.rows()[i];
    const std::int64_t times = found->times[i];
    if (times == 0 || row.kind == Relaxation::Row::Kind::link) continue;
    std::vector<std::int64_t>& taken = sums[switches[row.statement]];
    if (row.kind != Relaxation::Row::Kind::sum || formula_.is_house(switches[row.statement])) continue;
    taken.push_back(times / whole_time);
    balance.asked += taken.back() * (*(times > 0 ? row.least : row.most) + row.known);
  }
  for (const auto& [used, taken] : sums) {
    formula_.is_house(used) ? step.houses.push_back(used - formula_.clues()) : step.clues.push_back(used);
    if (!formula_.is_house(used)) balance.times.push_back(taken);
  }
  if (std::ranges::all_of(balance.times, &std::vector<std::int64_t>::empty)) return std::nullopt;
  balance.spare = (found->spare - (found->spare < 0 ? whole_time - 1 : 0)) / whole_time;
  step.balance = std::move(balance);
  step.size = static_cast<int>(std::max<std::size_t>(2, sums.size()));

  // Of all the statements: one that is not added up may still have brought in a layer, with what is known of it.
  const Nodes read = nodes_under(board_.model(), statements);
  for (const Lit lit : known) {
    const Fact fact = formula_.fact_of(lit);
    const Term term = terms_[fact.subject];
    if (!term.is_constant() && std::ranges::binary_search(read, &term.node(), by_id)) step.premises.push_back(fact);
  }
  return step;
}

std::optional<Deduction> SumSearch::find(const Lits& switches, const Lits& known) {
  const std::vector<Fact> facts = each(known, [&](Lit lit) { return formula_.fact_of(lit); });
  Domains domains;
  domains.cover(board_.model());
  for (const auto& [subject, value, holds] : facts) {
    if (terms_[subject].is_constant()) continue;
    const Node& term = terms_[subject].node();
    const Domain left = holds ? domains[term] & Domain{value} : domains[term] - Domain{value};
    if (left.empty()) return std::nullopt;
    domains.set(term, left);
  }

  std::optional<Deduction> step =
      step_from(each(switches, [&](Lit lit) { return *formula_.switch_of(lit); }), known, domains);
  if (!step) return std::nullopt;
  for (const std::size_t tried : switches_used(*step, formula_.clues())) {
    std::vector<std::size_t> rest = switches_used(*step, formula_.clues());
    if (std::erase(rest, tried) == 0) continue;
    std::optional<Deduction> smaller = step_from(rest, known, domains);
    // A setter's one tight argument would otherwise fall apart into many loose ones.
    const bool says_as_much = smaller && smaller->method == step->method && smaller->facts.size() >= step->facts.size();
    if (says_as_much) step = std::move(smaller);
  }
  return step;
}

}  // namespace satoku::steps
