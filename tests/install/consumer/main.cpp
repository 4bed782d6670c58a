// consumer PUZZLE CNF: writes the puzzle's formula, and prints its solution if there is exactly one.
#include <fstream>
#include <iostream>
#include <satoku/satoku.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const auto sudoku = satoku::Sudoku::from_file(argv[1]);
  std::ofstream cnf(argv[2]);
  sudoku.write_dimacs(cnf);

  const satoku::Result result = sudoku.check_uniqueness();
  if (result.status != satoku::Status::unique) return 1;
  for (const auto& row : result.solutions.front().digits) {
    for (const int digit : row) std::cout << digit;
    std::cout << '\n';
  }
} catch (const satoku::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
