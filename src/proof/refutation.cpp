#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"
#include "proof/checker.hpp"
#include "proof/clause_reader.hpp"
#include "proof/verify.hpp"

namespace satoku {
namespace {

void spell_clause(std::span<const Lit> clause, std::vector<int>& numbers) {
  numbers.resize(clause.size());
  std::ranges::transform(clause, numbers.begin(), &Lit::dimacs);
}

}  // namespace

std::optional<std::string> formula_fault(const Cnf& formula, std::istream& dimacs, const std::stop_token& stop) try {
  drat::ClauseReader reader(dimacs);
  const auto [variables, clauses] = reader.header();
  if (variables != formula.variables() || std::cmp_not_equal(clauses, formula.size())) {
    return fmt::format("it has {} variables and {} clauses, and this puzzle's formula has {} and {}", variables,
                       clauses, formula.variables(), formula.size());
  }
  drat::Step step;
  std::vector<int> expected;
  for (std::size_t clause = 0; clause < formula.size(); ++clause) {
    throw_if_stopped(stop);
    if (!reader.next(step)) return fmt::format("it ends after {} of its {} clauses", clause, clauses);
    spell_clause(formula[clause], expected);
    if (step.is_deletion || !std::ranges::is_permutation(step.literals, expected)) {
      return reader.place() + ": this clause is not the puzzle's";
    }
  }
  if (reader.next(step)) return reader.place() + ": this clause was added";
  return std::nullopt;
} catch (const drat::Malformed& error) {
  return error.what();
}

std::optional<std::string> proof_fault(const Cnf& formula, std::istream& drat, const std::stop_token& stop) try {
  drat::Checker checker(formula.variables());
  drat::Step step;
  for (std::size_t clause = 0; clause < formula.size(); ++clause) {
    throw_if_stopped(stop);
    spell_clause(formula[clause], step.literals);
    checker.add(step.literals);
  }

  for (drat::ClauseReader reader(drat); reader.next(step);) {
    throw_if_stopped(stop);
    if (step.is_deletion) {
      checker.remove(step.literals);
    } else if (checker.follows(step.literals)) {
      checker.add(step.literals);
    } else {
      return reader.place() + ": this lemma does not follow";
    }
  }
  if (!checker.refuted()) return "it ends before it reaches a contradiction";
  return std::nullopt;
} catch (const drat::Malformed& error) {
  return error.what();
}

}  // namespace satoku
