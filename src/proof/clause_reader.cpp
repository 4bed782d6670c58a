#include "proof/clause_reader.hpp"

#include <cerrno>
#include <istream>
#include <limits>
#include <string_view>
#include <system_error>

namespace satoku::drat {
namespace {

constexpr std::size_t block_bytes = 1U << 16U;
constexpr std::int64_t max_variable = std::numeric_limits<int>::max();

bool is_blank(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

}  // namespace

// A binary step ends in a zero byte, which text never has.
ClauseReader::ClauseReader(std::istream& in) : in_(in), block_(block_bytes) {
  refill();
  const std::string_view start(block_.data(), size_);
  is_binary_ = start.starts_with('a') || (start.starts_with('d') && start.find('\0') != std::string_view::npos);
}

ClauseReader::Header ClauseReader::header() {
  skip_blanks();
  for (const char letter : std::string_view("p cnf ")) {
    if (peek() != letter) fail("expected the header, 'p cnf'");
    ++at_;
  }
  return {text_number(), text_number()};
}

bool ClauseReader::next(Step& step) {
  const int first = is_binary_ ? peek() : skip_blanks();
  if (first == end_of_input) return false;
  ++steps_;
  step.is_deletion = first == 'd';
  if (is_binary_ && !step.is_deletion && first != 'a') fail("a step starts with neither 'a' nor 'd'");
  if (is_binary_ || step.is_deletion) ++at_;

  step.literals.clear();
  while (const int literal = is_binary_ ? binary_number() : text_number()) {
    if (step.literals.size() == max_clause_length) fail("the clause is too long");
    step.literals.push_back(literal);
  }
  return true;
}

std::string ClauseReader::place() const {
  return is_binary_ ? "step " + std::to_string(steps_) : "line " + std::to_string(line_);
}

bool ClauseReader::refill() {
  in_.read(block_.data(), std::ssize(block_));
  if (in_.bad()) throw std::system_error(errno, std::generic_category(), "cannot read the certificate");
  at_ = 0;
  size_ = static_cast<std::size_t>(in_.gcount());
  return size_ > 0;
}

// And comments. Gives the next byte.
int ClauseReader::skip_blanks() {
  bool in_comment = false;
  for (int byte = peek(); byte != end_of_input; ++at_, byte = peek()) {
    in_comment = byte != '\n' && (in_comment || byte == 'c');
    if (!in_comment && !is_blank(byte)) return byte;
    if (byte == '\n') ++line_;
  }
  return end_of_input;
}

int ClauseReader::text_number() {
  for (; is_blank(peek()); ++at_) line_ += peek() == '\n' ? 1 : 0;
  if (peek() == end_of_input) fail("the file is cut short");
  const bool negative = peek() == '-';
  if (negative) ++at_;
  if (!is_digit(peek())) fail("expected a number");
  std::int64_t magnitude = 0;
  for (; is_digit(peek()); ++at_) {
    magnitude = 10 * magnitude + (peek() - '0');
    if (magnitude > max_variable) fail("a number is too large");
  }
  if ((negative && magnitude == 0) || (!is_blank(peek()) && peek() != end_of_input)) fail("expected a number");
  return static_cast<int>(negative ? -magnitude : magnitude);
}

// Twice the variable, plus one if it is negated; seven bits a byte, the lowest first.
int ClauseReader::binary_number() {
  std::uint64_t code = 0;
  for (unsigned shift = 0;; shift += 7) {
    if (peek() == end_of_input) fail("the file is cut short");
    const auto byte = static_cast<std::uint64_t>(peek());
    ++at_;
    code |= (byte & 0x7FU) << shift;
    if (shift > 28 || code / 2 > max_variable) fail("a number is too large");
    if (byte < 0x80) break;
  }
  if (code == 1) fail("expected a literal");
  const auto variable = static_cast<int>(code / 2);
  return code % 2 == 0 ? variable : -variable;
}

void ClauseReader::fail(const std::string& cause) const { throw Malformed(place() + ": " + cause); }

}  // namespace satoku::drat
