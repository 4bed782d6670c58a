// A finite set of integers: the values that a term can take. Nearly all fit a word, and those allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <vector>

#include "encodings/word.hpp"

namespace satoku {

// Throws TooLarge beyond max_magnitude.
int checked_value(std::int64_t value);

class Domain {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = int;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = int;

    Iterator() = default;
    Iterator(const int* listed, Word bits, int low) : listed_(listed), bits_(bits), low_(low) {}

    int operator*() const { return listed_ != nullptr ? *listed_ : low_ + lowest_bit(bits_); }
    Iterator& operator++() {
      if (listed_ != nullptr) ++listed_;
      bits_ &= bits_ - 1;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const Iterator&, const Iterator&) = default;

   private:
    const int* listed_ = nullptr;
    Word bits_ = 0;
    int low_ = 0;
  };

  Domain() = default;
  Domain(std::initializer_list<int> values) : Domain(std::span(values.begin(), values.size())) {}
  explicit Domain(std::span<const int> values);  // in any order, with or without repeats
  static Domain range(int low, int high);        // inclusive; empty if low > high

  // A *window* is the values from `base` to `base` + 63, as a word.
  static Domain of_window(int base, Word bits) {
    Domain domain;
    if (bits == 0) return domain;
    domain.low_ = base + lowest_bit(bits);
    domain.bits_ = bits >> lowest_bit(bits);
    return domain;
  }
  Word window(int base) const { return fits_word() ? shifted(bits_, std::int64_t{low_} - base) : listed_window(base); }
  bool fits_word() const { return listed_.empty(); }

  bool empty() const { return bits_ == 0 && fits_word(); }
  std::size_t size() const { return fits_word() ? std::popcount(bits_) : listed_.size(); }
  bool fixed() const { return bits_ == 1; }
  int min() const { return low_; }
  int max() const { return fits_word() ? low_ + highest_bit(bits_) : listed_.back(); }
  int operator[](std::size_t rank) const {
    if (!fits_word()) return listed_[rank];
    return contiguous() ? low_ + static_cast<int>(rank) : *std::next(begin(), static_cast<std::ptrdiff_t>(rank));
  }
  Iterator begin() const { return {fits_word() ? nullptr : listed_.data(), bits_, low_}; }
  Iterator end() const { return {fits_word() ? nullptr : listed_.data() + listed_.size(), 0, low_}; }
  std::vector<int> values() const { return {begin(), end()}; }

  // How many values lie below `value`.
  std::size_t rank(int value) const {
    return fits_word() ? std::popcount(bits_ & bits_between(0, std::int64_t{value} - low_ - 1)) : listed_rank(value);
  }
  bool contains(int value) const {
    if (!fits_word()) return value <= max() && listed_[listed_rank(value)] == value;
    const auto place = static_cast<std::uint64_t>(std::int64_t{value} - low_);
    return place < word_bits && (bits_ >> place & 1) != 0;
  }
  bool intersects(const Domain& other) const;
  bool includes(const Domain& other) const;

  template <class Predicate>
  Domain where(Predicate keep) const {
    Word bits = 0;
    for (const int place : SetBits(bits_)) bits |= keep(low_ + place) ? one_bit(place) : 0;
    if (fits_word()) return of_window(low_, bits);
    std::vector<int> kept;
    kept.reserve(size());
    for (const int value : listed_) {
      if (keep(value)) kept.push_back(value);
    }
    return of_ascending(std::move(kept));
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
  static Domain of_ascending(std::vector<int> values);
  bool contiguous() const {
    return fits_word() ? at_most_one_bit(bits_ + 1) : static_cast<std::size_t>(max() - min()) + 1 == size();
  }
  std::size_t listed_rank(int value) const;
  Word listed_window(int base) const;

  int low_ = 0;              // the least value
  Word bits_ = 0;            // the window from there, if all fit
  std::vector<int> listed_;  // otherwise the values, ascending
};

}  // namespace satoku
