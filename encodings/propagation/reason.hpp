// The words as they once were, and those of their losses that are to blame for a contradiction.
#pragma once

#include <vector>

#include "encodings/propagation/number.hpp"

namespace satoku::propagation {

// Values that a slot has lost. As a literal, it is the false one that says that the slot has one of them.
using Loss = Literal;

class Reason {
 public:
  // Just before the change at `time`, but with one slot supposed to be `supposed.mask`, which needs no blame.
  Reason(Store& store, Time time, Literal supposed, std::vector<Loss>& blamed)
      : store_(store), time_(time), supposed_(supposed), blamed_(blamed) {}

  Word operator[](Slot slot) const { return slot == supposed_.slot ? supposed_.mask : store_.word_before(slot, time_); }
  Word root(Slot slot) const { return store_.root(slot); }
  Slot supposed() const { return supposed_.slot; }
  void spend(std::size_t work) { store_.spend(work); }

  // Blames the loss of any of `values`, and returns the widest word that this leaves.
  Word blame(Slot slot, Word values = all_bits) {
    if (slot == supposed_.slot) return supposed_.mask;
    const Word lost = values & root(slot) & ~(*this)[slot];
    if (lost != 0) blamed_.push_back({slot, lost});
    return root(slot) & ~lost;
  }
  void blame(Literal holds) { blame(holds.slot, ~holds.mask); }

  // The values in one word of a number. A value that is supposed in another leaves it none, and nothing to blame.
  Word word_of(Number number, Slot slot) const {
    return is_emptied(number, slot) ? 0 : (*this)[slot] & ~(number.is_dense() ? 0 : Number::elsewhere);
  }
  Word blame(Number number, Slot slot, Word values) { return is_emptied(number, slot) ? 0 : blame(slot, values); }
  int count(Number number) const {
    int values = 0;
    for (Slot word = 0; word < number.words(); ++word) values += std::popcount(word_of(number, number.slot + word));
    return values;
  }
  void blame_all(Number number) {
    for (Slot word = 0; word < number.words(); ++word) blame(number, number.slot + word, all_bits);
  }

  // Blames what keeps a number within bounds.
  void blame_outside(Number number, std::int64_t low, std::int64_t high) {
    if (number.is_dense()) {
      blame(number.slot, ~bits_between(low - number.base, high - number.base));
    } else {
      for (Slot word = 0; word < number.words(); ++word)
        blame(number.slot + word, ~number.listed_between(word, low, high) & ~Number::elsewhere);
    }
  }

 private:
  bool is_emptied(Number number, Slot slot) const {
    return slot != supposed_.slot && supposed_.slot - number.slot < number.words() &&
           (supposed_.mask & Number::elsewhere) == 0;
  }

  Store& store_;
  Time time_;
  Literal supposed_;
  std::vector<Loss>& blamed_;
};

// The words before any guess.
struct Roots {
  const Reason& reason;
  Word operator[](Slot slot) const { return reason.root(slot); }
};

}  // namespace satoku::propagation
