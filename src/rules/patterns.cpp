// Rules that a clue spells out itself: a regular expression, an automaton, or a list of allowed pairs.
#include <algorithm>

#include "encodings/model/expressions.hpp"
#include "puzzle/call.hpp"
#include "rules/automaton_text.hpp"
#include "rules/pair_text.hpp"
#include "rules/regex.hpp"
#include "rules/sequences.hpp"

namespace satoku::rules {
namespace {

Expr matches_regex(const Call& call) {
  return accepts(compile_regex(call.text(0), values_among(call.values())), call.values());
}

Expr runs_automaton(const Call& call) {
  Terms word;
  Exprs parts;
  for (const Terms& group : call.value_groups()) {
    if (!word.empty()) word.emplace_back(group_separator);
    word.insert(word.end(), group.begin(), group.end());
  }
  // The text has no move on this value, so a cell that holds it must not pass for a separator.
  for (const Term value : call.values()) {
    if (value.domain().contains(group_separator)) parts.push_back(value != group_separator);
  }
  parts.push_back(accepts(parse_automaton(call.text(0)), word));
  return all_of(parts);
}

Expr is_listed_pair(const Call& call, Term a, Term b) {
  const std::vector<PairBlock> blocks = parse_pairs(call.text(0));
  return relation(a, b, [&](int x, int y) {
    return std::ranges::any_of(
        blocks, [&](const PairBlock& block) { return block.firsts.contains(x) && block.seconds.contains(y); });
  });
}

}  // namespace

std::vector<Rule> patterns() {
  const Parameter pair_list{.kind = Parameter::Kind::text, .name = "PAIRS", .validate = parse_pairs};
  return {
      {
          .name = "regex",
          .parameters = {{.kind = Parameter::Kind::text,
                          .name = "PATTERN",
                          .validate = [](const std::string& text) { compile_regex(text, {}); }}},
          .help = "The whole line matches the pattern, which has 0-9, A-Z for 10 to 35, and `. [1-3] [^5] ( ) | * + ? "
                  "{2} {2,} {2,4}`.",
          .example = R"(regex "[1-3]+(5|7).*" r1c1-r1c5)",
          .look = {.form = Form::line,
                   .directed = true,
                   .wording = "The digits along the line match the regular expression."},
          .build = matches_regex,
      },
      {
          .name = "automaton",
          .parameters = {{.kind = Parameter::Kind::text, .name = "MACHINE", .validate = parse_automaton}},
          .shape = Shape::groups,
          .help = "The finite automaton, deterministic or not, accepts the values. `0: 5|7>1` moves from state 0 to "
                  "state 1 on a 5 or a 7, and `0: />1` does so between two groups.",
          .example = R"(automaton "start 0; accept 1; 0: 1..4>0 />1; 1: 5|7>1" r1c1 r1c2 / r2c1)",
          .look = {.form = Form::line,
                   .directed = true,
                   .wording = "The finite automaton accepts the digits along the line. “0: 5|7>1” moves from state 0 "
                              "to state 1 on a 5 or a 7."},
          .build = runs_automaton,
      },
      pairwise(Pairing::next, is_listed_pair, "are not a listed pair",
               {
                   .name = "pairs",
                   .parameters = {pair_list},
                   .min_cells = 2,
                   .help = "Each value and the next are a listed pair. `1..3:5|7` lists 1, 2 or 3 before 5 or 7.",
                   .example = R"(pairs "1..3:5|7 5|7:1..3" r1c1-r1c4)",
                   .look = {.form = Form::line,
                            .directed = true,
                            .wording = "Each digit on the line and the next are a listed pair. “1..3:5|7” lists 1, 2 "
                                       "or 3 before 5 or 7."},
               }),
      pairwise(Pairing::later, is_listed_pair, "are not a listed pair",
               {
                   .name = "all-pairs",
                   .parameters = {pair_list},
                   .min_cells = 2,
                   .help = "Each value and every later one are a listed pair, written as for `pairs`.",
                   .example = R"(all-pairs "1..3:4..9 4..6:7..9" r1c1-r1c3)",
                   .look = {.form = Form::line,
                            .directed = true,
                            .wording = "Each digit on the line and every later one are a listed pair. “1..3:5|7” lists "
                                       "1, 2 or 3 before 5 or 7."},
               }),
  };
}

}  // namespace satoku::rules
