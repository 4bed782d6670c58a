// The lexer. The parser asks for the token that it expects, since '-' is part of a name in `little-killer`, joins a run
// in `r1c1-r1c4` and is a sign in `-3`. Each method skips spaces first, and consumes nothing if its token is not next.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "language/line.hpp"
#include "puzzle/geometry.hpp"

namespace satoku {

class Scanner {
 public:
  // The line must outlive the scanner. Copy a scanner to look ahead.
  explicit Scanner(const Line& line) : line_(&line) {}

  bool at_end() const;  // only a comment is left, or nothing
  bool symbol(std::string_view text);
  bool keyword(std::string_view word);
  void skip_commas();
  void skip_character() { position_ = mark() + 1; }  // requires !at_end()
  void skip_piece();                                 // the same, or a whole quotation, even one that does not end

  std::optional<std::string> name();        // words joined by - or _, given in lower case with -; never a cell
  std::optional<std::string> identifier();  // one word, in the case in which it is written; never a cell
  std::optional<std::string> numeral();     // decimal digits
  std::optional<int> number();              // perhaps negative
  std::optional<Cell> cell();
  std::optional<std::string> quoted();  // as written, where \ escapes the next character
  std::string phrase();                 // all the names that are next, as one: "little killer" gives little-killer
  std::string rest();                   // as written, # included, without spaces around it

  // Where the next token starts and where the last one ended, as positions in the line.
  std::size_t mark() const;
  std::size_t position() const { return position_; }

  // From a mark to the end of the last token.
  Place place_from(std::size_t begin) const { return line_->place(begin, position_); }
  std::string written_from(std::size_t begin) const { return line_->written(begin, position_); }

  // "expected a cell, but found 'x'", placed at what comes next.
  InputError expected(const std::string& what, const std::string& remedy) const;

  // These throw that error: the first if the token that was just asked for is not there.
  template <class Token>
  Token required(std::optional<Token> token, const char* what, const std::string& remedy) const {
    return token ? std::move(*token) : throw expected(what, remedy);
  }
  void require_end(const std::string& remedy, const char* what = "the end of the line") const;

 private:
  char at(std::size_t index) const { return index < line_->plain().size() ? line_->plain()[index] : '\0'; }
  std::size_t end_of_digits(std::size_t begin) const;
  std::size_t end_of_cell(std::size_t begin) const;  // `begin` if no cell is there
  int value_of(std::size_t begin, std::size_t end) const;

  const Line* line_;
  std::size_t position_ = 0;
};

}  // namespace satoku
