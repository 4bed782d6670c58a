#include "steps/trail.hpp"

#include <algorithm>

#include "encodings/model/expressions.hpp"

namespace satoku::steps {

Trail::Trail(const Rulebook& book)
    : book_(&book),
      left_(each(book.subjects, [](const Subject& subject) { return subject.all(); })),
      placements_(left_.size(), nothing),
      fixers_(left_.size(), nothing) {
  for (const Subject& subject : book.subjects) {
    first_cause_.push_back(causes_.size());
    causes_.resize(causes_.size() + subject.values.size());
  }
}

std::size_t Trail::depth_of(std::size_t change) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(levels_, change) - levels_.begin());
}

void Trail::suppose() {
  levels_.push_back(size());
  begin_event();
}

void Trail::apply(Change change) {
  if (has_clash()) return;
  Mask& values = left_[change.subject];
  change.removed = values & ~change.kept;
  if (change.removed == 0) {
    // A hidden single is news also where it is a naked one, and is easier to see.
    const std::size_t fixer = fixers_[change.subject];
    if (values != change.kept || !is_single(values) || placements_[change.subject] != nothing) return;
    if (change.kind == Change::Kind::sight || (fixer != nothing && changes[fixer].kind != Change::Kind::sight)) return;
  }
  change.event = event_;
  values &= change.kept;
  for (const std::size_t rank : Ranks{change.removed}) causes_[first_cause_[change.subject] + rank] = size();
  if (is_single(values)) fixers_[change.subject] = size();
  if (values == 0) clash_ = size();
  changes.push_back(change);
}

void Trail::place(std::size_t subject) {
  if (has_clash() || placements_[subject] != nothing) return;
  placements_[subject] = size();
  changes.push_back({.kind = Change::Kind::placement,
                     .subject = subject,
                     .kept = left_[subject],
                     .by = fixers_[subject],
                     .event = event_});
  look(subject, nothing);
}

void Trail::look(std::size_t subject, std::size_t only_source) {
  const Mask value = left_[subject];
  for (const auto& [peer, index] : book_->peers[subject]) {
    if ((left_[peer] & value) == 0) continue;
    const Group& group = book_->groups[index];
    if ((group.exempt & value) == 0 &&
        (only_source == nothing ? book_->is_seen(group.source) : group.source == only_source))
      apply({Change::Kind::sight, peer, ~value, placements_[subject], index});
  }
}

void Trail::look_along(std::size_t source) {
  for (const Group& group : book_->groups) {
    for (std::size_t i = 0; i < group.members.size() && group.source == source; ++i) {
      if (placements_[group.members[i]] != nothing && !has_clash()) look(group.members[i], source);
    }
  }
}

Ids Trail::naked_since(std::size_t from) const {
  Ids naked;
  for (std::size_t at = from; at < size(); ++at) {
    const Change& change = changes[at];
    if (change.kind == Change::Kind::sight && fixers_[change.subject] == at && placements_[change.subject] == nothing)
      naked.push_back(change.subject);
  }
  return naked;
}

void Trail::place_since(std::size_t from, bool with_naked) {
  begin_event();
  for (std::size_t at = from; at < event_; ++at) {
    if (fixers_[changes[at].subject] == at && (with_naked || changes[at].kind != Change::Kind::sight))
      place(changes[at].subject);
  }
}

void Trail::rewind(std::size_t to) {
  for (std::size_t at = size(); at-- > to;) {
    const Change& change = changes[at];
    left_[change.subject] |= change.removed;
    if (placements_[change.subject] == at) placements_[change.subject] = nothing;
    if (fixers_[change.subject] == at) fixers_[change.subject] = nothing;
  }
  if (clash_ >= to) clash_ = nothing;
}

void Trail::undo(std::size_t to) {
  rewind(to);
  changes.resize(to);
  while (!levels_.empty() && levels_.back() >= to) levels_.pop_back();
}

}  // namespace satoku::steps
