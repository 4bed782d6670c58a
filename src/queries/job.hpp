// What a running query shares with its caller: the stop request, the progress, and what the work has cost.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <stop_token>
#include <string_view>
#include <utility>

#include "encodings/cnf/cnf.hpp"
#include "queries/workspace.hpp"
#include "solver/solver.hpp"

namespace satoku {

enum class Stage { reading, building, encoding, loading, solving, checking, writing };
inline constexpr std::array all_stages = {Stage::reading, Stage::building, Stage::encoding, Stage::loading,
                                          Stage::solving, Stage::checking, Stage::writing};

std::string_view to_string(Stage stage);

struct Statistics {
  int variables = 0;
  std::size_t clauses = 0;
  std::size_t literals = 0;
  std::uint64_t solver_calls = 0;
  std::uint64_t conflicts = 0;
  std::array<double, all_stages.size()> seconds{};  // wall clock, by stage

  double seconds_in(Stage stage) const { return seconds[static_cast<std::size_t>(stage)]; }
  double total_seconds() const;
};

class Job {
 public:
  using Description = std::array<char, 64>;  // a C string, which can be copied without allocating

  explicit Job(std::stop_token stop = {}, SolverChoice solver = {}, Workspace* workspace = nullptr)
      : stop_(std::move(stop)), solver_(std::move(solver)), workspace_(workspace) {}

  const SolverChoice& solver() const { return solver_; }
  Workspace* workspace() const { return workspace_; }  // the caller's, or null
  void choose(SolverChoice solver) { solver_ = std::move(solver); }

  // Any thread may call these six.
  const std::stop_token& stop() const { return stop_; }
  Stage stage() const { return stage_; }
  std::uint64_t solutions() const { return solutions_; }
  std::pair<std::size_t, std::size_t> progress() const { return {settled_, questions_}; }
  double log_estimate() const { return log_estimate_; }  // of the number of solutions, to the base 10; or 0
  Description description() const;

  void enter(Stage stage);
  void record_formula(const Cnf& cnf);
  void record_solver_call(std::uint64_t conflicts);
  void record_branching(std::uint64_t conflicts) { statistics_.conflicts += conflicts; }
  void record_solution() { ++solutions_; }
  void record_progress(std::size_t settled, std::size_t questions) {
    questions_ = questions;
    settled_ = settled;
  }
  void record_estimate(double log_estimate) { log_estimate_ = log_estimate; }
  void describe(std::string_view work);      // where it is made of many searches, whose counts say nothing
  void add_counts(const Statistics& other);  // but not its times
  Statistics statistics() const;

 private:
  using Clock = std::chrono::steady_clock;

  std::stop_token stop_;
  SolverChoice solver_;
  Workspace* workspace_;
  std::atomic<Stage> stage_ = Stage::reading;
  std::atomic<std::uint64_t> solutions_ = 0;
  std::atomic<std::size_t> settled_ = 0;
  std::atomic<std::size_t> questions_ = 0;
  std::atomic<double> log_estimate_ = 0;
  mutable std::mutex describing_;
  Description description_{};
  Clock::time_point entered_ = Clock::now();
  Statistics statistics_;
};

}  // namespace satoku
