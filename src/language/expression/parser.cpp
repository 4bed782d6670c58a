// Recursive descent, with one function for each level of precedence, from the loosest to the tightest.
#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "language/expression/notation.hpp"
#include "language/expression/tokens.hpp"

namespace satoku {
namespace {

constexpr int max_syntax_depth = 100;
constexpr const char* choice_form = "a choice is written `if CONDITION then A else B`";

class ExpressionParser {
  using Kind = Syntax::Kind;
  using Level = Syntax (ExpressionParser::*)();

 public:
  explicit ExpressionParser(const Statement& statement) : tokens_(statement) {}

  Definition definition() {
    const std::string form = "write `define NAME(PARAMETERS) = EXPRESSION`, with _ and not - inside a name";
    tokens_.take();
    const Token& name = required_name(form);
    Definition result{.name = name.text, .place = name.place};
    if (tokens_.accept("(") && !tokens_.accept(")")) {
      for (bool more = true; more; more = tokens_.accept(",")) {
        const Token& parameter = required_name(form);
        if (std::ranges::find(result.parameters, parameter.text) != result.parameters.end()) {
          throw InputError(parameter.place, fmt::format("two parameters are called '{}'", parameter.text),
                           "rename one");
        }
        result.parameters.push_back(parameter.text);
      }
      expect(")", form);
    }
    expect("=", form);
    result.body = whole_expression();
    return result;
  }

  Syntax whole_expression() {
    Syntax result = expression();
    if (tokens_.peek().kind == Token::Kind::end) return result;
    const bool starts_line = tokens_.at_line_start();
    throw tokens_.expected("an operator or the end of the statement",
                           tokens_.at("for")  ? "put `... for ...` inside all(), any(), sum() or []"
                           : tokens_.at("if") ? choice_form
                           : starts_line      ? "an indented line continues the one above, so unindent a new clue"
                                              : "put an operator between two values, and one statement on a line");
  }

 private:
  Syntax expression() { return nested(&ExpressionParser::implication); }

  // Between brackets or keywords, where no `in` can belong to a `let` outside.
  Syntax enclosed(bool in_ends_it = false) {
    const bool before = std::exchange(in_ends_it_, in_ends_it);
    Syntax result = expression();
    in_ends_it_ = before;
    return result;
  }

  Syntax implication() {
    Syntax premise = disjunction();
    return tokens_.accept("->") ? pair(Kind::implication, std::move(premise), expression()) : std::move(premise);
  }

  Syntax disjunction() { return chain(Kind::disjunction, {"or"}, &ExpressionParser::conjunction); }
  Syntax conjunction() { return chain(Kind::conjunction, {"and"}, &ExpressionParser::negation); }
  Syntax negation() { return tokens_.at("not") ? prefixed(Kind::negation, &ExpressionParser::negation) : comparison(); }
  Syntax comparison() {
    return chain(Kind::comparison, {"==", "!=", "<", "<=", ">", ">=", "in", "not in"}, &ExpressionParser::range);
  }

  Syntax range() {
    Syntax first = addition();
    return tokens_.accept("..") ? pair(Kind::range, std::move(first), addition()) : std::move(first);
  }

  Syntax addition() { return chain(Kind::arithmetic, {"+", "-"}, &ExpressionParser::multiplication); }
  Syntax multiplication() { return chain(Kind::arithmetic, {"*", "/", "mod"}, &ExpressionParser::negative); }
  Syntax negative() { return tokens_.at("-") ? prefixed(Kind::negative, &ExpressionParser::negative) : subscripted(); }

  // xs[i][j] and xs[i, j] are the same.
  Syntax subscripted() {
    Syntax list = primary();
    if (!tokens_.at("[")) return list;
    Syntax node = around(Kind::index, std::move(list));
    while (tokens_.at("[")) {
      const Token& opening = tokens_.take();
      for (bool more = true; more; more = tokens_.accept(",")) node.operands.push_back(enclosed());
      close(opening);
    }
    return finished(std::move(node));
  }

  Syntax primary() {
    const Token& token = tokens_.peek();
    if (tokens_.at("if")) return conditional();
    if (tokens_.at("let")) return let();
    if (tokens_.at("(") || tokens_.at("[")) return bracketed();
    if (token.kind == Token::Kind::numeral) return leaf(Kind::numeral);
    if (token.kind == Token::Kind::quotation) return leaf(Kind::quotation);
    if (token.kind == Token::Kind::cell) return leaf(Kind::cell);
    if (token.kind != Token::Kind::name) throw tokens_.expected("a value", "write a number, a cell, a name or a list");
    Syntax node = leaf(Kind::name);
    if (!tokens_.at("(")) return node;
    node.kind = Kind::call;
    node.operands = items();
    return finished(std::move(node));
  }

  Syntax conditional() {
    const std::string form = "write `if CONDITION then A else B`, or `CONDITION -> A`";
    Syntax node = leaf(Kind::conditional);
    for (const char* keyword : {"then", "else"}) {
      node.operands.push_back(enclosed());
      expect(keyword, form);
    }
    node.operands.push_back(expression());
    return finished(std::move(node));
  }

  Syntax let() {
    const std::string form = "write `let NAME = VALUE in EXPRESSION`";
    Syntax node = leaf(Kind::let);
    node.binder = binder(form);
    expect("=", form);
    node.operands.push_back(enclosed(true));
    expect("in", form);
    node.operands.push_back(expression());
    return finished(std::move(node));
  }

  Syntax bracketed() {
    const bool round = tokens_.at("(");
    if (round && tokens_.at(")", 1)) throw InputError(tokens_.peek().place, "() is no value", "the empty list is []");
    Syntax node{.kind = Kind::list, .place = tokens_.peek().place};
    bool bare_comprehension = false;
    node.operands = items(&bare_comprehension);
    if (node.operands.size() != 1 || !(round || bare_comprehension)) return finished(std::move(node));
    node.operands.front().place = node.place;
    return finished(std::move(node.operands.front()));
  }

  // From an opening bracket to its closing one.
  std::vector<Syntax> items(bool* any_comprehension = nullptr) {
    const Token& opening = tokens_.take();
    std::vector<Syntax> list;
    for (bool more = true; more && !tokens_.at(")") && !tokens_.at("]"); more = tokens_.accept(",")) {
      list.push_back(enclosed());
      if (!tokens_.at("for")) continue;
      list.back() = comprehension(std::move(list.back()));
      if (any_comprehension != nullptr) *any_comprehension = true;
    }
    close(opening);
    return list;
  }

  Syntax comprehension(Syntax element) {
    const std::string form = "write `VALUE for NAME in LIST if CONDITION`";
    Syntax node = around(Kind::comprehension, std::move(element));
    const int before = depth_;
    while (tokens_.at("for") || tokens_.at("if")) {
      descend();
      Syntax clause = leaf(tokens_.at("for") ? Kind::for_clause : Kind::if_clause);
      if (clause.kind == Kind::for_clause) {
        clause.binder = binder(form);
        expect("in", form);
      }
      clause.operands.push_back(enclosed());
      node.operands.push_back(finished(std::move(clause)));
    }
    depth_ = before;
    return finished(std::move(node));
  }

  // x, or a, b, or i, (a, b)
  Binder binder(const std::string& form) {
    descend();
    Binder whole{.place = tokens_.peek().place};
    for (bool more = true; more; more = tokens_.accept(",")) {
      if (tokens_.at("(") || tokens_.at("[")) {
        const Token& opening = tokens_.take();
        whole.parts.push_back(binder(form));
        close(opening);
      } else {
        const Token& name = required_name(form);
        whole.parts.push_back({.name = name.text, .place = name.place});
      }
    }
    --depth_;
    whole.place = tokens_.since(whole.place);
    return whole.parts.size() == 1 ? std::move(whole.parts.front()) : std::move(whole);
  }

  Syntax chain(Kind kind, std::initializer_list<std::string_view> signs, Level operand) {
    Syntax first = (this->*operand)();
    std::string_view sign = take_operator(signs);
    if (sign.empty()) return first;
    Syntax node = around(kind, std::move(first));
    for (; !sign.empty(); sign = take_operator(signs)) {
      node.operators.emplace_back(sign);
      node.operands.push_back((this->*operand)());
    }
    return finished(std::move(node));
  }

  std::string_view take_operator(std::initializer_list<std::string_view> signs) {
    for (const std::string_view sign : signs) {
      if (sign == "in" && in_ends_it_) continue;
      if (sign == "not in" && tokens_.at("in", 1) && tokens_.accept("not") && tokens_.accept("in")) return sign;
      if (tokens_.accept(sign)) return sign;
    }
    return {};
  }

  Syntax leaf(Kind kind) {
    const Token& token = tokens_.take();
    return {.kind = kind, .place = token.place, .text = token.text, .cell = token.cell};
  }

  Syntax prefixed(Kind kind, Level operand) {
    Syntax node = leaf(kind);
    node.operands.push_back(nested(operand));
    return finished(std::move(node));
  }

  static Syntax around(Kind kind, Syntax first) {
    Syntax node{.kind = kind, .place = first.place};
    node.operands.push_back(std::move(first));
    return node;
  }

  Syntax pair(Kind kind, Syntax first, Syntax second) const {
    Syntax node = around(kind, std::move(first));
    node.operands.push_back(std::move(second));
    return finished(std::move(node));
  }

  Syntax finished(Syntax node) const {
    node.place = tokens_.since(std::move(node.place));
    return node;
  }

  Syntax nested(Level level) {
    descend();
    Syntax node = (this->*level)();
    --depth_;
    return node;
  }

  void descend() {
    if (++depth_ <= max_syntax_depth) return;
    throw InputError(tokens_.peek().place, fmt::format("this expression is nested more than {} deep", max_syntax_depth),
                     "name some of its parts with `define`");
  }

  const Token& required_name(const std::string& form) {
    if (tokens_.peek().kind == Token::Kind::name) return tokens_.take();
    throw tokens_.expected("a name", tokens_.peek().kind == Token::Kind::keyword ? "that word is reserved" : form);
  }

  void expect(const char* text, const std::string& form) {
    if (!tokens_.accept(text)) throw tokens_.expected(fmt::format("'{}'", text), form);
  }

  void close(const Token& opening) {
    const char* closing = opening.text == "(" ? ")" : "]";
    if (tokens_.accept(closing)) return;
    if (tokens_.at("if")) throw tokens_.expected(fmt::format("',' or '{}'", closing), choice_form);
    throw tokens_.expected(fmt::format("',' or '{}'", closing),
                           fmt::format("the '{}' at line {}, column {} is still open", opening.text, opening.place.line,
                                       opening.place.column));
  }

  Tokens tokens_;
  int depth_ = 0;
  bool in_ends_it_ = false;  // in the value of a `let`
};

}  // namespace

Definition parse_definition(const Statement& statement) { return ExpressionParser(statement).definition(); }

Syntax parse_expression(const Statement& statement) { return ExpressionParser(statement).whole_expression(); }

}  // namespace satoku
