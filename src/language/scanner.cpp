// The tokens of a .sudoku file.
#include "language/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

constexpr bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

}  // namespace

std::size_t Scanner::mark() const {
  std::size_t next = position_;
  while (is_space(at(next))) ++next;
  return next;
}

bool Scanner::at_end() const { return at(mark()) == '\0' || at(mark()) == '#'; }

bool Scanner::symbol(std::string_view text) {
  if (line_->plain().compare(mark(), text.size(), text) != 0) return false;
  position_ = mark() + text.size();
  return true;
}

bool Scanner::keyword(std::string_view word) {
  Scanner ahead = *this;
  if (ahead.name() != word) return false;
  *this = ahead;
  return true;
}

void Scanner::skip_commas() {
  while (symbol(",") || symbol(";")) {
  }
}

void Scanner::skip_piece() {
  skip_character();
  if (at(position_ - 1) != '"') return;
  while (at(position_) != '"' && at(position_) != '\0') position_ += at(position_) == '\\' ? 2 : 1;
  position_ = std::min(position_ + 1, line_->plain().size());
}

std::optional<std::string> Scanner::name() {
  const std::size_t begin = mark();
  if (!is_letter(at(begin)) || end_of_cell(begin) != begin) return std::nullopt;
  position_ = begin;
  while (is_word_character(at(position_)) || (at(position_) == '-' && is_word_character(at(position_ + 1))))
    ++position_;
  std::string word = line_->plain().substr(begin, position_ - begin);
  std::ranges::replace(word, '_', '-');
  return word;
}

std::optional<std::string> Scanner::identifier() {
  const std::size_t begin = mark();
  if (!is_letter(at(begin)) || end_of_cell(begin) != begin) return std::nullopt;
  std::string word;
  for (position_ = begin; is_word_character(at(position_)); ++position_) {
    const char letter = at(position_);
    const bool capital = is_letter(letter) && line_->written(position_, position_ + 1).front() == letter - 'a' + 'A';
    word += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return word;
}

std::optional<std::string> Scanner::numeral() {
  const std::size_t begin = mark();
  if (!is_digit(at(begin))) return std::nullopt;
  position_ = end_of_digits(begin);
  return line_->plain().substr(begin, position_ - begin);
}

std::optional<int> Scanner::number() {
  const std::size_t begin = mark();
  const std::size_t digits = at(begin) == '-' ? begin + 1 : begin;
  if (!is_digit(at(digits))) return std::nullopt;
  position_ = end_of_digits(digits);
  return value_of(begin, position_);
}

std::optional<Cell> Scanner::cell() {
  const std::size_t begin = mark();
  const std::size_t end = end_of_cell(begin);
  if (end == begin) return std::nullopt;
  position_ = end;
  const std::size_t end_of_row = end_of_digits(begin + 1);
  return Cell{value_of(begin + 1, end_of_row), value_of(end_of_row + 1, end)};
}

std::optional<std::string> Scanner::quoted() {
  const std::size_t begin = mark();
  if (at(begin) != '"') return std::nullopt;
  std::string text;
  std::size_t next = begin + 1;
  for (; at(next) != '"'; ++next) {
    if (at(next) == '\\') ++next;
    if (at(next) == '\0')
      throw InputError(line_->place(begin, next), "this quotation does not end", "close it with \"");
    text += line_->written(next, next + 1);
  }
  position_ = next + 1;
  return text;
}

std::string Scanner::phrase() {
  std::string words = name().value_or("");
  while (const auto more = name()) words += "-" + *more;
  return words;
}

std::string Scanner::rest() {
  const std::size_t begin = mark();
  position_ = line_->plain().size();
  while (position_ > begin && is_space(at(position_ - 1))) --position_;
  return written_from(begin);
}

InputError Scanner::expected(const std::string& what, const std::string& remedy) const {
  if (at_end())
    return {line_->place(position_, position_), fmt::format("expected {}, but the line ends", what), remedy};
  constexpr std::size_t longest_quotation = 40;
  const std::size_t begin = mark();
  const std::size_t end =
      std::min({line_->plain().find_first_of(" \t,#", begin + 1), line_->plain().size(), begin + longest_quotation});
  return {line_->place(begin, end), fmt::format("expected {}, but found '{}'", what, line_->written(begin, end)),
          remedy};
}

void Scanner::require_end(const std::string& remedy, const char* what) const {
  if (!at_end()) throw expected(what, remedy);
}

std::size_t Scanner::end_of_digits(std::size_t begin) const {
  while (is_digit(at(begin))) ++begin;
  return begin;
}

std::size_t Scanner::end_of_cell(std::size_t begin) const {
  if (at(begin) != 'r' || !is_digit(at(begin + 1))) return begin;
  const std::size_t column = end_of_digits(begin + 1);
  if (at(column) != 'c' || !is_digit(at(column + 1))) return begin;
  return end_of_digits(column + 1);
}

int Scanner::value_of(std::size_t begin, std::size_t end) const {
  const char* text = line_->plain().data();
  int value = 0;
  if (std::from_chars(text + begin, text + end, value).ec != std::errc() || value > max_magnitude ||
      value < -max_magnitude) {
    throw InputError(line_->place(begin, end), "this number is too large",
                     fmt::format("keep it between -{0} and {0}", max_magnitude));
  }
  return value;
}

}  // namespace satoku
