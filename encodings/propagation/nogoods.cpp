#include "encodings/propagation/nogoods.hpp"

#include <algorithm>
#include <utility>

#include "encodings/propagation/store.hpp"

namespace satoku::propagation {

inline void Nogoods::watch(const Store& store, Id id, Literal watched, Literal blocker) {
  const Word root = store.root(watched.slot);
  std::vector<Watches>& lists = watches_[watched.slot];
  if (lists.empty()) lists.resize(list_of_is(highest_bit(root) + 1));
  const Word inside = root & watched.mask;
  const Word outside = root & ~watched.mask;
  const std::size_t list = std::has_single_bit(inside)    ? list_of_is(lowest_bit(inside))
                           : std::has_single_bit(outside) ? list_of_is_not(lowest_bit(outside))
                                                          : other_list;
  lists[list].push_back({watched.mask, blocker.mask, blocker.slot, id});
}

Nogoods::Id Nogoods::add(const Store& store, std::span<const Literal> literals, int glue) {
  const auto id = static_cast<Id>(clauses_.size());
  clauses_.push_back(
      {static_cast<std::uint32_t>(literals_.size()), static_cast<std::uint32_t>(literals.size()), glue, ++uses_});
  literals_.insert(literals_.end(), literals.begin(), literals.end());
  const Slot highest = std::ranges::max(literals, {}, &Literal::slot).slot;
  if (highest >= watches_.size()) watches_.resize(highest + 1);
  watch(store, id, literals[0], literals[1]);
  watch(store, id, literals[1], literals[0]);
  return id;
}

void Nogoods::visit(Store& store, Slot slot, Word lost, bool is_latest) {
  const auto visit_list = [&](std::size_t list) {
    if (list < watches_[slot].size() && !watches_[slot][list].empty() && !store.failed())
      visit(store, slot, watches_[slot][list]);
  };
  for (const int bit : SetBits(lost)) visit_list(list_of_is(bit));
  if (!is_latest) return;
  if (at_most_one_bit(store[slot])) visit_list(list_of_is_not(lowest_bit(store[slot])));
  visit_list(other_list);
}

void Nogoods::visit(Store& store, Slot changed, Watches& watches) {
  const Word word = store[changed];
  std::size_t work = 10 + 3 * watches.size();
  for (std::size_t at = 0; at < watches.size();) {
    Watch& one = watches[at++];
    if (((one.mask & word) != 0) | ((store[one.blocker_slot] & ~one.blocker_mask) == 0)) continue;
    const Clause& clause = clauses_[one.clause];
    Literal* const first = &literals_[clause.first];
    if (first[0].slot == changed) std::swap(first[0], first[1]);
    one.blocker_slot = first[0].slot;
    one.blocker_mask = first[0].mask;
    work += 30;
    if (first[0].is_true(store)) continue;
    Literal* const last = first + clause.size;
    Literal* const other = std::find_if(first + 2, last, [&](Literal literal) { return !literal.is_false(store); });
    work += 2 * (other - first);
    if (other == last) {
      store.make(first[0], {Cause::Kind::nogood, one.clause});
      if (store.failed()) break;
    } else {
      std::swap(first[1], *other);
      watch(store, one.clause, first[1], first[0]);
      watches[--at] = watches.back();
      watches.pop_back();
    }
  }
  store.spend(work);
}

void Nogoods::forget(const Store& store) {
  constexpr int lasting_glue = 2;
  std::vector<Clause> old = std::exchange(clauses_, {});
  const std::vector<Literal> old_literals = std::exchange(literals_, {});
  for (std::vector<Watches>& lists : watches_) {
    for (Watches& watches : lists) watches.clear();
  }
  const auto passing =
      std::stable_partition(old.begin(), old.end(), [](const Clause& one) { return one.glue <= lasting_glue; });
  std::stable_sort(passing, old.end(), [](const Clause& a, const Clause& b) { return a.last_use > b.last_use; });
  old.erase(passing + (old.end() - passing) / 2, old.end());

  std::vector<Literal> open;
  for (const Clause& clause : old) {
    const auto literals = std::span(old_literals).subspan(clause.first, clause.size);
    if (std::ranges::any_of(literals, [&](Literal literal) { return literal.is_true(store); })) continue;
    open.clear();
    std::ranges::copy_if(literals, std::back_inserter(open), [&](Literal literal) { return !literal.is_false(store); });
    clauses_[add(store, open, clause.glue)].last_use = clause.last_use;
  }
}

}  // namespace satoku::propagation
