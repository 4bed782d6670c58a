// DIMACS out, and other solvers' answers in.
#include "solver/dimacs.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace satoku {
namespace {

TEST(Dimacs, KeepsEachCommentOnOneLine) {
  Cnf cnf;
  const Lit a = cnf.new_variable();
  const Lit b = cnf.new_variable();
  cnf.add(Lits{a, ~b});
  cnf.add({});
  std::ostringstream out;
  write_dimacs(out, cnf, {"x\n1 0\r\xFF"});
  EXPECT_EQ(out.str(), "c x?1 0??\np cnf 2 2\n1 -2 0\n0\n");
}

TEST(SolverOutput, ReadsBothStyles) {
  const std::vector<std::optional<bool>> expected = {std::nullopt, true, false, std::nullopt};
  for (const char* text : {"c hello\ns SATISFIABLE\nv 1\nv -2 9 0\nc bye\n", "SAT\r\n1 -2 0\r\n", "1 -2 0"}) {
    const SolverOutput output = read_solver_output(text, 3);
    EXPECT_EQ(output.status, Satisfiability::sat) << text;
    EXPECT_EQ(output.values, expected) << text;
  }
  EXPECT_EQ(read_solver_output("s UNSATISFIABLE\n", 3).status, Satisfiability::unsat);
  EXPECT_EQ(read_solver_output("UNSAT\n", 3).status, Satisfiability::unsat);
  EXPECT_EQ(read_solver_output("INDET\n", 3).status, Satisfiability::unknown);
}

TEST(SolverOutput, RefusesWhatIsNotOneWholeAnswer) {
  for (const char* text : {"", "c only\n", "s SATISFIABLE\n", "SAT\n1 -2", "SAT\n1 -1 0", "SAT\n1 x 0", "SAT\n1 0 2 0",
                           "UNSAT\n1 0", "SAT\n1 0\nUNSAT", "p cnf 1 1\n1 0", "s MAYBE", "SAT\n99999999999 0"}) {
    EXPECT_THROW(read_solver_output(text, 3), MalformedOutput) << text;
  }
}

}  // namespace
}  // namespace satoku
