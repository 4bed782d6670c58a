// A linear program, and what is asked of a library that solves one.
#pragma once

#include <functional>
#include <stop_token>
#include <utility>
#include <vector>

namespace satoku {

// Minimise the total cost of the columns.
struct LinearProgram {
  struct Range {
    double least;
    double most;  // either may be infinite
  };
  struct Column {
    Range range;
    double cost = 0;
    std::vector<std::pair<int, double>> entries;  // by row
  };

  std::vector<Range> rows;
  std::vector<Column> columns;
};

// The price of each row in an optimal solution: positive where its least value binds. Empty if it found none. Nothing
// relies on these being right. Throws Interrupted.
using LinearSolver = std::function<std::vector<double>(const LinearProgram&, const std::stop_token&)>;

}  // namespace satoku
