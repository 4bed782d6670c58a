// Clauses whose literals are sets of values, with two watches each (Liu, Kuehlmann and Moskewicz, "CAMA", 2003).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "encodings/propagation/literal.hpp"

namespace satoku::propagation {

class Store;

class Nogoods {
 public:
  using Id = std::uint32_t;

  // Requires two literals or more, each on its own slot. The first two are watched. Its `glue` is the number of levels
  // that it spans, and with 0 it is never forgotten.
  Id add(const Store& store, std::span<const Literal> literals, int glue);
  std::span<const Literal> operator[](Id id) const { return {&literals_[clauses_[id].first], clauses_[id].size}; }
  std::size_t size() const { return clauses_.size(); }
  void note_use(Id id) { clauses_[id].last_use = ++uses_; }

  void propagate(Store& store, Slot slot, Word lost, bool is_latest) {
    if (slot < watches_.size() && !watches_[slot].empty()) visit(store, slot, lost, is_latest);
  }

  // Drops the less useful half. Requires a store at a fixpoint, without a mark.
  void forget(const Store& store);

 private:
  struct Clause {
    std::uint32_t first;
    std::uint32_t size;
    int glue;
    std::uint64_t last_use;
  };
  struct Watch {
    Word mask;
    Word blocker_mask;  // while this literal is true, the clause need not be read
    Slot blocker_slot;
    Id clause;
  };

  // A slot has a list for each "is v", one for each "is not v", and one for all other literals.
  using Watches = std::vector<Watch>;
  static constexpr std::size_t other_list = 0;
  static std::size_t list_of_is(int bit) { return 1 + 2 * static_cast<std::size_t>(bit); }
  static std::size_t list_of_is_not(int bit) { return list_of_is(bit) + 1; }

  void watch(const Store& store, Id id, Literal watched, Literal blocker);
  void visit(Store& store, Slot slot, Word lost, bool is_latest);
  void visit(Store& store, Slot slot, Watches& watches);

  std::vector<Literal> literals_;
  std::vector<Clause> clauses_;
  std::vector<std::vector<Watches>> watches_;  // by slot
  std::uint64_t uses_ = 0;
};

}  // namespace satoku::propagation
