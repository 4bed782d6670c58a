// Marks between two cells: Kropki dots, X and V, and inequality signs; and what the lack of a mark says.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/conditions.hpp"
#include "rules/findings.hpp"
#include "rules/sequences.hpp"
#include "rules/wording.hpp"

namespace satoku::rules {
namespace {

bool in_ratio(std::int64_t ratio, int a, int b) { return a == ratio * b || b == ratio * a; }

Domain ratios_of(const Terms& values) {
  const Domain held = values_among(values);
  return Domain::range(1, std::max(held.max(), -held.min()));
}

Expr white_dot(const Call& call, Term a, Term b) {
  const int difference = setting_of(call, 0, 1);
  return relation(a, b, [&](int x, int y) { return std::abs(x - y) == difference; });
}

Expr black_dot(const Call& call, Term a, Term b) {
  const int ratio = setting_of(call, 1, 2);
  return relation(a, b, [&](int x, int y) { return in_ratio(ratio, x, y); });
}

PairTest pair_sums_to(int total) {
  return [=](const Call&, Term a, Term b) { return relation(a, b, [&](int x, int y) { return x + y == total; }); };
}

Rule mark_between_two(const PairTest& test, const std::string& fault, Rule rule) {
  rule.shape = Shape::set;
  rule.min_cells = rule.max_cells = 2;
  return pairwise(Pairing::next, test, fault, std::move(rule));
}

using MarkNames = std::array<std::string_view, 2>;
using Border = std::pair<Cell, Cell>;  // in reading order

// The borders that have one of the marks on the call's layer. `condition` is the any-of or not around `clues`, if any.
void collect_marked(const Call& call, const MarkNames& marks, std::span<const Clue> clues, const Clue* condition,
                    std::set<Border>& marked) {
  for (const Clue& clue : clues) {
    const std::string& name = clue.rule->name;
    collect_marked(call, marks, clue.parts, clue.rule->is("all-of") ? condition : &clue, marked);
    if (std::ranges::find(marks, name) == marks.end() || !clue.rule->is_built_in()) continue;
    if (clue.layer.get() != call.layer()) continue;
    if (condition != nullptr) {
      throw InputError(clue.place,
                       fmt::format("{} cannot tell whether this {} under {} is given", call.rule().name, name,
                                   condition->rule->name),
                       "state this relation with `pairs`, which is no mark");
    }
    if (clue.drawings.empty()) marked.insert(std::minmax(clue.groups.front().front(), clue.groups.front().back()));
  }
}

// Each border that may lack a mark, and the statement that it has one: false, unless the clues have switches.
std::map<Border, Expr> unmarked_borders(const Call& call, const MarkNames& marks) {
  std::map<Border, Expr> borders;
  for (const Cells& edge : call.geometry().edges()) borders.emplace(Border(edge[0], edge[1]), false);
  for (const Clue& clue : call.board().puzzle().clues) {
    std::set<Border> marked;
    collect_marked(call, marks, {&clue, 1}, nullptr, marked);
    for (const Border& border : marked) {
      const auto found = borders.find(border);
      if (found != borders.end()) found->second = found->second || call.board().is_present(clue);
    }
  }
  std::erase_if(borders, [](const auto& entry) { return entry.second.is_true(); });
  return borders;
}

// Completes a negative constraint: no two neighbours without one of the marks have values that `earn` one.
Rule all_marks_given(const MarkNames& marks, bool (*earn)(int, int), Rule rule) {
  const auto plain = [=](const Call& call, const Border& border) {
    const Term second = call.value(border.second);
    return relation(call.value(border.first), second, [&](int a, int b) {
      return !earn(a, b) || (sees_empty_cells(call) && (a == empty_value || b == empty_value));
    });
  };
  rule.shape = Shape::none;
  rule.build = [=](const Call& call) {
    Exprs borders;
    for (const auto& [border, marked] : unmarked_borders(call, marks)) borders.push_back(marked || plain(call, border));
    return all_of(borders);
  };
  rule.finding = [=](const Call& call, const Evaluator& grid) {
    for (const auto& [border, marked] : unmarked_borders(call, marks)) {
      if (grid.holds(plain(call, border))) continue;
      return fmt::format("{} at {} {} have no mark",
                         listed(call.plural(), call.values({border.first, border.second}), grid),
                         to_string(border.first), to_string(border.second));
    }
    return std::string();
  };
  return rule;
}

std::string ratio_in_words(const Clue& clue, const Geometry& geometry) {
  const std::string ratio = number_or(2)(clue, geometry);
  return ratio == "2" ? "double" : ratio + " times";
}

}  // namespace

std::vector<Rule> dots() {
  return {
      mark_between_two(
          white_dot, "have the wrong difference",
          {
              .name = "white-dot",
              .parameters =
                  {{.kind = Parameter::Kind::number, .name = "DIFFERENCE", .optional = true, .range = differences_of}},
              .help = "The two values differ by 1, or by the difference if there is one.",
              .example = "white-dot r2c1 r3c1",
              .look = {.form = Form::edge,
                       .colour = "#111111",
                       .mark = Mark::circle,
                       .wording = "The digits on either side of the dot differ by {}.",
                       .detail = number_or(1)},
          }),
      mark_between_two(
          black_dot, "have the wrong ratio",
          {
              .name = "black-dot",
              .parameters = {{.kind = Parameter::Kind::number, .name = "RATIO", .optional = true, .range = ratios_of}},
              .help = "One value is double the other, or RATIO times the other if there is a ratio.",
              .example = "black-dot r2c1 r3c1",
              .look = {.form = Form::edge,
                       .colour = "#111111",
                       .mark = Mark::circle,
                       .filled = true,
                       .wording = "Of the digits on either side of the dot, one is {} the other.",
                       .detail = ratio_in_words},
          }),
      mark_between_two(pair_sums_to(10), "do not sum to 10",
                       {.name = "x",
                        .help = "The two values sum to 10.",
                        .example = "x r2c1 r3c1",
                        .look = {.form = Form::edge,
                                 .colour = "#111111",
                                 .mark = Mark::none,
                                 .label = "X",
                                 .wording = "The digits on either side of an X sum to 10."}}),
      mark_between_two(pair_sums_to(5), "do not sum to 5",
                       {.name = "v",
                        .help = "The two values sum to 5.",
                        .example = "v r2c1 r3c1",
                        .look = {.form = Form::edge,
                                 .colour = "#111111",
                                 .mark = Mark::none,
                                 .label = "V",
                                 .wording = "The digits on either side of a V sum to 5."}}),
      mark_between_two([](const Call&, Term a, Term b) { return a > b; }, "do not decrease",
                       {
                           .name = "greater-than",
                           .help = "The first value is greater than the second.",
                           .example = "greater-than r2c1 r3c1",
                           .look = {.form = Form::edge,
                                    .colour = "#111111",
                                    .mark = Mark::none,
                                    .directed = true,
                                    .wording = "The sign points at the smaller digit."},
                       }),
      all_marks_given({"white-dot", "black-dot"},
                      [](int a, int b) { return std::abs(a - b) == 1 || in_ratio(2, a, b); },
                      {
                          .name = "all-kropki-given",
                          .help = "Orthogonal neighbours with no white-dot or black-dot are not consecutive, and "
                                  "neither is double the other.",
                          .example = "all-kropki-given",
                          .look = {.form = Form::words,
                                   .wording = "Orthogonal neighbours with no dot between them are not consecutive, and "
                                              "neither is double the other."},
                      }),
      all_marks_given(
          {"x", "v"}, [](int a, int b) { return a + b == 5 || a + b == 10; },
          {
              .name = "all-xv-given",
              .help = "Orthogonal neighbours with no x or v sum to neither 10 nor 5.",
              .example = "all-xv-given",
              .look = {.form = Form::words,
                       .wording = "Orthogonal neighbours with no X or V between them sum to neither 10 nor 5."},
          }),
  };
}

}  // namespace satoku::rules
