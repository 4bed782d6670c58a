#include "encodings/propagation/analysis.hpp"

#include <algorithm>

namespace satoku::propagation {
namespace {

constexpr int deepest_implication = 10;
constexpr Literal nothing_supposed = Store::truth;

// Why `cause` took `values` from `slot`, just before `time`.
void explain(Store& store, Cause cause, Time time, Slot slot, Word values, std::vector<Loss>& blamed) {
  Reason plain(store, time, nothing_supposed, blamed);
  if (cause.kind() == Cause::Kind::rival) {
    blamed.push_back({cause.index(), store.root(cause.index()) & ~values});
  } else if (cause.kind() == Cause::Kind::nogood) {
    for (const Literal literal : store.nogoods()[cause.index()]) {
      if (literal.slot != slot) blamed.push_back({literal.slot, literal.mask & store.root(literal.slot)});
    }
  } else if (cause.kind() == Cause::Kind::propagator) {
    const Propagator& propagator = store.propagator(cause.index());
    const auto refutes = [&](Word supposed) {
      Reason reason(store, time, {slot, supposed}, blamed);
      return propagator.explain(reason);
    };
    store.spend(20 * propagator.scope.size());
    if (slot != Store::truth.slot && refutes(values)) return;
    bool refutes_each = !at_most_one_bit(values);
    for (const int bit : SetBits(values)) refutes_each = refutes_each && refutes(one_bit(bit));
    if (refutes_each) return;
    for (const Slot read : propagator.scope) plain.blame(read);
  }
}

}  // namespace

void explain_failure(Store& store, std::vector<Loss>& blamed) {
  const auto [cause, time, slot, kept] = store.failure();
  Reason plain(store, time, nothing_supposed, blamed);
  if (cause.kind() == Cause::Kind::propagator && store.propagator(cause.index()).explain(plain)) return;
  explain(store, cause, time, slot, plain[slot], blamed);
  plain.blame(slot, cause.kind() == Cause::Kind::propagator ? all_bits : kept);
}

void explain_change(Store& store, Time time, Word values, std::vector<Loss>& blamed) {
  const Store::Change& change = store.change(time);
  explain(store, change.cause, time, change.slot, values, blamed);
}

inline Analysis::Trace& Analysis::trace(Slot slot) {
  Trace& found = traces_[slot];
  if ((found.involved | found.implied | found.free) == 0) traced_.push_back(slot);
  return found;
}

void Analysis::add_blamed() {
  store_.spend(30 + 10 * blamed_.size());
  for (const auto [slot, values] : blamed_) {
    const Word fresh = values & ~traces_[slot].needed;
    if (fresh == 0) continue;
    Trace& known = trace(slot);
    known.needed |= fresh;
    const Word rest = store_.root(slot) & ~values;
    known.involved |= at_most_one_bit(rest) ? rest : values;
    if (known.is_at_top || store_.time_of({slot, fresh}) < top_start_) continue;
    known.is_at_top = true;
    ++slots_at_top_;
  }
  blamed_.clear();
}

// A reason need not reach into the level at which it was given, so the top may lie lower than the store's.
int Analysis::enter_top_level() {
  const auto level_of = [&](Slot slot) {
    return traces_[slot].needed == 0 ? 0 : store_.change(store_.time_of({slot, traces_[slot].needed})).level;
  };
  int top = 0;
  for (const Slot slot : traced_) top = std::max(top, level_of(slot));
  if (top == 0) return 0;
  top_start_ = store_.start_of(top);
  for (const Slot slot : traced_) slots_at_top_ += (traces_[slot].is_at_top = level_of(slot) == top) ? 1 : 0;
  return top;
}

// Exchanges what one change took for its reason.
void Analysis::resolve(Time time) {
  const Store::Change& change = store_.change(time);
  Trace& known = traces_[change.slot];
  const Word values = known.needed & change.flipped;
  known.needed &= ~values;
  if (known.needed == 0 || store_.time_of({change.slot, known.needed}) < top_start_) {
    known.is_at_top = false;
    --slots_at_top_;
  }
  if (change.cause.kind() == Cause::Kind::nogood) store_.nogoods().note_use(change.cause.index());
  explain_change(store_, time, values, blamed_);
  add_blamed();
}

bool Analysis::find_nogood(int floor) {
  for (const Slot slot : traced_) traces_[slot] = {};
  traced_.clear();
  traces_.resize(store_.size());
  if (store_.level() == 0) return false;
  slots_at_top_ = 0;
  top_start_ = store_.start_of(store_.level());
  if (const Cause cause = store_.failure().cause; cause.kind() == Cause::Kind::nogood)
    store_.nogoods().note_use(cause.index());
  explain_failure(store_, blamed_);
  add_blamed();

  int top = store_.level();
  for (Time time = store_.failure().time;;) {
    if (slots_at_top_ == 0) top = enter_top_level();
    if (top <= floor) return false;
    do --time;
    while ((traces_[store_.change(time).slot].needed & store_.change(time).flipped) == 0);
    if (slots_at_top_ == 1) {
      write_nogood(store_.change(time).slot);
      return true;
    }
    resolve(time);
  }
}

std::vector<std::uint32_t> Analysis::decisions_to_blame() {
  std::vector<std::uint32_t> decisions;
  if (store_.level() == 0) return decisions;
  if (const Cause cause = store_.failure().cause; cause.kind() == Cause::Kind::decision)
    decisions.push_back(cause.index());
  for (Time time = store_.failure().time; time-- > 0;) {
    const Store::Change& change = store_.change(time);
    if ((traces_[change.slot].needed & change.flipped) == 0) continue;
    if (change.cause.kind() == Cause::Kind::decision) decisions.push_back(change.cause.index());
    resolve(time);
  }
  return decisions;
}

// Whether the rest of the nogood makes the change at `time` take `values` anyway (Sörensson and Biere, 2009).
bool Analysis::is_implied(Time time, Word values, int depth) {
  const Store::Change& change = store_.change(time);
  if (change.cause.kind() == Cause::Kind::decision || (traces_[change.slot].free & values) != 0) return false;
  if (depth > deepest_implication || (level_set_ & one_bit(change.level % word_bits)) == 0) return false;
  if (change.cause.kind() == Cause::Kind::propagator && store_.propagator(change.cause.index()).tier != Tier::quick)
    return false;
  const std::size_t first = blamed_.size();
  explain_change(store_, time, values, blamed_);
  store_.spend(30 + 4 * (blamed_.size() - first));
  bool is = true;
  for (std::size_t at = first, end = blamed_.size(); is && at < end; ++at) {
    const Slot slot = blamed_[at].slot;
    for (Word left = blamed_[at].mask & ~traces_[slot].needed & ~traces_[slot].implied; is && left != 0;) {
      const Time earlier = store_.time_of({slot, left});
      const Word taken = left & store_.change(earlier).flipped;
      is = is_implied(earlier, taken, depth + 1);
      left &= ~taken;
    }
  }
  blamed_.resize(first);
  (is ? trace(change.slot).implied : trace(change.slot).free) |= values;
  return is;
}

void Analysis::write_nogood(Slot asserted) {
  involved.clear();
  for (const Slot slot : traced_) involved.push_back({slot, traces_[slot].involved});
  level_set_ = 0;
  for (const auto [slot, values] : involved) {
    if (traces_[slot].needed != 0)
      level_set_ |= one_bit(store_.change(store_.time_of({slot, traces_[slot].needed})).level % word_bits);
  }
  nogood.assign(1, {asserted, traces_[asserted].needed});
  back_to = 0;
  levels_.clear();
  for (const auto [slot, values] : involved) {
    if (slot == asserted) continue;
    // From its latest loss back, for as long as they are implied.
    Word left = traces_[slot].needed;
    int level = 0;
    while (left != 0) {
      const Time time = store_.time_of({slot, left});
      const Word taken = left & store_.change(time).flipped;
      level = store_.change(time).level;
      if ((taken & ~traces_[slot].implied) != 0 && !is_implied(time, taken, 0)) break;
      left &= ~taken;
    }
    if (left == 0) continue;
    nogood.push_back({slot, left});
    levels_.push_back(level);
    if (level > back_to) std::swap(nogood[1], nogood.back());
    back_to = std::max(back_to, level);
  }
  std::ranges::sort(levels_);
  glue = 1 + static_cast<int>(std::unique(levels_.begin(), levels_.end()) - levels_.begin());
}

}  // namespace satoku::propagation
