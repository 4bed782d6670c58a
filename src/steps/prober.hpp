// Supposes something, and follows it in waves: all that is open at one time, and then all that this opens.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "steps/trail.hpp"

namespace satoku::steps {

enum class Strength {
  quick,   // singles, locked candidates and one clue at a time
  slow,    // also subsets, tables and long sums
  nested,  // also suppositions within the supposition
};

class Prober {
 public:
  Prober(Rulebook& book, Trail& trail);

  // Nothing stands for the denial of the goal. Gives the number of waves to a clash, if there is one within the limit.
  // Either way the caller has to `retract`.
  std::optional<int> suppose(const std::optional<Claim>& claim, Strength strength, int most_waves = INT32_MAX);
  void retract(std::size_t to);
  void abandon();  // whatever a stop has cut off

  void run(std::size_t lemma) {
    findings.start(lemma);
    book_.work += 8 + 2 * book_.lemmas[lemma].scope.size();
    book_.lemmas[lemma].deduce(findings);
  }
  void apply_findings();  // as one event
  bool is_usable(const Lemma& lemma) const;

  // Each value of each subject that has several, but those in `spared`, which may be empty.
  Claims open_values(const Masks& spared) const;

  // What the last supposition led to cannot fail where that did not, if it was followed to its end.
  void spare_consequences(std::size_t from, Masks& spared) const;

  Findings findings;
  bool heeds_stop = true;
  std::uint64_t work_limit = UINT64_MAX;  // beyond it no further value is tried
  bool is_out_of_work() const { return book_.work > work_limit; }

 private:
  std::optional<int> follow(std::size_t from, Strength strength, int most_waves, bool tries_all);
  bool refute_within();

  Rulebook& book_;
  Trail& trail_;
  std::vector<std::uint64_t> changed_in_;  // by subject: the last wave that it started
  std::vector<Pace> paces_;                // by lemma, close together
  std::array<Ids, 3> due_;                 // by pace
  std::vector<std::uint64_t> due_in_;      // by lemma: the last wave that tried it
  std::uint64_t wave_ = 0;
  bool is_cut_off_ = false;
  std::size_t goal_denied_at_ = nothing;
};

}  // namespace satoku::steps
