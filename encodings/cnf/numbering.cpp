#include "encodings/cnf/numbering.hpp"

#include <algorithm>

#include "encodings/limits.hpp"

namespace satoku {

Numbering::Numbering(const Model& model) : model_(model), first_{1} {
  for (std::size_t variable = 0; variable < model.variables().size(); ++variable) {
    first_.push_back(first_.back() + static_cast<int>(domain(variable).size()));
    if (static_cast<std::size_t>(size()) > max_clauses) throw TooLarge("the unknowns have too many values in all");
  }
}

Lit Numbering::literal(std::size_t variable, int value) const {
  if (!domain(variable).contains(value)) return never;
  return Lit::positive(first_[variable] + static_cast<int>(domain(variable).rank(value)));
}

Assumption Numbering::meaning(Lit lit) const {
  const auto variable = static_cast<std::size_t>(std::ranges::upper_bound(first_, lit.variable()) - first_.begin() - 1);
  return {variable, domain(variable)[lit.variable() - first_[variable]], !lit.negated()};
}

std::optional<Assignment> Numbering::decode(const Valuation& valuation) const {
  if (std::ssize(valuation) <= size()) return std::nullopt;
  Assignment assignment;
  assignment.reserve(first_.size());
  for (std::size_t variable = 0; variable + 1 < first_.size(); ++variable) {
    for (int number = first_[variable]; number < first_[variable + 1]; ++number) {
      if (valuation[number]) assignment.push_back(domain(variable)[number - first_[variable]]);
    }
    if (assignment.size() != variable + 1) return std::nullopt;
  }
  return assignment;
}

Lits Numbering::blocking_clause(const Assignment& assignment) const {
  Lits clause;
  for (std::size_t variable = 0; variable + 1 < first_.size(); ++variable) {
    if (model_.variables()[variable].role == Role::answer) clause.push_back(~literal(variable, assignment[variable]));
  }
  return clause;
}

}  // namespace satoku
