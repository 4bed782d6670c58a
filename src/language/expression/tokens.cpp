// The words and signs of the rule language.
#include "language/expression/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>

namespace satoku {
namespace {

constexpr std::array<std::string_view, 10> reserved_words{"and",  "or",   "not", "mod", "if",
                                                          "then", "else", "for", "in",  "let"};
// Longer ones first. The parser takes && and || only to say what to write instead.
constexpr std::array<std::string_view, 21> symbol_tokens{
    "...", "..", "->", "==", "!=", "<=", ">=", "&&", "||", "<", ">", "=", "+", "-", "*", "/", "(", ")", "[", "]", ","};

Token read_token(Scanner& scanner) {
  const std::size_t begin = scanner.mark();
  const auto token = [&](Token::Kind kind, std::string_view text, Cell cell = {}) {
    return Token{kind, std::string(text), cell, scanner.place_from(begin)};
  };
  if (const auto cell = scanner.cell()) return token(Token::Kind::cell, to_string(*cell), *cell);
  if (const auto numeral = scanner.numeral()) return token(Token::Kind::numeral, *numeral);
  if (const auto quotation = scanner.quoted()) return token(Token::Kind::quotation, *quotation);
  if (scanner.symbol("_")) return token(Token::Kind::name, "_");
  if (const auto word = scanner.identifier()) {
    const std::string lower = boost::algorithm::to_lower_copy(*word, std::locale::classic());
    const bool reserved = std::ranges::find(reserved_words, lower) != reserved_words.end();
    return reserved ? token(Token::Kind::keyword, lower) : token(Token::Kind::name, *word);
  }
  for (const std::string_view symbol : symbol_tokens) {
    if (scanner.symbol(symbol)) return token(Token::Kind::symbol, symbol == "..." ? ".." : symbol);
  }
  scanner.skip_character();
  throw InputError(scanner.place_from(begin),
                   fmt::format("'{}' has no meaning in an expression", scanner.written_from(begin)),
                   "the operators are + - * / mod == != < <= > >= in and or not ->");
}

}  // namespace

Tokens::Tokens(const Statement& statement) {
  Place end = statement.start.place_from(statement.start.position());
  const auto read_line = [&](Scanner scanner) {
    if (scanner.at_end()) return;
    while (!scanner.at_end()) tokens_.push_back(read_token(scanner));
    end = scanner.place_from(scanner.position());
  };
  read_line(statement.start);
  for (const Line& line : statement.continuation) read_line(Scanner(line));
  tokens_.push_back({.place = end});
}

const Token& Tokens::take() { return peek().kind == Token::Kind::end ? peek() : tokens_[next_++]; }

bool Tokens::at(std::string_view text, std::size_t ahead) const {
  const Token& token = tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  return (token.kind == Token::Kind::keyword || token.kind == Token::Kind::symbol) && token.text == text;
}

bool Tokens::accept(std::string_view text) {
  if (!at(text)) return false;
  ++next_;
  return true;
}

Place Tokens::since(Place first) const {
  const auto taken = std::span(tokens_).first(next_);
  const auto after =
      std::ranges::upper_bound(taken, first.line, {}, [](const Token& token) { return token.place.line; });
  const Place& last = std::prev(after)->place;
  first.length = last.column + last.length - first.column;
  return first;
}

InputError Tokens::expected(const std::string& what, const std::string& remedy) const {
  constexpr std::size_t longest_token = 40;
  const Token& found = peek();
  if (found.kind == Token::Kind::end) return {found.place, fmt::format("expected {}, but the line ends", what), remedy};
  return {found.place, fmt::format("expected {}, but found '{}'", what, found.text.substr(0, longest_token)),
          at("=")    ? "write == to compare"
          : at("&&") ? "write `and`"
          : at("||") ? "write `or`"
                     : remedy};
}

}  // namespace satoku
