#include "recognize/negative_rule.hpp"

#include <utility>
#include <vector>

#include "encodings/model/expressions.hpp"
#include "formats/sudoku/read.hpp"
#include "language/expression/functions.hpp"
#include "language/look_words.hpp"
#include "language/own_rules.hpp"
#include "rules/registry.hpp"

namespace satoku::recognize {
namespace {

Syntax list_of(std::vector<Syntax> items) { return {.kind = Syntax::Kind::list, .operands = std::move(items)}; }

Syntax list_of_edges(const std::set<Cells>& edges) {
  const auto literal = [](Cell cell) {
    return Syntax{.kind = Syntax::Kind::cell, .text = to_string(cell), .cell = cell};
  };
  return list_of(each(edges, [&](const Cells& edge) { return list_of(each(edge, literal)); }));
}

// all(not RULE([a, b]) for a, b in dominoes if not any(same_cell(a, p) and same_cell(b, q) for p, q in LIST))
Syntax fails_where_unmarked(const Rule& rule, const std::string& list) {
  using Kind = Syntax::Kind;
  const auto node = [](Kind kind, std::vector<Syntax> operands, const std::string& text = "") {
    return Syntax{.kind = kind, .text = text, .operands = std::move(operands)};
  };
  const auto name = [&](const std::string& text) { return node(Kind::name, {}, text); };
  const auto pairs_in = [&](const std::string& pairs, const char* first, const char* second) {
    return Syntax{.kind = Kind::for_clause, .operands = {name(pairs)}, .binder = {.parts = {{first}, {second}}}};
  };
  const auto same = [&](const char* a, const char* b) { return node(Kind::call, {name(a), name(b)}, "same_cell"); };

  const Syntax is_it{.kind = Kind::conjunction, .operands = {same("a", "p"), same("b", "q")}, .operators = {"and"}};
  const Syntax is_marked = node(Kind::call, {node(Kind::comprehension, {is_it, pairs_in(list, "p", "q")})}, "any");
  const Syntax holds = node(Kind::call, {list_of({name("a"), name("b")})}, function_name(rule.name));
  const Syntax failures = node(Kind::comprehension, {node(Kind::negation, {holds}), pairs_in("dominoes", "a", "b"),
                                                     node(Kind::if_clause, {node(Kind::negation, {is_marked})})});
  return node(Kind::call, {failures}, "all");
}

}  // namespace

Puzzle negative_rule(const Rule& rule, const std::string& list, const std::set<Cells>& marked, const Geometry& board) {
  Puzzle puzzle{{.geometry = board, .layers = all_layers()}};
  add_sudoku({}, puzzle, {}, {{list, {}, list_of_edges(marked)}});
  const Look hidden{Form::hidden};  // the marks are drawn already
  for (Figure& figure : puzzle.shown.figures) figure.look = hidden;
  puzzle.shown.declarations.push_back({Declaration::Kind::draw, clue_name(list), "draw " + list + spelt_look(hidden)});
  puzzle.clues.push_back(make_requirement(fails_where_unmarked(rule, list), puzzle));
  puzzle.clues.back().place = {"<recognized>"};
  return puzzle;
}

}  // namespace satoku::recognize
