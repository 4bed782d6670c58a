// The DRAT checker: by example, and beside the definition on real proofs that have been damaged.
#include "proof/verify.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <set>
#include <sstream>

#include "solver/prover.hpp"

namespace satoku {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using Clause = std::vector<int>;
using Formula = std::vector<Clause>;

Cnf cnf_of(const Formula& formula) {
  Cnf cnf;
  for (const Clause& clause : formula) {
    Lits lits;
    for (const int number : clause) {
      while (cnf.variables() < std::abs(number)) cnf.new_variable();
      lits.push_back(Lit::from_dimacs(number));
    }
    cnf.add(lits);
  }
  return cnf;
}

std::string judged(const Formula& formula, const std::string& proof) {
  std::istringstream in(proof);
  return proof_fault(cnf_of(formula), in).value_or("accepted");
}

const Formula square{{1, 2}, {1, -2}, {-1, 2}, {-1, -2}};
const Formula cube{{1, 2, 3}, {1, 2, -3}, {1, -2, 3}, {1, -2, -3}, {-1, 2, 3}, {-1, 2, -3}, {-1, -2, 3}, {-1, -2, -3}};

TEST(Drat, AcceptsTextHoweverItIsLaidOut) {
  for (const char* proof :
       {"1 0\n0\n", "1 0", "c why\r\n 1 1\t0\r\nd 2 1 0\r\n0\r\n", "1\n0 0", "d 7 8 0 1 -1 0 1 0"}) {
    EXPECT_EQ(judged(square, proof), "accepted") << proof;
  }
  EXPECT_EQ(judged({{1}, {-1, 2}, {-2}}, ""), "accepted");
}

TEST(Drat, AcceptsBinary) {
  EXPECT_EQ(judged(square, "a\x02\0a\0"s), "accepted");
  EXPECT_EQ(judged(square, "d\x20\0a\x02\0"s), "accepted");  // starts as text would
  EXPECT_EQ(judged({{100, 2}, {100, -2}, {-100, 2}, {-100, -2}}, "a\xC9\x01\0"s), "accepted");
  EXPECT_EQ(judged(square, "d\x02\x04\0a\x02\0"s), "step 2: this lemma does not follow");
}

TEST(Drat, AcceptsDefinitionsButOnlyOnTheFirstLiteral) {
  const std::string rest = "1 2 0 1 0 2 0";
  EXPECT_EQ(judged(cube, "2000000000 1 0 2000000000 2 0 -2000000000 -1 -2 0 " + rest), "accepted");
  EXPECT_THAT(judged(cube, "9 0 -9 1 0"), HasSubstr("does not follow"));
  EXPECT_THAT(judged({{-1, 2}}, "9 1 0"), HasSubstr("ends before"));
  EXPECT_THAT(judged({{-1, 2}}, "1 9 0"), HasSubstr("does not follow"));
}

TEST(Drat, RejectsWhatIsNotProved) {
  EXPECT_EQ(judged(square, ""), "it ends before it reaches a contradiction");
  EXPECT_EQ(judged(cube, "1 2 0\n1 0\n"), "it ends before it reaches a contradiction");
  EXPECT_EQ(judged(square, "0\n"), "line 1: this lemma does not follow");
  EXPECT_EQ(judged(square, "c\nd 2 1 0\n1 0\n"), "line 3: this lemma does not follow");
  // With its reason gone, -2 would be RAT on a formula that still has 2 fixed.
  EXPECT_EQ(judged({{1}, {-1, 2}}, "d -1 2 0\n-2 0\n0\n"), "line 2: this lemma does not follow");
}

TEST(Drat, RejectsWhatIsMalformedEvenAfterTheContradiction) {
  for (const std::string& proof :
       {"1 0\n2"s, "1 0 x"s, "1 0 -0"s, "1 0 2-1 0"s, "1 0 2147483648 0"s, "1 0 d"s, "a\x02\0a"s, "a\x02\0x\0"s,
        "a\x02\0a\x01\0"s, "a\x02\0a\x80\x80\x80\x80\x80\x01\0"s}) {
    EXPECT_THAT(judged(square, proof), testing::ContainsRegex("^(line|step) [0-9]: ")) << proof;
  }
}

TEST(Formula, MustBeTheSameClauseForClause) {
  const auto fault = [](const std::string& text) {
    std::istringstream in(text);
    return formula_fault(cnf_of({{1, -2}, {2}}), in).value_or("accepted");
  };
  EXPECT_EQ(fault("c note\r\np cnf 2 2\r\n-2 1 0\r\n2 0"), "accepted");
  EXPECT_EQ(fault("p cnf 2 2\n1 2 0\n2 0\n"), "line 2: this clause is not the puzzle's");
  EXPECT_EQ(fault("p cnf 2 2\n1 -2 0\nd 2 0\n"), "line 3: this clause is not the puzzle's");
  EXPECT_EQ(fault("p cnf 2 2\n1 -2 0\n2 0\n-1 0\n"), "line 4: this clause was added");
  EXPECT_EQ(fault("p cnf 2 2\n1 -2 0\n"), "it ends after 1 of its 2 clauses");
  EXPECT_THAT(fault("p cnf 2 3\n1 -2 0\n2 0\n-1 0\n"), HasSubstr("3 clauses"));
  EXPECT_THAT(fault(""), HasSubstr("header"));
}

// The definition of DRAT, with no thought of speed.
class Reference {
 public:
  explicit Reference(Formula formula) : clauses_(std::move(formula)) { fix_units(); }

  bool accepts(const std::vector<std::pair<bool, Clause>>& proof) {
    for (const auto& [is_deletion, clause] : proof) {
      if (is_rup({})) return true;
      if (is_deletion) {
        const auto same = std::ranges::find(clauses_, as_set(clause), as_set);
        if (clause.size() > 1 && same != clauses_.end()) clauses_.erase(same);
      } else if (is_rup(clause) || is_rat(clause)) {
        clauses_.push_back(clause);
        fix_units();
      } else {
        return false;
      }
    }
    return is_rup({});
  }

 private:
  static std::set<int> as_set(const Clause& clause) { return {clause.begin(), clause.end()}; }

  bool reaches_conflict(std::set<int>& holds) const {
    for (std::size_t before = holds.size() + 1; std::exchange(before, holds.size()) != holds.size();) {
      for (const Clause& clause : clauses_) {
        int open = 0;
        bool is_wide = false;
        for (const int literal : clause) {
          if (holds.contains(-literal)) continue;
          is_wide = is_wide || (open != 0 && open != literal);
          open = literal;
        }
        if (open == 0) return true;
        if (!is_wide) holds.insert(open);
      }
    }
    return std::ranges::any_of(holds, [&](int literal) { return holds.contains(-literal); });
  }

  void fix_units() {
    reaches_conflict(fixed_);
    for (const int literal : fixed_) {
      if (std::ranges::count(clauses_, Clause{literal}) == 0) clauses_.push_back({literal});
    }
  }

  bool is_rup(const Clause& clause) const {
    std::set<int> holds;
    for (const int literal : clause) holds.insert(-literal);
    return reaches_conflict(holds);
  }

  bool is_rat(const Clause& lemma) const {
    return !lemma.empty() && std::ranges::all_of(clauses_, [&](Clause resolvent) {
      if (std::erase(resolvent, -lemma.front()) == 0) return true;
      resolvent.insert(resolvent.end(), lemma.begin(), lemma.end());
      return is_rup(resolvent);
    });
  }

  Formula clauses_;
  std::set<int> fixed_;
};

class RealProofs : public testing::TestWithParam<SolverChoice::Engine> {};
INSTANTIATE_TEST_SUITE_P(, RealProofs,
                         testing::Values(SolverChoice::Engine::automatic, SolverChoice::Engine::cryptominisat));

TEST_P(RealProofs, AreJudgedAsTheDefinitionJudgesThemWhenDamaged) {
  constexpr int variables = 14;
  int accepted = 0;
  int rejected = 0;
  for (unsigned seed = 1; seed <= 70; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto literal = [&] { return static_cast<int>(random() % variables + 1) * (random() % 2 == 0 ? 1 : -1); };
    Formula formula(6 * std::size_t{variables});
    for (Clause& clause : formula) clause = {literal(), literal(), literal()};
    // A Cnf drops tautologies, which would otherwise be partners in a RAT check.
    std::erase_if(formula, [](const Clause& clause) { return cnf_of({clause}).size() == 0; });
    std::stringstream text;
    if (Prover(GetParam()).run(cnf_of(formula), text, {}) != Satisfiability::unsat) continue;
    ASSERT_EQ(judged(formula, text.str()), "accepted");

    std::vector<std::pair<bool, Clause>> proof;
    for (std::string line; std::getline(text, line);) {
      auto& [is_deletion, clause] = proof.emplace_back(line.starts_with('d'), Clause());
      std::istringstream numbers(line.substr(is_deletion ? 1 : 0));
      for (int number = 0; numbers >> number && number != 0;) clause.push_back(number);
    }
    for (int trial = 0; trial < 12; ++trial) {
      auto damaged = proof;
      const auto step = damaged.begin() + static_cast<std::ptrdiff_t>(random() % damaged.size());
      if (trial % 4 == 0) damaged.erase(step);
      if (trial % 4 == 1) damaged.insert(step, {true, formula[random() % formula.size()]});
      if (trial % 4 == 2) damaged.insert(step, {false, {literal(), literal()}});
      if (trial % 4 == 3 && !step->second.empty()) step->second.back() = literal();
      std::string written;
      for (const auto& [is_deletion, clause] : damaged) {
        written += fmt::format("{}{} 0\n", is_deletion ? "d " : "", fmt::join(clause, " "));
      }
      const bool expected = Reference(formula).accepts(damaged);
      ASSERT_EQ(judged(formula, written) == "accepted", expected) << written;
      ++(expected ? accepted : rejected);
    }
  }
  EXPECT_GT(accepted, 20);
  EXPECT_GT(rejected, 20);
}

}  // namespace
}  // namespace satoku
