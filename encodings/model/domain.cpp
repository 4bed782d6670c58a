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

Domain::Domain(std::vector<int> values) : values_(std::move(values)) {
  if (!std::ranges::is_sorted(values_)) std::ranges::sort(values_);
  values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
  if (empty()) return;
  checked_value(min());
  checked_value(max());
  check_domain_size(std::ssize(values_));
}

Domain Domain::range(int low, int high) {
  Domain range;
  if (low > high) return range;
  const std::int64_t size = std::int64_t{checked_value(high)} - checked_value(low) + 1;
  check_domain_size(size);
  range.values_.resize(size);
  std::iota(range.values_.begin(), range.values_.end(), low);
  return range;
}

std::size_t Domain::sparse_rank(int value) const { return std::ranges::lower_bound(values_, value) - begin(); }

bool Domain::intersects(const Domain& other) const {
  if (size() > other.size()) return other.intersects(*this);
  return std::ranges::any_of(values_, [&](int value) { return other.contains(value); });
}

bool Domain::includes(const Domain& other) const { return std::ranges::includes(values_, other.values_); }

Domain Domain::affine(int factor, int offset) const {
  std::vector<int> image;
  image.reserve(size());
  for (const int value : values_) image.push_back(checked_value(std::int64_t{factor} * value + offset));
  return Domain(std::move(image));
}

Domain Domain::plus(const Domain& other) const {
  if (empty() || other.empty()) return {};
  const int low = checked_value(min() + other.min());
  const int high = checked_value(max() + other.max());
  if (contiguous() && other.contiguous()) return range(low, high);

  const std::size_t pairs = size() * other.size();
  if (pairs > max_sum_pairs) throw TooLarge("a sum has too many ways to come about");
  const auto span = static_cast<std::size_t>(std::int64_t{high} - low + 1);
  std::vector<int> sums;
  constexpr std::size_t sparsest_sieve = 8;  // values in the span for each pair
  if (span > sparsest_sieve * pairs) {
    for (const int a : values_) std::ranges::transform(other, std::back_inserter(sums), [a](int b) { return a + b; });
    return Domain(std::move(sums));
  }
  std::vector<bool> reached(span);
  for (const int a : values_) {
    for (const int b : other) reached[a + b - low] = true;
  }
  for (std::size_t i = 0; i < span; ++i) {
    if (reached[i]) sums.push_back(low + static_cast<int>(i));
  }
  return Domain(std::move(sums));
}

Domain operator&(const Domain& a, const Domain& b) {
  if (a.size() > b.size()) return b & a;
  return a.where([&](int value) { return b.contains(value); });
}

Domain operator|(const Domain& a, const Domain& b) {
  std::vector<int> either;
  either.reserve(a.size() + b.size());
  std::ranges::set_union(a, b, std::back_inserter(either));
  return Domain(std::move(either));
}

Domain operator-(const Domain& a, const Domain& b) {
  return a.where([&](int value) { return !b.contains(value); });
}

}  // namespace satoku
