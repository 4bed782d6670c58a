// The tokens of a statement that holds an expression, across its lines.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "language/statement.hpp"

namespace satoku {

struct Token {
  enum class Kind { name, keyword, symbol, numeral, quotation, cell, end };

  Kind kind = Kind::end;
  std::string text;  // a keyword is in lower case, and a name as written
  Cell cell;
  Place place;
};

class Tokens {
 public:
  explicit Tokens(const Statement& statement);  // throws InputError

  const Token& peek() const { return tokens_[next_]; }
  const Token& take();
  bool at_line_start() const { return next_ > 0 && peek().place.line > tokens_[next_ - 1].place.line; }

  // For a keyword or a symbol.
  bool at(std::string_view text, std::size_t ahead = 0) const;
  bool accept(std::string_view text);

  // From the start of `first` to the end of the last token taken on its line.
  Place since(Place first) const;

  // "expected ')', but found 'x'", placed at the next token.
  InputError expected(const std::string& what, const std::string& remedy) const;

 private:
  std::vector<Token> tokens_;  // the last is `end`
  std::size_t next_ = 0;
};

}  // namespace satoku
