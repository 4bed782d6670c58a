// The candidates, with every change that led to them, so that it can be undone or explained.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "steps/rulebook.hpp"

namespace satoku::steps {

struct Change {
  enum class Kind : std::uint8_t {
    given,
    lemma,      // by: the lemma; detail: which of its findings
    placement,  // by: the change that left one value. It removes nothing.
    sight,      // by: the placement; detail: the group
    supposed,
    refuted,   // the removed value; detail: with what Strength; by: which line was kept, if any
    searched,  // by: which line was kept
  };

  Kind kind;
  std::size_t subject;
  Mask kept;
  std::size_t by = nothing;
  std::size_t detail = 0;
  Mask removed = 0;
  std::size_t event = 0;  // the first of the changes that were found with the same candidates

  // Set while the trail is read backwards.
  bool is_needed = false;
  Mask needed = 0;  // of the values that it removed
  Mask placed = 0;  // the one that it left, if that is needed
};

class Trail {
 public:
  explicit Trail(const Rulebook& book);

  const Masks& left() const { return left_; }
  const Ids& placements() const { return placements_; }  // by subject: the change, or nothing
  std::size_t size() const { return changes.size(); }
  bool has_clash() const { return clash_ != nothing; }  // then the last change left a subject no value

  std::size_t cause(std::size_t subject, std::size_t rank) const { return causes_[first_cause_[subject] + rank]; }
  std::size_t fixer(std::size_t subject) const { return fixers_[subject]; }
  std::size_t depth_of(std::size_t change) const;  // how many suppositions it rests on

  void begin_event() { event_ = size(); }
  void apply(Change change);  // unless it is no news
  void suppose();             // what follows is undone together

  // Places the subjects that a change from `from` on left one value, and takes that from their peers. A naked single is
  // one that only sight left one value.
  void place_since(std::size_t from, bool with_naked);
  void place(std::size_t subject);
  Ids naked_since(std::size_t from) const;

  // The same for the groups of a source that has just come into view.
  void look_along(std::size_t source);

  void rewind(std::size_t to);  // restores the candidates, but keeps the changes to be read
  void undo(std::size_t to);

  std::vector<Change> changes;

 private:
  void look(std::size_t subject, std::size_t only_source);

  const Rulebook* book_;
  Masks left_;
  Ids placements_;
  Ids fixers_;  // by subject: the change that left it one value
  Ids first_cause_;
  Ids causes_;
  Ids levels_;  // where each supposition starts
  std::size_t event_ = 0;
  std::size_t clash_ = nothing;
};

}  // namespace satoku::steps
