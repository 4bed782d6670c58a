// Streams the clauses of a DIMACS formula or a DRAT proof, in text or in binary, a block at a time.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <vector>

namespace satoku::drat {

inline constexpr std::size_t max_clause_length = 10'000'000;

// The text is no formula or no proof. The message has the place.
class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Step {
  bool is_deletion = false;
  std::vector<int> literals;
};

class ClauseReader {
 public:
  // Every call may throw Malformed, or std::system_error if the stream fails.
  explicit ClauseReader(std::istream& in);

  struct Header {
    int variables;
    int clauses;
  };
  Header header();  // "p cnf V C", which opens a formula

  bool next(Step& step);      // false at the end
  std::string place() const;  // of the last step: "line 7", or "step 7" in binary

 private:
  static constexpr int end_of_input = -1;

  bool refill();
  int peek() { return at_ < size_ || refill() ? static_cast<unsigned char>(block_[at_]) : end_of_input; }
  int skip_blanks();
  int text_number();
  int binary_number();
  [[noreturn]] void fail(const std::string& cause) const;

  std::istream& in_;
  std::vector<char> block_;
  std::size_t at_ = 0;
  std::size_t size_ = 0;
  bool is_binary_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t steps_ = 0;
};

}  // namespace satoku::drat
