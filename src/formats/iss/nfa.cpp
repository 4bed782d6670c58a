// The bits of an NFA, highest first: a header, then each state's transitions. Start states come first, and then the
// other accepting ones.
#include "formats/iss/nfa.hpp"

#include <bit>
#include <cstddef>
#include <string>
#include <utility>

#include "formats/base64.hpp"
#include "puzzle/error.hpp"

namespace satoku::iss {
namespace {

InputError damaged_nfa(const std::string& how) { return {"the automaton " + how, "copy the puzzle again"}; }

class Bits {
 public:
  explicit Bits(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t left() const { return 8 * bytes_.size() - position_; }

  unsigned take(unsigned count) {
    if (count > left()) throw damaged_nfa("is cut short");
    unsigned value = 0;
    for (; count > 0; --count, ++position_) {
      const unsigned byte = static_cast<unsigned char>(bytes_[position_ / 8]);
      value = value << 1U | (byte >> (7 - position_ % 8) & 1U);
    }
    return value;
  }

 private:
  std::string bytes_;
  std::size_t position_ = 0;
};

}  // namespace

Automaton decode_nfa(std::string_view base64, const std::vector<int>& alphabet) {
  std::vector<Automaton::State> states(1);
  if (base64.empty()) {
    states.front().initial = true;  // and accepts nothing
    return Automaton(std::move(states));
  }
  Bits bits(decode_base64(base64));
  const unsigned format = bits.take(2);
  if (format > 1) throw damaged_nfa("has an unknown format");
  const bool listed = format == 0;  // (symbol, target) pairs, and not a mask of symbols with one target for each
  const unsigned state_width = bits.take(4) + 1;
  const unsigned symbols = bits.take(4) + 1;
  const unsigned starts = bits.take(state_width);
  const unsigned other_accepting = bits.take(state_width);

  const auto state = [&](std::size_t number) -> Automaton::State& {
    if (number >> state_width != 0) throw damaged_nfa("has more states than it declares");
    if (number >= states.size()) states.resize(number + 1);
    return states[number];
  };
  for (unsigned i = starts; i-- > 0;) state(i) = {.initial = true, .accepting = bits.take(1) != 0};
  for (unsigned i = 0; i < other_accepting; ++i) state(starts + i).accepting = true;

  const auto take_transition = [&](std::size_t from, unsigned symbol) {
    const unsigned target = bits.take(state_width);
    state(target);
    if (symbol < alphabet.size()) state(from).transitions.push_back({alphabet[symbol], static_cast<int>(target)});
  };
  const unsigned head_width = listed ? bits.take(4) : symbols;
  const auto symbol_width = static_cast<unsigned>(std::bit_width(symbols - 1));
  for (std::size_t from = 0; head_width > 0 && bits.left() >= head_width; ++from) {
    const unsigned head = bits.take(head_width);
    for (unsigned i = 0; listed && i < head; ++i) take_transition(from, bits.take(symbol_width));
    for (unsigned symbol = 0; !listed && symbol < symbols; ++symbol) {
      if ((head >> symbol & 1U) != 0) take_transition(from, symbol);
    }
  }
  while (bits.left() > 0) {
    if (bits.take(1) != 0) throw damaged_nfa("has stray bits at its end");
  }
  return Automaton(std::move(states));
}

}  // namespace satoku::iss
