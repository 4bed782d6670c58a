// Reads and writes the text of an automaton.
#include "rules/automaton_text.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"
#include "puzzle/total.hpp"
#include "rules/text_cursor.hpp"

namespace satoku {
namespace {

std::string spell_moves(const Automaton::State& state) {
  std::string text;
  std::map<int, std::vector<int>> symbols_by_target;
  for (const auto [symbol, target] : state.transitions) {
    if (symbol == group_separator) {
      text += fmt::format(" />{}", target);
    } else {
      symbols_by_target[target].push_back(symbol);
    }
  }
  for (const auto& [target, symbols] : symbols_by_target) {
    text += fmt::format(" {}>{}", spell_total(Domain(symbols)), target);
  }
  return text;
}

std::shared_ptr<const Automaton> read_automaton(const std::string& text) {
  rules::TextCursor cursor(text, "the automaton", R"(write it like "start 0; accept 1; 0: 1..4>0 5|7>1; 1: 9>1")");
  std::vector<Automaton::State> states;
  const auto read_state = [&] {
    const int state = cursor.number(0, static_cast<int>(max_automaton_states) - 1);
    if (state >= std::ssize(states)) states.resize(static_cast<std::size_t>(state) + 1);
    return state;
  };
  const auto part_goes_on = [&] { return !cursor.at_end() && !cursor.take(";"); };
  const auto read_marked = [&](const char* keyword, bool Automaton::State::*mark) {
    cursor.expect(keyword);
    while (part_goes_on()) {
      const int state = read_state();
      states[state].*mark = true;
    }
  };

  read_marked("start", &Automaton::State::initial);
  read_marked("accept", &Automaton::State::accepting);
  while (!cursor.at_end()) {
    const int source = read_state();
    cursor.expect(":");
    while (part_goes_on()) {
      const Domain symbols = cursor.take("/") ? Domain{group_separator} : cursor.values();
      cursor.expect(">");
      const int target = read_state();
      for (const int symbol : symbols) states[source].transitions.push_back({symbol, target});
    }
  }
  return std::make_shared<const Automaton>(std::move(states));
}

}  // namespace

std::string spell_automaton(const Automaton& automaton) {
  std::string start = "start";
  std::string accept = "; accept";
  std::string moves;
  for (std::size_t number = 0; number < automaton.states().size(); ++number) {
    const Automaton::State& state = automaton.states()[number];
    if (state.initial) start += fmt::format(" {}", number);
    if (state.accepting) accept += fmt::format(" {}", number);
    if (!state.transitions.empty()) moves += fmt::format("; {}:{}", number, spell_moves(state));
  }
  return start + accept + moves;
}

std::shared_ptr<const Automaton> parse_automaton(const std::string& text) {
  return rules::parsed_once<read_automaton>(text);
}

}  // namespace satoku
