// Regex, NFA and Pair: an encoded machine or table, and then the lines that it applies to.
#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "formats/base64.hpp"
#include "formats/iss/constraint.hpp"
#include "formats/iss/nfa.hpp"
#include "formats/percent_escapes.hpp"
#include "rules/automaton_text.hpp"

namespace satoku::iss {
namespace {

// Lines have an empty argument between them, or a _name for those that follow.
template <class Read>
void for_each_line(Constraint& c, Token code, Read read) {
  const std::string head = fmt::format(".{}~{}", c.node().type->name, abridged(code));
  std::string named_head = head;
  bool any = false;
  for (Tokens tokens = c.take_rest(); !tokens.empty();) {
    const auto end = std::ranges::find_if(tokens, [](Token token) { return token.empty() || token.starts_with('_'); });
    const Tokens line(tokens.begin(), end);
    if (!line.empty()) {
      c.focus(named_head, line);
      read(line);
      any = true;
    }
    if (end == tokens.end()) break;
    if (!end->empty()) named_head = fmt::format("{}~{}", head, abridged(*end));
    tokens = Tokens(end + 1, tokens.end());
  }
  if (!any) c.declare_empty();
}

template <class Spell>
const std::string& spelling(const Constraint& c, int variant, Spell spell) {
  auto& spellings = c.import().spellings;
  const std::pair key(&c.node(), variant);
  const auto known = spellings.find(key);
  return known != spellings.end() ? known->second : spellings.emplace(key, spell()).first->second;
}

bool reads_symbol(const Automaton& automaton, int symbol) {
  return std::ranges::any_of(automaton.states(), [&](const Automaton::State& state) {
    return std::ranges::count(state.transitions, symbol, &Automaton::Transition::symbol) > 0;
  });
}

// One bit for each pair of digits in order: six a character, lowest first, and without the zeros at the end.
std::string pairs_of_key(const Constraint& c, std::string_view key) {
  const Domain& digits = c.geometry().digits;
  const auto allows = [&](int a, int b) {
    const std::size_t bit = digits.rank(a) * digits.size() + digits.rank(b);
    return bit / 6 < key.size() && (base64_digit(key[bit / 6]) >> (bit % 6) & 1U) != 0;
  };
  std::string text = spell_relation(allows, digits);
  if (c.rule() == "all-pairs" && text != spell_relation([&](int a, int b) { return allows(b, a); }, digits)) {
    c.refuse("the relation is not symmetric", "allow each pair in both orders, or in neither");
  }
  return text;
}

void add_pairs(Constraint& c, Token code, std::string_view key) {
  const std::string& text = spelling(c, 0, [&] { return pairs_of_key(c, key); });
  for_each_line(c, code, [&](Tokens line) {
    Cells cells = c.cells(line);
    if (cells.size() > 1) c.add(c.make().on_pairs(c.rule(), text, std::move(cells)));
  });
}

void read_regex(Constraint& c) {
  const Token code = c.take("pattern");
  // An old spelling has percent signs in place of base 64.
  std::string pattern = code.find('%') == Token::npos ? decode_base64(code) : percent_decoded(code);
  std::erase_if(pattern, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
  for_each_line(c, code, [&](Tokens line) { c.add("regex", {pattern}, c.cells(line)); });
}

void read_nfa(Constraint& c) {
  const Token code = c.take("automaton");
  const Domain& digits = c.geometry().digits;
  for_each_line(c, code, [&](Tokens line) {
    std::vector<Cells> groups = c.segments(line);
    // Our groups are never empty. Where a segment is, a helper of fixed value stands for each break.
    const bool by_helper = std::ranges::any_of(groups, &Cells::empty);
    const int separator = by_helper ? digits.max() + 1 : group_separator;
    if (by_helper) {
      const Cell helper{1, 1, c.layout().declare_helper("gap", 1, 1, {separator})};
      Cells cells;
      for (const Token token : line) cells.push_back(token == "-" ? helper : c.cell(token));
      groups = {cells};
    }
    const bool has_breaks = by_helper || groups.size() > 1;
    const std::string& text = spelling(c, has_breaks ? separator : 0, [&] {
      std::vector<int> alphabet = digits.values();
      alphabet.push_back(separator);
      const Automaton automaton = decode_nfa(code, alphabet);
      if (has_breaks && !reads_symbol(automaton, separator)) {
        c.refuse("the automaton never reads a break between segments", "compile it in ISS for several segments");
      }
      return spell_automaton(automaton);
    });
    c.add(c.make().on_groups("automaton", {text}, std::move(groups)));
  });
}

void read_pairs(Constraint& c) {
  const Token key = c.take("table");
  add_pairs(c, key, key);
}

// Binary and BinaryX have the last two characters of the alphabet the other way round.
void read_legacy_pairs(Constraint& c) {
  const Token code = c.take("table");
  std::string key(code);
  for (char& letter : key) {
    if (letter == '-' || letter == '_') letter = letter == '-' ? '_' : '-';
  }
  add_pairs(c, code, key);
}

}  // namespace

Types machine_types() {
  return {
      {"Regex", nests, read_regex},
      {"NFA", nests, read_nfa},
      {"Pair", nests, read_pairs, "pairs"},
      {"PairX", nests, read_pairs, "all-pairs"},
      {"Binary", 0, read_legacy_pairs, "pairs"},
      {"BinaryX", 0, read_legacy_pairs, "all-pairs"},
  };
}

}  // namespace satoku::iss
