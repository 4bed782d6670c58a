// Terms that differ: naked and hidden singles, naked subsets, and values that are locked in an overlap.
#include <algorithm>

#include "encodings/propagation/overlaps.hpp"

namespace satoku::propagation {
namespace {

class Singles final : public Propagator {
 public:
  Singles(Literal holds, Slots members) : holds_(holds), members_(std::move(members)) {}

  State run(Store& store) override {
    store.spend(2 * members_.size());
    Word once = 0;
    Word twice = 0;
    Word placed = 0;
    Word repeated = 0;
    for (const Slot member : members_) {
      const Word values = store[member];
      const Word single = at_most_one_bit(values) ? values : 0;
      twice |= once & values;
      once |= values;
      repeated |= placed & single;
      placed |= single;
    }
    const auto spare = std::popcount(once) - std::ssize(members_);
    if (spare < 0 || repeated != 0 || twice == 0) {
      store.make(twice == 0 ? holds_ : !holds_);
      return State::entailed;
    }
    const Word hidden = spare == 0 ? once & ~twice & ~placed : 0;
    if ((hidden | (placed & twice)) == 0 || !store.is_true(holds_)) return State::open;
    for (const Slot member : members_) {
      const Word own = store[member] & hidden;
      if (!at_most_one_bit(own)) store.fail();
      if (!at_most_one_bit(store[member])) store.keep(member, own != 0 ? own : ~placed);
    }
    return State::open;
  }

  bool explain(Reason& reason) const override {
    if (!holds_.is_true(reason)) return false;
    reason.blame(holds_);
    Word once = 0;
    Word at_root = 0;
    Word placed = 0;
    for (const Slot member : members_) {
      const Word values = reason[member];
      if (at_most_one_bit(values) && (placed & values) != 0) {
        reason.blame(member);
        reason.blame(*std::ranges::find_if(members_, [&](Slot other) { return reason[other] == values; }));
        return true;
      }
      once |= values;
      at_root |= reason.root(member);
      placed |= at_most_one_bit(values) ? values : 0;
    }
    if (std::popcount(once) >= std::ssize(members_)) return false;
    Word missing = at_root & ~once;
    while (missing != 0 && std::popcount(at_root & ~missing) + 1 < std::ssize(members_)) missing &= missing - 1;
    for (const Slot member : members_) reason.blame(member, missing);
    return true;
  }

 private:
  Literal holds_;
  Slots members_;
};

class Subsets final : public Propagator {
 public:
  Subsets(Slots members, std::vector<Overlap> overlaps) : members_(std::move(members)), overlaps_(std::move(overlaps)) {
    for (const Overlap& overlap : overlaps_) scope.insert(scope.end(), overlap.others.begin(), overlap.others.end());
  }

  State run(Store& store) override {
    std::array<Word, word_bits> values;  // NOLINT(cppcoreguidelines-pro-type-member-init): set where `open`
    Word open = 0;
    Word all = 0;
    for (int i = 0; i < std::ssize(members_); ++i) {
      values[i] = store[members_[i]];
      open |= at_most_one_bit(values[i]) ? 0 : one_bit(i);
      all |= at_most_one_bit(values[i]) ? 0 : values[i];
    }
    const int size = std::popcount(open);
    if (size < 2) return State::entailed;
    store.spend(size * (size + 2 * overlaps_.size()));

    // k members that have only k values between them leave none of those for the others.
    for (const int i : SetBits(size > 3 ? open : 0)) {
      if (std::popcount(values[i]) > size - 2) continue;
      Word confined = 0;
      for (const int j : SetBits(open)) confined |= (values[j] & ~values[i]) == 0 ? one_bit(j) : 0;
      if (std::popcount(confined) > std::popcount(values[i])) store.fail();
      if (std::popcount(confined) < std::popcount(values[i])) continue;
      for (const int j : SetBits(open & ~confined)) store.keep(members_[j], ~values[i]);
    }

    if (std::popcount(all) != size) return State::open;
    for (const Overlap& overlap : overlaps_) {
      Word locked = all;
      for (const int i : SetBits(open & ~overlap.members)) locked &= ~values[i];
      if (locked == 0) continue;
      for (const Slot other : overlap.others) store.keep(other, ~locked);
    }
    return State::open;
  }

  bool explain(Reason& reason) const override {
    Few<Word, 16> values;
    for (const Slot member : members_) values.push_back(reason[member]);
    const Word supposed = reason[reason.supposed()];
    for (const Overlap& overlap : overlaps_) {
      if (!at_most_one_bit(supposed) || !overlap.is_among_others(reason.supposed())) continue;
      Word here = 0;
      Word at_root = 0;
      for (int i = 0; i < std::ssize(members_); ++i) {
        here |= (overlap.members & one_bit(i)) == 0 ? values[i] : 0;
        at_root |= reason.root(members_[i]);
      }
      if ((supposed & at_root & ~here) == 0) continue;
      for (int i = 0; i < std::ssize(members_); ++i) {
        if ((overlap.members & one_bit(i)) == 0) reason.blame(members_[i], supposed);
      }
      return true;
    }

    Word crowded = 0;
    for (const Word set : values) {
      const auto confined = std::ranges::count_if(values, [&](Word other) { return (other & ~set) == 0; });
      if (confined > std::popcount(set) && (crowded == 0 || std::popcount(set) < std::popcount(crowded))) crowded = set;
    }
    for (int i = 0; i < std::ssize(members_); ++i) {
      if ((values[i] & ~crowded) == 0) reason.blame(members_[i], ~crowded);
    }
    return crowded != 0;
  }

 private:
  Slots members_;
  std::vector<Overlap> overlaps_;
};

}  // namespace

std::vector<Overlap> overlaps_of(const Nodes& group, int base, Compiler& compiler) {
  std::vector<Overlap> overlaps;
  for (const auto& [constraint, members, house] : compiler.distinctness().meetings(group)) {
    Overlap overlap{.members = members, .needed = house != nullptr ? house->values.window(base) : 0};
    bool lines_up = true;
    for (const Node* other : constraint->args) {
      if (std::ranges::find(group, other) != group.end()) continue;
      const Number number = compiler.number(*other);
      lines_up = lines_up && number.is_dense() && number.base == base;
      if (number.fixed(compiler.store())) {
        overlap.needed &= ~compiler.store()[number.slot];
      } else {
        overlap.others.push_back(number.slot);
      }
    }
    if (lines_up && !overlap.others.empty()) overlaps.push_back(std::move(overlap));
  }
  return overlaps;
}

void compile_distinct(const Node& node, Compiler& compiler) {
  Store& store = compiler.store();
  const Numbers numbers = compiler.numbers(node.args);
  Domain values;
  for (const Number number : numbers) values = values | number.values(store);
  if (!values.fits_word()) return compile_by_trial(node, compiler);
  const Literal holds = compiler.truth(node);
  if (values.size() < numbers.size()) return store.make(!holds);

  const int first_base = numbers.front().base;
  const int base = first_base <= values.min() && values.max() - first_base < word_bits ? first_base : values.min();
  Slots members;
  for (const Node* arg : node.args) members.push_back(compiler.slot_at(*arg, base));
  const bool certain = store.is_true(holds);
  for (std::size_t i = 0; certain && i < members.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) store.keep_apart(members[i], members[j]);
  }
  if (certain && members.size() == 2) return;
  compiler.post(std::make_unique<Singles>(holds, members), Tier::quick, holds, members);
  if (!certain || !compiler.uses(Kind::subsets) || values.size() != members.size()) return;
  compiler.post(std::make_unique<Subsets>(members, overlaps_of(node.args, base, compiler)), Tier::slow, members);
}

}  // namespace satoku::propagation
