// Goes through the sets of digits that make each total, and keeps those that the cells can take. A digit that is in
// all of them leaves the cells that see its places.
#include "encodings/propagation/cage.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "encodings/propagation/overlaps.hpp"

namespace satoku::propagation {
namespace {

constexpr int small_digits = 10;  // 0 to 9
constexpr int most_digits = 17;

// The sets of the first so many digits, by size and total, each list ascending.
class Combinations {
 public:
  explicit Combinations(int digits) : totals_(digits * (digits - 1) / 2 + 1), first_((digits + 1) * totals_ + 1) {
    std::vector<int> keys(one_bit(digits));
    for (Word set = 1; set < keys.size(); ++set) keys[set] = keys[set & (set - 1)] + totals_ + lowest_bit(set);
    for (const int key : keys) ++first_[key + 1];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    sets_.resize(keys.size());
    std::vector<std::uint32_t> next = first_;
    for (std::uint32_t set = 0; set < keys.size(); ++set) sets_[next[keys[set]]++] = set;
  }

  static const Combinations& covering(Word digits) {
    static const Combinations small(small_digits);
    if (highest_bit(digits) < small_digits) return small;
    static const Combinations large(most_digits);
    return large;
  }

  std::span<const std::uint32_t> of(int size, int total) const {
    if (total < 0 || total >= totals_) return {};
    const int key = size * totals_ + total;
    return {sets_.data() + first_[key], first_[key + 1] - first_[key]};
  }

 private:
  int totals_;
  std::vector<std::uint32_t> first_;
  std::vector<std::uint32_t> sets_;
};

using Cells = std::array<Word, most_digits>;

// What each cell may take of a set with a digit for each, after one round of singles. False if they cannot take it.
bool share_out(Word set, const Cells& cells, int size, Cells& shares) {
  Word once = 0;
  Word twice = 0;
  Word placed = 0;
  Word clash = 0;
  for (int i = 0; i < size; ++i) {
    const Word share = shares[i] = cells[i] & set;
    const Word single = at_most_one_bit(share) ? share : 0;
    twice |= once & share;
    once |= share;
    clash |= (placed & single) | (share == 0 ? 1 : 0);
    placed |= single;
  }
  if (clash != 0 || once != set) return false;
  const Word hidden = once & ~twice;
  if ((hidden | placed) == 0) return true;
  for (int i = 0; i < size; ++i) {
    const Word own = shares[i] & hidden;
    if (!at_most_one_bit(shares[i])) shares[i] = own != 0 ? own : shares[i] & ~placed;
    clash |= shares[i] == 0 || !at_most_one_bit(own) ? 1 : 0;
  }
  return clash == 0;
}

// Looks for cells that have fewer of the set's digits than they need (Hall, 1935), and narrows those in `wide`.
bool is_crowded(Word set, const Cells& cells, Cells& wide, int size) {
  std::array<int, most_digits> holder;  // NOLINT(cppcoreguidelines-pro-type-member-init): of each digit in `taken`
  Word taken = 0;
  Word tried = 0;
  Word visited = 0;
  const auto place = [&](const auto& again, int cell) -> bool {
    visited |= one_bit(cell);
    const Word free = cells[cell] & set & ~taken;
    const Word contested = free != 0 ? one_bit(lowest_bit(free)) : cells[cell] & set & ~tried;
    tried |= contested;
    for (const int digit : SetBits(contested)) {
      if (free == 0 && !again(again, holder[digit])) continue;
      taken |= one_bit(digit);
      holder[digit] = cell;
      return true;
    }
    return false;
  };
  for (int cell = 0; cell < size; ++cell) {
    tried = visited = 0;
    if (place(place, cell)) continue;
    for (const int i : SetBits(visited)) wide[i] &= tried | ~set;
    return true;
  }
  return false;
}

class Cage final : public Propagator {
 public:
  Cage(Slots members, Number total, std::vector<Overlap> overlaps, const Combinations& combinations)
      : members_(std::move(members)), total_(total), overlaps_(std::move(overlaps)), combinations_(combinations) {
    for (const Overlap& overlap : overlaps_) scope.insert(scope.end(), overlap.others.begin(), overlap.others.end());
  }

  State run(Store& store) override {
    Cells cells;                             // NOLINT(cppcoreguidelines-pro-type-member-init): as far as `size`
    std::array<int, most_digits> member_at;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    int size = 0;
    int rest_at_first_bit = total_.base;
    Word offered = 0;
    Word placed = 0;
    for (int i = 0; i < std::ssize(members_); ++i) {
      const Word values = cells[size] = store[members_[i]];
      const bool single = at_most_one_bit(values);
      member_at[size] = i;
      size += single ? 0 : 1;
      rest_at_first_bit -= single ? lowest_bit(values) : 0;
      placed |= single ? values : 0;
      offered |= values;
    }
    offered &= ~placed;
    store.spend(3 * members_.size());
    if (size <= 1) {
      store.keep(total_.slot, shifted(size == 0 ? 1 : cells[0], -rest_at_first_bit));
      if (size == 1) store.keep(members_[member_at[0]], shifted(store[total_.slot], rest_at_first_bit));
      return size == 0 ? State::entailed : State::stable;
    }

    std::array<Word, word_bits> elsewhere;  // NOLINT(cppcoreguidelines-pro-type-member-init): by overlap
    Word needed = 0;
    for (std::size_t at = 0; at < overlaps_.size(); ++at) {
      elsewhere[at] = overlaps_[at].values_of_others(store);
      needed |= overlaps_[at].needed & ~elsewhere[at] & ~placed;
    }
    store.spend(6 * overlaps_.size());

    Cells kept;    // NOLINT(cppcoreguidelines-pro-type-member-init)
    Cells shares;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::fill_n(kept.begin(), size, 0);
    Word totals = 0;
    Word in_all = offered;
    Word unsupported = offered;
    std::size_t work = 0;
    for (const int bit : SetBits(store[total_.slot])) {
      bool is_made = false;
      for (const Word set : combinations_.of(size, rest_at_first_bit + bit)) {
        ++work;
        if (((set & ~offered) | (needed & ~set)) != 0) continue;
        if (is_made && ((set & unsupported) | (in_all & ~set)) == 0) continue;
        work += 4 * static_cast<std::size_t>(size);
        if (!share_out(set, cells, size, shares)) continue;
        is_made = true;
        in_all &= set;
        unsupported = 0;
        for (int i = 0; i < size; ++i) unsupported |= cells[i] & ~(kept[i] |= shares[i]);
        if ((unsupported | in_all) == 0) break;
      }
      totals |= is_made ? one_bit(bit) : 0;
    }
    store.spend(work);
    store.keep(total_.slot, totals);
    if (totals == 0) return State::open;
    for (int i = 0; unsupported != 0 && i < size; ++i) store.keep(members_[member_at[i]], kept[i]);

    for (std::size_t at = 0; in_all != 0 && at < overlaps_.size(); ++at) {
      Word locked = in_all & elsewhere[at];
      for (int i = 0; locked != 0 && i < size; ++i)
        locked &= (overlaps_[at].members >> member_at[i] & 1) != 0 ? all_bits : ~kept[i];
      if (locked == 0) continue;
      for (const Slot other : overlaps_[at].others) store.keep(other, ~locked);
    }
    return State::stable;
  }

  // Each set that the cells could take at first needs a reason, unless those for the earlier sets cover it.
  bool explain(Reason& reason) const override {
    const auto size = static_cast<int>(members_.size());
    Cells cells;  // NOLINT(cppcoreguidelines-pro-type-member-init): as far as `size`
    Cells wide;   // NOLINT(cppcoreguidelines-pro-type-member-init): with only the losses that are blamed
    Word offered = 0;
    Word at_root = 0;
    for (int i = 0; i < size; ++i) {
      cells[i] = reason[members_[i]];
      wide[i] = members_[i] == reason.supposed() ? cells[i] : reason.root(members_[i]);
    }
    const Word supposed = reason[reason.supposed()];
    Word needed = 0;
    for (const Overlap& overlap : overlaps_) {
      needed |= overlap.needed & ~overlap.values_of_others(reason);
      if (!at_most_one_bit(supposed) || !overlap.is_among_others(reason.supposed())) continue;
      for (const int i : SetBits(overlap.members)) {
        cells[i] &= ~supposed;
        wide[i] &= ~supposed;
      }
    }
    for (int i = 0; i < size; ++i) {
      offered |= cells[i];
      at_root |= wide[i];
    }

    Word blamed_as_needed = 0;
    const auto blame_digits = [&](Word digits) {
      for (int i = 0; i < size; ++i) wide[i] &= cells[i] | ~digits;
    };
    for (const int bit : SetBits(reason.blame(total_.slot))) {
      for (const Word set : combinations_.of(size, total_.base + bit)) {
        reason.spend(2 * members_.size());
        if (((set & ~at_root) | (blamed_as_needed & ~set)) != 0) continue;
        int narrowest = -1;
        bool is_covered = false;
        for (int i = 0; i < size; ++i) {
          if ((cells[i] & set) != 0) continue;
          is_covered = is_covered || (wide[i] & set) == 0;
          if (narrowest < 0 || std::popcount(wide[i]) < std::popcount(wide[narrowest])) narrowest = i;
        }
        if (is_covered) continue;
        if (narrowest >= 0) {
          wide[narrowest] &= ~set;
        } else if (const Word missing = set & ~offered; missing != 0) {
          at_root &= ~one_bit(lowest_bit(missing));
          blame_digits(one_bit(lowest_bit(missing)));
        } else if ((needed & ~set) != 0) {
          blamed_as_needed |= one_bit(lowest_bit(needed & ~set));
        } else if (!is_crowded(set, cells, wide, size)) {
          return false;
        }
      }
    }
    for (int i = 0; i < size; ++i) reason.blame(members_[i], ~wide[i]);
    for (const Overlap& overlap : overlaps_) {
      const Word digits =
          blamed_as_needed == 0 ? 0 : blamed_as_needed & overlap.needed & ~overlap.values_of_others(reason);
      if (digits == 0) continue;
      for (const Slot other : overlap.others) reason.blame(other, digits);
      blamed_as_needed &= ~digits;
    }
    return true;
  }

 private:
  Slots members_;
  Number total_;
  std::vector<Overlap> overlaps_;
  const Combinations& combinations_;
};

Domain digits_in(const Nodes& group, Compiler& compiler) {
  Domain digits;
  for (const Node* member : group) digits = digits | compiler.number(*member).values(compiler.store());
  return digits;
}

}  // namespace

bool fits_cage(const Nodes& group, Compiler& compiler) {
  const Domain digits = digits_in(group, compiler);
  if (digits.min() < 0 || digits.max() >= most_digits || digits.size() < group.size()) return false;
  return totals_of_cage(group, compiler).fits_word();
}

Domain totals_of_cage(const Nodes& group, Compiler& compiler) {
  const Domain digits = digits_in(group, compiler);
  int least = 0;
  int most = 0;
  for (std::size_t i = 0; i < group.size(); ++i) {
    least += digits[i];
    most += digits[digits.size() - 1 - i];
  }
  return Domain::range(least, most);
}

void post_cage(const Nodes& group, Number total, Compiler& compiler) {
  Slots members;
  for (const Node* member : group) members.push_back(compiler.slot_at(*member, 0));
  std::vector<Overlap> overlaps = overlaps_of(group, 0, compiler);
  overlaps.resize(std::min<std::size_t>(overlaps.size(), word_bits));
  const Combinations& combinations = Combinations::covering(digits_in(group, compiler).window(0));
  compiler.post(std::make_unique<Cage>(members, total, std::move(overlaps), combinations), Tier::middling, members,
                total);
}

}  // namespace satoku::propagation
