// Prints the seconds that the certificates' solver takes on a DIMACS file: without a proof, and with one written to
// disk.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/output.hpp"
#include "proof/clause_reader.hpp"
#include "solver/backends.hpp"
#include "solver/prover.hpp"

namespace satoku {
namespace {

Cnf read_formula(const std::string& path) {
  std::ifstream in(path);
  drat::ClauseReader reader(in);
  Cnf cnf;
  for (int left = reader.header().variables; left > 0; --left) cnf.new_variable();
  for (drat::Step step; reader.next(step);) {
    Lits clause;
    for (const int number : step.literals) clause.push_back(Lit::from_dimacs(number));
    cnf.add(clause);
  }
  return cnf;
}

double seconds_for(const std::function<void()>& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void compare(const std::string& path) {
  const Cnf formula = read_formula(path);
  const std::string proof = path + ".drat";
  std::cout << seconds_for([&] {
    const auto solver = has_cadical() ? make_cadical() : make_cryptominisat();
    solver->add(formula);
    solver->solve();
  }) << ' ' << seconds_for([&] {
    OutputFile file(proof, {});
    Prover(SolverChoice::Engine::automatic).run(formula, file.stream(), {});
    file.commit();
  }) << '\n';
  std::filesystem::remove(proof);
}

}  // namespace
}  // namespace satoku

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  satoku::compare(argv[1]);
}
