// Literals, and a formula in conjunctive normal form.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace satoku {

// Variables count from 1, as in DIMACS. Variable 0 stands for "true", and never appears in a stored clause.
class Lit {
 public:
  constexpr Lit() = default;  // false
  static constexpr Lit constant(bool value) { return Lit(value ? 0U : 1U); }
  static constexpr Lit positive(int variable) { return Lit(2 * static_cast<std::uint32_t>(variable)); }
  static constexpr Lit from_dimacs(int number) { return number < 0 ? ~positive(-number) : positive(number); }

  constexpr int variable() const { return static_cast<int>(code_ / 2); }
  constexpr bool negated() const { return code_ % 2 != 0; }
  constexpr bool is_constant() const { return variable() == 0; }
  constexpr int dimacs() const { return negated() ? -variable() : variable(); }
  constexpr std::size_t index() const { return code_; }  // dense, for arrays over literals

  constexpr Lit operator~() const { return Lit(code_ ^ 1U); }
  friend constexpr auto operator<=>(Lit, Lit) = default;

 private:
  explicit constexpr Lit(std::uint32_t code) : code_(code) {}

  std::uint32_t code_ = 1;
};

inline constexpr Lit always = Lit::constant(true);
inline constexpr Lit never = Lit::constant(false);

using Lits = std::vector<Lit>;

// The value of each variable, by its number. Entry 0 is unused.
using Valuation = std::vector<bool>;

class Cnf {
 public:
  Lit new_variable() { return Lit::positive(++variables_); }

  // Drops false and repeated literals, and a clause that is always true. Throws TooLarge beyond max_clauses.
  void add(std::span<const Lit> clause);

  int variables() const { return variables_; }
  std::size_t size() const { return ends_.size(); }
  std::size_t literals() const { return literals_.size(); }
  std::span<const Lit> operator[](std::size_t clause) const {
    const std::size_t begin = clause == 0 ? 0 : ends_[clause - 1];
    return {literals_.data() + begin, ends_[clause] - begin};
  }

 private:
  int variables_ = 0;
  Lits literals_;
  std::vector<std::uint32_t> ends_;
};

}  // namespace satoku
