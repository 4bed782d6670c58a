#include "steps/relations/memo.hpp"

#include <algorithm>

namespace satoku::steps {
namespace {

constexpr std::size_t most_memo_words = 16'384;

}  // namespace

Memo::Memo(const Ids& sizes, const std::vector<Masks>& classes) {
  std::size_t taken = mask_bits;
  for (std::size_t place = 0; place < sizes.size(); ++place) {
    if (taken + sizes[place] > mask_bits) {
      key_.push_back(0);
      taken = 0;
    }
    fields_.push_back({static_cast<std::uint32_t>(key_.size() - 1), static_cast<std::uint16_t>(taken),
                       static_cast<std::uint16_t>(sizes[place])});
    for (const Mask alike : place < classes.size() ? classes[place] : Masks())
      classes_.push_back({key_.size() - 1, alike << taken});
    taken += sizes[place];
  }
}

bool Memo::find_key() {
  const std::size_t width = 2 * key_.size() + 1;
  if (misses_ >= slot_count_ && (slot_count_ == 0 || 2 * slots_.size() <= most_memo_words)) {
    slot_count_ = std::max<std::size_t>(4, 2 * slot_count_);
    slots_.assign(slot_count_ * width, 0);
    misses_ = 0;
  }
  for (const auto& [word, bits] : classes_) key_[word] |= (key_[word] & bits) != 0 ? bits : 0;
  Mask hash = 0;
  for (const Mask word : key_) hash = ((hash ^ hash >> 29) + word) * 0x9e3779b97f4a7c15;
  slot_ = ((hash >> 32) * slot_count_ >> 32) * width;
  Mask difference = 0;
  for (std::size_t word = 0; word < key_.size(); ++word) difference |= key_[word] ^ slots_[slot_ + word];
  return difference == 0;
}

Mask Memo::field_of(const Mask* words, std::size_t place) const {
  const Field field = fields_[place];
  return words[field.word] >> field.shift & bits_below(field.size);
}

void Memo::read_key(std::span<Mask> left) const {
  for (std::size_t place = 0; place < left.size(); ++place) left[place] = field_of(key_.data(), place);
}

void Memo::store(std::span<const Mask> kept, Mask may_hold) {
  ++misses_;
  Mask* const result = std::ranges::copy(key_, &slots_[slot_]).out;
  std::fill_n(result, key_.size(), 0);
  for (std::size_t place = 0; place < kept.size(); ++place)
    result[fields_[place].word] |= kept[place] << fields_[place].shift;
  result[key_.size()] = may_hold;
}

bool Memo::restrict(std::span<Mask> left) const {
  const Mask* const result = &slots_[slot_ + key_.size()];
  if (*result == 0) return false;
  for (std::size_t place = 0; place < left.size(); ++place) left[place] &= field_of(result, place);
  return true;
}

bool Memo::removes_nothing() const {
  for (std::size_t word = 0; word < key_.size(); ++word) {
    if (key_[word] != slots_[slot_ + key_.size() + word]) return false;
  }
  return true;
}

}  // namespace satoku::steps
