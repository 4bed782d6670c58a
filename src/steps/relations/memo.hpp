// What a relation has made of some candidates. Suppositions meet the same ones again and again, and looking them up is
// most of their time, so the candidates are packed into few words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "steps/claims.hpp"

namespace satoku::steps {

class Memo {
 public:
  // By place: how many values it has, and the sets of them that the relation cannot tell apart. Those may be left out.
  Memo(const Ids& sizes, const std::vector<Masks>& classes);

  // Chooses the slot for these candidates, with each class filled up. True if it has their result.
  template <class Candidates>
  bool find(const Candidates& at_place) {
    Mask word = 0;
    for (std::size_t place = 0; place < fields_.size(); ++place) {
      const Field field = fields_[place];
      word = (field.shift == 0 ? 0 : word) | at_place(place) << field.shift;
      key_[field.word] = word;
    }
    return find_key();
  }

  // Of the slot that was found.
  void read_key(std::span<Mask> left) const;
  void store(std::span<const Mask> kept, Mask may_hold);  // all 0 if the relation cannot hold
  bool restrict(std::span<Mask> left) const;              // false if it cannot hold
  bool removes_nothing() const;
  Mask may_hold() const { return slots_[slot_ + 2 * key_.size()]; }

 private:
  struct Field {
    std::uint32_t word;
    std::uint16_t shift;
    std::uint16_t size;
  };
  struct Class {
    std::size_t word;
    Mask bits;
  };

  bool find_key();
  Mask field_of(const Mask* words, std::size_t place) const;

  std::vector<Field> fields_;
  std::vector<Class> classes_;
  Masks key_;
  Masks slots_;  // each has a key, what is kept of it, and `may_hold`
  std::size_t slot_count_ = 0;
  std::size_t slot_ = 0;
  std::size_t misses_ = 0;
};

}  // namespace satoku::steps
