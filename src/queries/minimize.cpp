// Rules the solution out once, and then asks which subsets of the clues let another one in.
#include "queries/minimize.hpp"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "encodings/limits.hpp"
#include "queries/team.hpp"

namespace satoku {
namespace {

class UniquenessTest {
 public:
  UniquenessTest(const Meaning& puzzle, Job& job, Assignment solution)
      : puzzle_(puzzle), job_(job), solution_(std::move(solution)), rivals_(puzzle, job) {
    rivals_.search().exclude(solution_);
  }

  // Requires clues whose only solution is ours.
  bool can_go(const ClueSet& clues, std::size_t clue) {
    const ClueSet rest = without(clues, clue);
    if (!is_monotone(rest) && !admits_solution(rest)) return false;
    if (is_monotone(rest) && std::ranges::any_of(cores_, [&](const auto& core) { return covers(rest, core); })) {
      return true;
    }
    if (rivals_.find(rest)) return false;
    if (is_monotone(rest)) cores_.push_back(members(rivals_.core()));
    return true;
  }

  bool is_monotone(const ClueSet& clues) const { return rivals_.is_monotone(clues); }

 private:
  static bool covers(const ClueSet& clues, const std::vector<std::size_t>& core) {
    return std::ranges::all_of(core, [&](std::size_t clue) { return clues[clue]; });
  }

  // This takes a solver, since the helpers may need other values, and a second one, since the first has ruled it out.
  bool admits_solution(const ClueSet& clues) {
    if (!witness_) witness_ = std::make_unique<SubsetSearch>(puzzle_, job_);
    Lits answer = witness_->search().numbering().blocking_clause(solution_);
    for (Lit& lit : answer) lit = ~lit;
    return witness_->find(clues, answer).has_value();
  }

  const Meaning& puzzle_;
  Job& job_;
  Assignment solution_;
  SubsetSearch rivals_;
  std::unique_ptr<SubsetSearch> witness_;
  std::vector<std::vector<std::size_t>> cores_;  // each leaves no rival, and so settles its supersets
};

// Keeps `spare` in order, so that a stop loses nothing.
void find_spare(const Meaning& puzzle, Job& job, const Assignment& solution, const std::vector<std::size_t>& clues,
                std::vector<std::size_t>& spare) {
  const ClueSet all(puzzle.clues.size(), true);
  std::atomic<std::size_t> taken = 0;
  std::mutex mutex;
  std::size_t tried = 0;
  work_as_team(job, [&](Job& own) {
    const auto test = make_in<UniquenessTest>(own.workspace(), puzzle, own, solution);
    for (std::size_t at = taken++; at < clues.size(); at = taken++) {
      const bool can_go = test->can_go(all, clues[at]);
      const std::lock_guard lock(mutex);
      if (can_go) spare.insert(std::ranges::lower_bound(spare, clues[at]), clues[at]);
      job.record_progress(++tried, clues.size());
    }
    const std::lock_guard lock(mutex);
    return tried == clues.size();
  });
}

// In a monotone set, a clue that is needed stays needed. In any other, each deletion reopens them all.
ClueSet minimal_clues(const Meaning& puzzle, UniquenessTest& test, const ClueSet& candidates,
                      std::vector<std::size_t> to_try) {
  ClueSet kept(puzzle.clues.size(), true);
  while (!to_try.empty()) {
    std::ranges::stable_sort(to_try, {}, [&](std::size_t clue) { return !puzzle.clues[clue].rule->assigns; });
    bool reopened = false;
    for (const std::size_t clue : to_try) {
      if (!kept[clue] || !test.can_go(kept, clue)) continue;
      reopened = reopened || !test.is_monotone(kept);
      kept[clue] = false;
    }
    to_try = reopened ? members(candidates) : std::vector<std::size_t>();
  }
  return kept;
}

}  // namespace

Redundancy minimize(const Meaning& puzzle, Job& job, const ClueSet& candidates, bool find_minimal) {
  Redundancy result{.outcome = prove_unique(puzzle, job)};
  result.complete = result.outcome.verdict != Verdict::unknown;
  if (result.outcome.verdict != Verdict::unique) return result;
  const Assignment& solution = result.outcome.solutions.front();
  try {
    find_spare(puzzle, job, solution, members(candidates), result.redundant);
    if (find_minimal) {
      const auto test = make_in<UniquenessTest>(job.workspace(), puzzle, job, solution);
      result.kept = minimal_clues(puzzle, *test, candidates, result.redundant);
    }
  } catch (const Interrupted&) {
    result.complete = false;
  }
  return result;
}

}  // namespace satoku
