// The lemmas that may have news, by their size.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "steps/trail.hpp"

namespace satoku::steps {

class Agenda {
 public:
  static constexpr int singles = 0;          // as a size
  static constexpr int largest_pattern = 3;  // of those that come before any long supposition

  Agenda(const Rulebook& book, const Trail& trail) : book_(book), trail_(trail) {}

  // The one that has waited longest, among the smallest. It is due again once its scope has changed.
  std::optional<std::size_t> next(int max_size);

  void add(std::size_t lemma);
  void add_all();

 private:
  const Rulebook& book_;
  const Trail& trail_;
  std::map<int, std::deque<std::size_t>> queues_;
  std::vector<bool> is_due_;
  std::size_t changes_seen_ = 0;
};

}  // namespace satoku::steps
