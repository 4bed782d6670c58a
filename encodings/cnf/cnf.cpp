#include "encodings/cnf/cnf.hpp"

#include <algorithm>
#include <string>

#include "encodings/limits.hpp"

namespace satoku {

void Cnf::add(std::span<const Lit> clause) {
  if (std::ranges::find(clause, always) != clause.end()) return;
  if (size() >= max_clauses || literals() >= max_literals) {
    throw TooLarge("the formula needs more than " + std::to_string(max_clauses) + " clauses or " +
                   std::to_string(max_literals) + " literals");
  }

  const auto first = literals_.insert(literals_.end(), clause.begin(), clause.end());
  auto last = std::remove(first, literals_.end(), never);
  if (!std::is_sorted(first, last)) std::sort(first, last);
  last = std::unique(first, last);
  const bool tautology = std::adjacent_find(first, last, [](Lit a, Lit b) { return a == ~b; }) != last;
  literals_.erase(tautology ? first : last, literals_.end());
  if (!tautology) ends_.push_back(static_cast<std::uint32_t>(literals_.size()));
}

}  // namespace satoku
