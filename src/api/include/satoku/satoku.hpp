// satoku as a library: read a variant sudoku, solve it, prove it unique, or write it as CNF. Needs C++20.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <limits>
#include <map>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace satoku {
inline namespace v0 {

// All that the library throws. what() is one line; for bad input it is "file:line:column: cause; remedy".
class Error : public std::runtime_error {
 public:
  enum class Kind {
    bad_input,  // the puzzle is unreadable, malformed or too large
    stopped,    // write_dimacs was asked to stop
    fault,      // of satoku or the system: a failed self-check, no memory, a failed write
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

using Grid = std::vector<std::vector<int>>;  // [row][column], from 0

struct Solution {
  static constexpr int no_cell = std::numeric_limits<int>::min();  // in a Grid, where the board has a hole

  Grid digits;  // 0 for a cell that stays empty, where the puzzle allows that

  // And helpers, by name. A number is one row of one, and a list one row. Paths, loops and regions have a row
  // {piece, row, column} for each of their cells in order, and an unknown for each edge has rows
  // {row, column, other row, other column, value}. Pieces, rows and columns count from 0.
  std::map<std::string, Grid> unknowns;
};

enum class Status {
  unknown,     // a stop came first, which proves nothing
  none,        // there is no solution
  solved,      // there is one, and there may be others
  unique,      // there is exactly one
  multiple,    // there are at least two
  incomplete,  // a part of the puzzle is open, and the solutions are those of the rest
};

struct Result {
  Status status = Status::unknown;
  std::vector<Solution> solutions;  // each was checked against the rules, apart from the CNF
};

struct Settings {
  std::stop_token stop{};
  unsigned threads = 1;  // at most so many solvers race, or with 0 one for each core; only 1 is repeatable
};

// A puzzle, which never changes. Copies are cheap, and any number of threads may ask about it at once.
// Some bad input, such as a formula that is too large, shows only when the puzzle is solved or written.
class Sudoku {
 public:
  // Any format that the program reads. `include "FILE"` starts from the file's folder, or for text the working one.
  static Sudoku from_text(std::string_view text);
  static Sudoku from_file(const std::filesystem::path& path);

  // There is no move, and so no empty Sudoku.
  Sudoku(const Sudoku&) = default;
  Sudoku& operator=(const Sudoku&) = default;

  // What the reader had to say, for the user.
  std::vector<std::string> warnings() const;

  // The parts that may bear logic and have become no clue: "3 drawings in `lines`", or a sentence of a link's rule
  // text. While there is one, every status is `incomplete`, unless only sentences are open and the one solution of the
  // rest is the stored one.
  std::vector<std::string> open_parts() const;

  // The puzzle without them.
  Sudoku as_read() const;

  // `solved` with a solution, `none` or `unknown`.
  [[nodiscard]] Result solve(const Settings& settings = {}) const;

  // `unique` with the solution, `multiple` with two, `none`, or `unknown` with at most one.
  [[nodiscard]] Result check_uniqueness(const Settings& settings = {}) const;

  // Writes what `satoku dimacs` does, and flushes. After an Error, `out` may hold part of the formula.
  void write_dimacs(std::ostream& out, const std::stop_token& stop = {}) const;

 private:
  struct Contents;
  explicit Sudoku(std::shared_ptr<const Contents> contents);

  std::shared_ptr<const Contents> contents_;
};

}  // namespace v0
}  // namespace satoku
