#include "steps/agenda.hpp"

#include <algorithm>

namespace satoku::steps {

void Agenda::add(std::size_t lemma) {
  if (is_due_[lemma]) return;
  is_due_[lemma] = true;
  const Lemma& own = book_.lemmas[lemma];
  // An equation that suppositions may use comes before any of them.
  const int to_derive = own.pace == Pace::quick ? std::min(own.size_to_derive, largest_pattern) : own.size_to_derive;
  queues_[own.pace == Pace::single ? singles : std::max({own.size, to_derive, own.turn})].push_back(lemma);
}

void Agenda::add_all() {
  for (std::size_t lemma = 0; lemma < is_due_.size(); ++lemma) add(lemma);
}

std::optional<std::size_t> Agenda::next(int max_size) {
  while (is_due_.size() < book_.lemmas.size()) {
    is_due_.push_back(false);
    add(is_due_.size() - 1);
  }
  for (changes_seen_ = std::min(changes_seen_, trail_.size()); changes_seen_ < trail_.size(); ++changes_seen_) {
    for (const std::size_t lemma : book_.watchers[trail_.changes[changes_seen_].subject]) add(lemma);
  }
  for (auto& [size, queue] : queues_) {
    if (size > max_size || queue.empty()) continue;
    const std::size_t lemma = queue.front();
    queue.pop_front();
    is_due_[lemma] = false;
    return lemma;
  }
  return std::nullopt;
}

}  // namespace satoku::steps
