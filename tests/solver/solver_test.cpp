// The solver interface against truth tables, and its answer to a stop.
#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <random>
#include <thread>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"

namespace satoku {
namespace {

constexpr int table_variables = 6;

bool all_hold(const std::vector<Lits>& clauses, const Lits& units, Valuation values) {
  values.resize(table_variables + 1);
  values[0] = true;
  const auto holds = [&](Lit lit) { return values[static_cast<std::size_t>(lit.variable())] != lit.negated(); };
  return std::ranges::all_of(units, holds) &&
         std::ranges::all_of(clauses, [&](const Lits& clause) { return std::ranges::any_of(clause, holds); });
}

bool satisfiable_by_table(const std::vector<Lits>& clauses, const Lits& units) {
  for (unsigned bits = 0; bits < 1U << table_variables; ++bits) {
    Valuation values(1);
    for (int at = 0; at < table_variables; ++at) values.push_back((bits >> at & 1U) != 0);
    if (all_hold(clauses, units, values)) return true;
  }
  return false;
}

// Resolution needs exponentially many steps to refute it.
Cnf pigeonhole(std::size_t holes) {
  Cnf cnf;
  std::vector<Lits> pigeons(holes + 1);
  for (std::size_t pigeon = 0; pigeon <= holes; ++pigeon) {
    for (std::size_t hole = 0; hole < holes; ++hole) {
      pigeons[pigeon].push_back(cnf.new_variable());
      for (std::size_t other = 0; other < pigeon; ++other) cnf.add(Lits{~pigeons[pigeon][hole], ~pigeons[other][hole]});
    }
    cnf.add(pigeons[pigeon]);
  }
  return cnf;
}

class EachSolver : public testing::TestWithParam<std::tuple<SolverChoice::Engine, unsigned>> {
 protected:
  void SetUp() override {
    if (std::get<0>(GetParam()) == SolverChoice::Engine::cadical && !has_cadical()) GTEST_SKIP() << "no CaDiCaL";
  }
  static std::unique_ptr<Solver> chosen() { return make_solver({std::get<0>(GetParam()), std::get<1>(GetParam())}); }
};

INSTANTIATE_TEST_SUITE_P(Solvers, EachSolver,
                         testing::Combine(testing::Values(SolverChoice::Engine::automatic,
                                                          SolverChoice::Engine::cryptominisat,
                                                          SolverChoice::Engine::cadical),
                                          testing::Values(1U, 3U)));

// The last pigeon needs a hole only under an assumption, and the refutation is long enough to start a race.
TEST_P(EachSolver, StaysIncrementalAfterAHardQuestion) {
  const Cnf hard = pigeonhole(8);
  const Lit wanted = Lit::positive(hard.variables() + 1);
  const Lit bystander = Lit::positive(hard.variables() + 2);
  const auto solver = chosen();
  for (std::size_t i = 0; i < hard.size(); ++i) {
    Lits clause(hard[i].begin(), hard[i].end());
    clause.push_back(~wanted);
    solver->add_clause(clause);
  }
  ASSERT_EQ(solver->solve(Lits{bystander, wanted}), Satisfiability::unsat);
  EXPECT_GT(solver->conflicts(), 5000);
  EXPECT_EQ(solver->failed_assumptions(), Lits{wanted});
  solver->add_clause(Lits{~bystander});
  ASSERT_EQ(solver->solve(), Satisfiability::sat);
  EXPECT_FALSE(solver->valuation().at(bystander.variable()));
  EXPECT_EQ(solver->solve(Lits{bystander}), Satisfiability::unsat);
}

TEST(Cadical, SharesOnlyWhatFollowsFromTheFormula) {
  if (!has_cadical()) GTEST_SKIP() << "built without CaDiCaL";
  const Cnf hard = pigeonhole(5);
  Cnf one_may_stay_out;
  for (std::size_t i = 1; i < hard.size(); ++i) one_may_stay_out.add(hard[i]);
  const Lit wanted = Lit::positive(hard.variables() + 1);
  Lits first(hard[0].begin(), hard[0].end());
  first.push_back(~wanted);
  one_may_stay_out.add(first);

  const auto racer = make_cadical();
  racer->add(one_may_stay_out);
  EXPECT_EQ(racer->take_lemmas().size(), 0U);
  ASSERT_EQ(racer->solve(Lits{wanted}), Satisfiability::unsat);
  const Cnf lemmas = racer->take_lemmas();
  EXPECT_GT(lemmas.size(), 10U);

  const auto judge = make_cryptominisat();
  judge->add(one_may_stay_out);
  ASSERT_EQ(judge->solve(), Satisfiability::sat);
  for (std::size_t i = 0; i < lemmas.size(); ++i) {
    Lits denial;
    for (const Lit lit : lemmas[i]) denial.push_back(~lit);
    EXPECT_EQ(judge->solve(denial), Satisfiability::unsat);
  }
}

TEST_P(EachSolver, GivesUpAtTheConflictLimit) {
  const auto solver = chosen();
  solver->add(pigeonhole(12));
  EXPECT_EQ(solver->solve({}, {}, 3500), Satisfiability::unknown);
}

TEST_P(EachSolver, AgreesWithTruthTablesOnConstantsRepeatsAndNewVariables) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto literals = [&](std::size_t size) {
      Lits lits;
      while (lits.size() < size) {
        const Lit lit = Lit::positive(static_cast<int>(random() % (table_variables + 1)));
        lits.push_back(random() % 2 == 0 ? lit : ~lit);
      }
      return lits;
    };
    const auto solver = chosen();
    std::vector<Lits> clauses;
    while (clauses.size() < 20) {
      solver->add_clause(clauses.emplace_back(literals(2 + random() % 2)));
      const Lits assumptions = literals(random() % 4);
      const bool expected = satisfiable_by_table(clauses, assumptions);
      ASSERT_EQ(solver->solve(assumptions), expected ? Satisfiability::sat : Satisfiability::unsat);
      if (expected) {
        EXPECT_TRUE(all_hold(clauses, assumptions, solver->valuation()));
        continue;
      }
      const Lits failed = solver->failed_assumptions();
      EXPECT_FALSE(satisfiable_by_table(clauses, failed));
      for (const Lit lit : failed) EXPECT_NE(std::ranges::find(assumptions, lit), assumptions.end());
    }
  }
}

TEST(Solver, RefusesToGiveWhatItDoesNotHave) {
  const auto solver = make_solver();
  ASSERT_EQ(solver->solve(), Satisfiability::sat);
  EXPECT_THROW(solver->failed_assumptions(), std::logic_error);
  solver->add_clause({});
  ASSERT_EQ(solver->solve(), Satisfiability::unsat);
  EXPECT_THROW(solver->valuation(), std::logic_error);
}

TEST_P(EachSolver, NeverMissesAStopAroundTheStartOfASearch) {
  const auto solver = chosen();
  solver->add(pigeonhole(16));
  for (int delay = 0; delay < 200; delay += 10) {
    const std::stop_source stop;
    const std::jthread stopper([&] {
      std::this_thread::sleep_for(std::chrono::microseconds(delay));
      stop.request_stop();
    });
    EXPECT_EQ(solver->solve({}, stop.get_token()), Satisfiability::unknown);
  }
  EXPECT_EQ(solver->solve(Lits{Lit::positive(1), Lit::positive(17)}), Satisfiability::unsat);
}

std::ptrdiff_t thread_count() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/task"), std::filesystem::directory_iterator());
}

// The early stops find the opener at work, and the late ones the racers.
TEST_P(EachSolver, HasEndedItsThreadsWhenAStoppedSearchReturns) {
  std::jthread([] {}).join();  // a sanitizer starts a thread of its own with our first
  const auto solver = chosen();
  solver->add(pigeonhole(16));
  const std::ptrdiff_t threads = thread_count();
  for (const int delay : {1, 20, 300}) {
    const std::stop_source stop;
    std::jthread stopper([&] {
      std::this_thread::sleep_for(std::chrono::milliseconds(delay));
      stop.request_stop();
    });
    EXPECT_EQ(solver->solve({}, stop.get_token()), Satisfiability::unknown);
    const std::uint64_t conflicts = solver->conflicts();
    stopper.join();
    // Linux lists a joined thread for a moment longer.
    for (int looks = 0; looks < 10'000 && thread_count() > threads; ++looks) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    EXPECT_LE(thread_count(), threads);
    EXPECT_EQ(solver->conflicts(), conflicts) << "a search went on";
  }
}

TEST(Solver, StopsLoading) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(make_solver()->add(pigeonhole(3), stop.get_token()), Interrupted);
}

TEST(Solver, CountsConflicts) {
  const auto solver = make_solver();
  solver->add(pigeonhole(5));
  EXPECT_EQ(solver->solve(), Satisfiability::unsat);
  EXPECT_GT(solver->conflicts(), 10U);
}

}  // namespace
}  // namespace satoku
