// Glushkov's construction: a state for each position in the pattern, and so no empty moves.
#include "rules/regex.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "rules/text_cursor.hpp"

namespace satoku {
namespace {

class RegexCompiler {
 public:
  RegexCompiler(const std::string& pattern, Domain alphabet)
      : cursor_(pattern, "the pattern",
                "a pattern has 0-9, A-Z for 10 to 35, and . [1-3] [^5] ( ) | * + ? {2} {2,} {2,4}"),
        alphabet_(std::move(alphabet)) {}

  std::shared_ptr<const Automaton> compile() {
    const Fragment start = add_position({});
    const Fragment whole = concatenate(start, alternatives(0));
    if (!cursor_.at_end()) throw cursor_.expected("a value");
    std::vector<Automaton::State> states;
    for (const Position& position : positions_) {
      Automaton::State state{.initial = states.empty()};
      for (const int next : position.follow) {
        for (const int value : positions_[next].values) state.transitions.push_back({value, next});
      }
      states.push_back(std::move(state));
    }
    for (const int last : whole.last) states[last].accepting = true;
    return std::make_shared<const Automaton>(std::move(states));
  }

 private:
  static constexpr int most_positions = 1000;
  static constexpr int deepest_nesting = 100;
  static constexpr int unbounded = -1;

  struct Position {
    Domain values;
    std::set<int> follow;
  };

  // Where a match of a subexpression can begin and end. The default matches only the empty word.
  struct Fragment {
    bool nullable = true;
    Domain first;
    Domain last;
  };

  int size() const { return static_cast<int>(positions_.size()); }

  Fragment add_position(Position position) {
    if (size() > most_positions) {
      throw InputError(
          fmt::format("the pattern has more than {} values once its repeats are written out", most_positions),
          "use * or + in place of large counts");
    }
    positions_.push_back(std::move(position));
    return {false, {size() - 1}, {size() - 1}};
  }

  void link(const Fragment& from, const Fragment& to) {
    for (const int last : from.last) positions_[last].follow.insert(to.first.begin(), to.first.end());
  }

  Fragment concatenate(const Fragment& a, const Fragment& b) {
    link(a, b);
    return {a.nullable && b.nullable, a.nullable ? a.first | b.first : a.first, b.nullable ? a.last | b.last : b.last};
  }

  Fragment alternatives(int depth) {
    if (depth > deepest_nesting) throw cursor_.expected("fewer nested brackets");
    Fragment either{.nullable = false};
    for (bool more = true; more; more = cursor_.take("|")) {
      Fragment option;
      while (!cursor_.at_end() && cursor_.peek() != '|' && cursor_.peek() != ')') {
        option = concatenate(option, quantified(depth));
      }
      either = {either.nullable || option.nullable, either.first | option.first, either.last | option.last};
    }
    return either;
  }

  Fragment quantified(int depth) {
    const int begin = size();
    Fragment item = primary(depth);
    while (const std::optional<Repeats> repeats = quantifier()) item = repeat(item, begin, *repeats);
    return item;
  }

  struct Repeats {
    int least;
    int most;
  };

  std::optional<Repeats> quantifier() {
    if (cursor_.take("*")) return Repeats{0, unbounded};
    if (cursor_.take("+")) return Repeats{1, unbounded};
    if (cursor_.take("?")) return Repeats{0, 1};
    if (!cursor_.take("{")) return std::nullopt;
    const int least = cursor_.number(0, most_positions);
    Repeats repeats{least, least};
    if (cursor_.take(",")) {
      repeats.most = cursor_.peek() == '}' ? unbounded : cursor_.number(least, most_positions);
    }
    cursor_.expect("}");
    return repeats;
  }

  // `item` owns the positions from `begin` on, and nothing leads into or out of them yet, so they can be copied.
  Fragment repeat(const Fragment& item, int begin, Repeats repeats) {
    const int end = size();
    const int count = repeats.most == unbounded ? std::max(repeats.least, 1) : repeats.most;
    std::vector<Fragment> copies{item};
    while (std::ssize(copies) < count) {
      const int shift = size() - begin;
      for (int original = begin; original < end; ++original) {
        Position copy{.values = positions_[original].values};
        for (const int next : positions_[original].follow) copy.follow.insert(next + shift);
        add_position(std::move(copy));
      }
      copies.push_back({item.nullable, item.first.affine(1, shift), item.last.affine(1, shift)});
    }
    if (repeats.most == unbounded) link(copies.back(), copies.back());
    Fragment rest;  // x{1,3} is x(x(x)?)?
    for (int i = count - 1; i >= 0; --i) {
      rest = concatenate(copies[i], rest);
      if (i >= repeats.least) rest.nullable = true;
    }
    return rest;
  }

  Fragment primary(int depth) {
    if (cursor_.take("(")) {
      Fragment inner = alternatives(depth + 1);
      cursor_.expect(")");
      return inner;
    }
    if (cursor_.take(".")) return add_position({.values = alphabet_});
    return add_position({.values = cursor_.take("[") ? value_class() : Domain{symbol(0)}});
  }

  Domain value_class() {
    const bool negated = cursor_.take("^");
    Domain named;
    while (named.empty() || (!cursor_.at_end() && cursor_.peek() != ']')) {
      const int low = symbol(0);
      named = named | Domain::range(low, cursor_.take("-") ? symbol(low) : low);
    }
    cursor_.expect("]");
    return negated ? alphabet_ - named : named;
  }

  int symbol(int least) {
    const char letter = cursor_.peek();
    int value = -1;
    if (letter >= '0' && letter <= '9') value = letter - '0';
    if (letter >= 'A' && letter <= 'Z') value = letter - 'A' + 10;
    if (letter >= 'a' && letter <= 'z') value = letter - 'a' + 10;
    if (value < least) throw cursor_.expected(least == 0 ? "a value" : fmt::format("a value of {} or more", least));
    cursor_.advance();
    return value;
  }

  rules::TextCursor cursor_;
  Domain alphabet_;
  std::vector<Position> positions_;  // the first is the start state
};

}  // namespace

std::shared_ptr<const Automaton> compile_regex(const std::string& pattern, const Domain& alphabet) {
  return RegexCompiler(pattern, alphabet).compile();
}

}  // namespace satoku
