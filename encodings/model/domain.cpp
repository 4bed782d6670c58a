#include "encodings/model/domain.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <string>

#include "encodings/limits.hpp"

namespace satoku {
namespace {

void check_domain_size(std::int64_t size) {
  if (size > static_cast<std::int64_t>(max_domain_size)) {
    throw TooLarge("a value has more than " + std::to_string(max_domain_size) + " possibilities");
  }
}

}  // namespace

int checked_value(std::int64_t value) {
  if (std::abs(value) > max_magnitude) {
    throw TooLarge("overflow: a value can reach " + std::to_string(value) + ", and the limit is " +
                   std::to_string(max_magnitude));
  }
  return static_cast<int>(value);
}

Domain::Domain(std::span<const int> values) {
  if (values.empty()) return;
  const auto [low, high] = std::ranges::minmax(values);
  low_ = checked_value(low);
  if (checked_value(high) - low < word_bits) {
    for (const int value : values) bits_ |= one_bit(value - low);
    return;
  }
  listed_.assign(values.begin(), values.end());
  if (!std::ranges::is_sorted(listed_)) std::ranges::sort(listed_);
  listed_.erase(std::unique(listed_.begin(), listed_.end()), listed_.end());
  check_domain_size(std::ssize(listed_));
}

Domain Domain::of_ascending(std::vector<int> values) {
  if (values.empty() || values.back() - values.front() < word_bits) return Domain(values);
  check_domain_size(std::ssize(values));
  Domain domain;
  domain.low_ = values.front();
  domain.listed_ = std::move(values);
  return domain;
}

Domain Domain::range(int low, int high) {
  if (low > high) return {};
  const std::int64_t size = std::int64_t{checked_value(high)} - checked_value(low) + 1;
  if (size <= word_bits) return of_window(low, bits_between(0, size - 1));
  check_domain_size(size);
  std::vector<int> values(size);
  std::iota(values.begin(), values.end(), low);
  return of_ascending(std::move(values));
}

std::size_t Domain::listed_rank(int value) const {
  if (value <= min()) return 0;
  if (value > max()) return size();
  return contiguous() ? value - min() : std::ranges::lower_bound(listed_, value) - listed_.begin();
}

Word Domain::listed_window(int base) const {
  Word bits = 0;
  for (std::size_t at = listed_rank(base); at < size() && listed_[at] - base < word_bits; ++at) {
    bits |= one_bit(listed_[at] - base);
  }
  return bits;
}

bool Domain::intersects(const Domain& other) const {
  if (fits_word()) return (bits_ & other.window(low_)) != 0;
  if (size() > other.size() || other.fits_word()) return other.intersects(*this);
  return std::ranges::any_of(listed_, [&](int value) { return other.contains(value); });
}

bool Domain::includes(const Domain& other) const {
  return other.fits_word() ? (other.bits_ & ~window(other.low_)) == 0 : std::ranges::includes(listed_, other.listed_);
}

Domain Domain::affine(int factor, int offset) const {
  if (empty()) return {};
  const auto image_of = [&](int value) { return checked_value(std::int64_t{factor} * value + offset); };
  const auto [low, high] = std::minmax({image_of(min()), image_of(max())});
  if (factor == 1 && fits_word()) return of_window(low, bits_);
  if (high - low < word_bits) {
    Word bits = 0;
    for (const int value : *this) bits |= one_bit(image_of(value) - low);
    return of_window(low, bits);
  }
  std::vector<int> image(size());
  std::ranges::transform(*this, image.begin(), image_of);
  if (factor < 0) std::ranges::reverse(image);
  return of_ascending(std::move(image));
}

Domain Domain::plus(const Domain& other) const {
  if (empty() || other.empty()) return {};
  const int low = checked_value(min() + other.min());
  const int high = checked_value(max() + other.max());
  if (contiguous() && other.contiguous()) return range(low, high);
  if (high - low < word_bits) {
    Word bits = 0;
    for (const int place : SetBits(other.bits_)) bits |= bits_ << place;
    return of_window(low, bits);
  }

  const std::uint64_t pairs = std::uint64_t{size()} * other.size();
  if (pairs > max_sum_pairs) throw TooLarge("a sum has too many ways to come about");
  const auto span = static_cast<std::size_t>(std::int64_t{high} - low + 1);
  std::vector<int> sums;
  constexpr std::size_t sparsest_sieve = 8;  // values in the span for each pair
  if (span > sparsest_sieve * pairs) {
    for (const int a : *this) std::ranges::transform(other, std::back_inserter(sums), [a](int b) { return a + b; });
    return Domain(sums);
  }
  std::vector<bool> reached(span);
  for (const int a : *this) {
    for (const int b : other) reached[a + b - low] = true;
  }
  for (std::size_t i = 0; i < span; ++i) {
    if (reached[i]) sums.push_back(low + static_cast<int>(i));
  }
  return of_ascending(std::move(sums));
}

Domain operator&(const Domain& a, const Domain& b) {
  if (a.fits_word()) return Domain::of_window(a.low_, a.bits_ & b.window(a.low_));
  if (a.size() > b.size() || b.fits_word()) return b & a;
  return a.where([&](int value) { return b.contains(value); });
}

Domain operator|(const Domain& a, const Domain& b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  const int low = std::min(a.min(), b.min());
  if (std::max(a.max(), b.max()) - low < word_bits) return Domain::of_window(low, a.window(low) | b.window(low));
  std::vector<int> either;
  either.reserve(a.size() + b.size());
  std::ranges::set_union(a, b, std::back_inserter(either));
  return Domain::of_ascending(std::move(either));
}

Domain operator-(const Domain& a, const Domain& b) {
  if (a.fits_word()) return Domain::of_window(a.low_, a.bits_ & ~b.window(a.low_));
  return a.where([&](int value) { return !b.contains(value); });
}

}  // namespace satoku
