// Talking to other SAT solvers: DIMACS CNF out, their answers in.
#pragma once

#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "encodings/cnf/cnf.hpp"
#include "solver/solver.hpp"

namespace satoku {

// Each comment stays one line of printable ASCII, whatever it holds. A model counter tells models apart only by the
// `shown` variables, if there are any. Throws Interrupted.
void write_dimacs(std::ostream& out, const Cnf& cnf, const std::vector<std::string>& comments = {},
                  const std::vector<int>& shown = {}, const std::stop_token& stop = {});

struct SolverOutput {
  Satisfiability status = Satisfiability::unknown;
  std::vector<std::optional<bool>> values;  // by variable; entry 0 is unused
  bool has_status_line = false;             // a bare model counts as `sat`
};

class MalformedOutput : public std::runtime_error {
 public:
  MalformedOutput(int line, const std::string& cause) : std::runtime_error(cause), line_(line) {}
  int line() const { return line_; }  // 0: the text as a whole

 private:
  int line_;
};

// Reads the competition's format ("s SATISFIABLE", "v 1 -2 0") or MiniSat's ("SAT", "1 -2 0"), and keeps the values of
// the first `variables` variables. Throws MalformedOutput.
SolverOutput read_solver_output(std::string_view text, int variables);

}  // namespace satoku
