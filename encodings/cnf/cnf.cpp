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

  const auto start = std::ssize(literals_);
  for (const Lit lit : clause) {
    if (lit != never) literals_.push_back(lit);
  }
  const auto first = literals_.begin() + start;
  std::sort(first, literals_.end());
  const auto last = std::unique(first, literals_.end());
  const bool tautology = std::adjacent_find(first, last, [](Lit a, Lit b) { return a == ~b; }) != last;
  literals_.erase(tautology ? first : last, literals_.end());
  if (!tautology) ends_.push_back(static_cast<std::uint32_t>(literals_.size()));
}

}  // namespace satoku
