// Keeps the accounts of a running query.
#include "queries/job.hpp"

#include <algorithm>
#include <numeric>

namespace satoku {

std::string_view to_string(Stage stage) {
  constexpr std::array<std::string_view, all_stages.size()> names = {"reading", "building", "encoding", "loading",
                                                                     "solving", "checking", "writing"};
  return names[static_cast<std::size_t>(stage)];
}

double Statistics::total_seconds() const { return std::accumulate(seconds.begin(), seconds.end(), 0.0); }

void Job::enter(Stage stage) {
  statistics_ = statistics();
  entered_ = Clock::now();
  stage_ = stage;
}

void Job::record_formula(const Cnf& cnf) {
  statistics_.variables = cnf.variables();
  statistics_.clauses = cnf.size();
  statistics_.literals = cnf.literals();
}

void Job::record_solver_call(std::uint64_t conflicts) {
  ++statistics_.solver_calls;
  statistics_.conflicts += conflicts;
}

Job::Description Job::description() const {
  const std::lock_guard lock(describing_);
  return description_;
}

void Job::describe(std::string_view work) {
  const std::lock_guard lock(describing_);
  description_.at(work.copy(description_.data(), description_.size() - 1)) = '\0';
}

void Job::add_counts(const Statistics& other) {
  statistics_.solver_calls += other.solver_calls;
  statistics_.conflicts += other.conflicts;
  statistics_.variables = std::max(statistics_.variables, other.variables);
  statistics_.clauses = std::max(statistics_.clauses, other.clauses);
  statistics_.literals = std::max(statistics_.literals, other.literals);
}

Statistics Job::statistics() const {
  Statistics now = statistics_;
  now.seconds[static_cast<std::size_t>(stage())] += std::chrono::duration<double>(Clock::now() - entered_).count();
  return now;
}

}  // namespace satoku
