// A finite automaton over integers, deterministic or not.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "encodings/model/domain.hpp"

namespace satoku {

class Automaton {
 public:
  struct Transition {
    int symbol;
    int target;

    friend auto operator<=>(const Transition&, const Transition&) = default;
  };

  struct State {
    std::vector<Transition> transitions;
    bool initial = false;
    bool accepting = false;

    friend bool operator==(const State&, const State&) = default;
  };

  explicit Automaton(std::vector<State> states);  // requires that every target is a state

  // What a deterministic machine remembers between symbols.
  using Memory = std::vector<int>;
  // The machine that starts with `initial`, moves by `step` (nothing: reject), and accepts where `accept` says so. It
  // is explored for words of at most `length` symbols. Throws TooLarge beyond max_automaton_states.
  static std::shared_ptr<const Automaton> explore(const Memory& initial, const Domain& alphabet, std::size_t length,
                                                  const std::function<std::optional<Memory>(Memory, int)>& step,
                                                  const std::function<bool(const Memory&)>& accept);

  const std::vector<State>& states() const { return states_; }  // transitions ascend by symbol, then by target
  bool accepts(std::span<const int> word) const;

  // For a deterministic machine, which is one that has a sole start.
  static constexpr int dead = -1;  // the state after a symbol without a move, and from then on
  std::optional<int> sole_start() const;
  int next(int state, int symbol) const;
  bool is_accepting(int state) const { return state != dead && states_[state].accepting; }

  std::uint64_t hash() const { return hash_; }  // as wide on every platform, since the steps trust it
  friend bool operator==(const Automaton&, const Automaton&) = default;

 private:
  std::uint64_t hash_;
  std::vector<State> states_;
};

}  // namespace satoku
