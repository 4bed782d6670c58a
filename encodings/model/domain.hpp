// A finite set of integers: the values that a term can take.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace satoku {

// Throws TooLarge beyond max_magnitude.
int checked_value(std::int64_t value);

class Domain {
 public:
  Domain() = default;
  Domain(std::initializer_list<int> values) : Domain(std::vector<int>(values)) {}
  explicit Domain(std::vector<int> values);  // in any order, with or without repeats
  static Domain range(int low, int high);    // inclusive; empty if low > high

  bool empty() const { return values_.empty(); }
  std::size_t size() const { return values_.size(); }
  bool fixed() const { return size() == 1; }
  int min() const { return values_.front(); }
  int max() const { return values_.back(); }
  int operator[](std::size_t rank) const { return values_[rank]; }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }
  const std::vector<int>& values() const { return values_; }

  // How many values lie below `value`.
  std::size_t rank(int value) const {
    if (empty() || value <= min()) return 0;
    if (value > max()) return size();
    return contiguous() ? value - min() : sparse_rank(value);
  }
  bool contains(int value) const {
    const std::size_t at = rank(value);
    return at < size() && values_[at] == value;
  }
  bool intersects(const Domain& other) const;
  bool includes(const Domain& other) const;

  template <class Predicate>
  Domain where(Predicate keep) const {
    Domain kept;
    kept.values_.reserve(size());
    for (const int value : values_) {
      if (keep(value)) kept.values_.push_back(value);
    }
    return kept;
  }

  // {factor * v + offset}
  Domain affine(int factor, int offset) const;
  // {a + b}, for every a here and b there
  Domain plus(const Domain& other) const;

  friend Domain operator&(const Domain& a, const Domain& b);
  friend Domain operator|(const Domain& a, const Domain& b);
  friend Domain operator-(const Domain& a, const Domain& b);
  friend bool operator==(const Domain&, const Domain&) = default;

 private:
  bool contiguous() const { return !empty() && static_cast<std::size_t>(max() - min()) + 1 == size(); }
  std::size_t sparse_rank(int value) const;

  std::vector<int> values_;  // ascending
};

}  // namespace satoku
