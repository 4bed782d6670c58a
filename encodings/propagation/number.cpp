#include "encodings/propagation/number.hpp"

#include <algorithm>
#include <vector>

#include "encodings/limits.hpp"

namespace satoku::propagation {

namespace {

// Exactly one word has the value.
class OneOfWords final : public Propagator {
 public:
  State run(Store& store) override {
    store.spend(2 * scope.size());
    const auto surely = std::ranges::find_if(scope, [&](Slot word) { return (store[word] & Number::elsewhere) == 0; });
    const auto may = [&](Slot word) { return store[word] != Number::elsewhere; };
    if (surely != scope.end()) {
      for (const Slot word : scope) store.keep(word, word == *surely ? all_bits : Number::elsewhere);
      return State::entailed;
    }
    const auto first = std::ranges::find_if(scope, may);
    if (first == scope.end()) {
      store.fail();
    } else if (std::none_of(first + 1, scope.end(), may)) {
      store.keep(*first, ~Number::elsewhere);
    }
    return State::stable;
  }
};

}  // namespace

Number Number::declare(Store& store, const Domain& values, int base) {
  if (values.fits_word()) return {store.add(values.window(base)), base};
  const Number number{static_cast<Slot>(store.size()), 0, &values};
  for (auto left = std::ssize(values); left > 0; left -= listed_a_word) {
    store.add(bits_between(0, left - 1) | (number.is_one_word() ? 0 : elsewhere));
  }
  if (number.is_one_word()) return number;
  const Store::Ticket ticket = store.post(std::make_unique<OneOfWords>(), Tier::quick);
  for (Slot word = 0; word < number.words(); ++word) store.watch(ticket, number.slot + word);
  return number;
}

Literal Number::is(int value) const {
  if (is_dense()) return {slot, bit_of(value)};
  const auto rank = static_cast<Slot>(listed->rank(value));
  return {slot + rank / listed_a_word, listed->contains(value) ? one_bit(static_cast<int>(rank % listed_a_word)) : 0};
}

Word Number::bit_of(int value) const {
  if (is_dense()) return shifted(1, std::int64_t{value} - base);
  return listed->contains(value) ? one_bit(static_cast<int>(listed->rank(value))) : 0;
}

Word Number::bits_of(const Domain& values) const {
  if (is_dense()) return values.window(base);
  Word bits = 0;
  for (const int value : values&* listed) bits |= bit_of(value);
  return bits;
}

Domain Number::listed_values(const Store& store) const {
  std::vector<int> values;
  for (Slot word = 0; word < words(); ++word) {
    for (const int bit : SetBits(store[slot + word] & ~elsewhere))
      values.push_back(value_at(static_cast<int>(word) * listed_a_word + bit));
  }
  return values.empty() ? Domain{listed->min()} : Domain(values);
}

template <class Kept>
void Number::keep_words(Store& store, Kept kept) const {
  store.spend(5 * words());
  for (Slot word = 0; word < words(); ++word) store.keep(slot + word, kept(static_cast<int>(word)) | elsewhere);
}

void Number::keep_listed(Store& store, const Domain& values) const {
  store.spend(5 * listed->size());
  keep_words(store, [&](int word) {
    Word kept = 0;
    for (const int bit : SetBits(store[slot + word] & ~elsewhere)) {
      if (values.contains(value_at(word * listed_a_word + bit))) kept |= one_bit(bit);
    }
    return kept;
  });
}

void Number::keep_listed(Store& store, std::int64_t low, std::int64_t high) const {
  if (low > min(store) || high < max(store))
    keep_words(store, [&](int word) { return listed_between(word, low, high); });
}

Word Number::listed_between(Slot word, std::int64_t low, std::int64_t high) const {
  const auto place = [&](std::int64_t value) {
    const auto within = std::clamp<std::int64_t>(value, -max_magnitude, max_magnitude + 1);
    return static_cast<std::int64_t>(listed->rank(static_cast<int>(within))) - std::int64_t{word} * listed_a_word;
  };
  return bits_between(place(low), place(high + 1) - 1);
}

}  // namespace satoku::propagation
