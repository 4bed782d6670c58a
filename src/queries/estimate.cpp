// Each round is an unbiased estimate, so their mean is one too, and their spread gives the range.
#include "queries/estimate.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <mutex>
#include <numbers>

#include "encodings/limits.hpp"
#include "queries/team.hpp"
#include "solver/ticker.hpp"

namespace satoku {
namespace {

using Clock = std::chrono::steady_clock;

// Two standard errors would do for a normal distribution, but that of the rounds has a long tail.
constexpr double standard_errors = 3;
constexpr double fewest_effective_rounds = 6;

constexpr double log_of_uncountable = 9;  // finding so many one by one takes hours
constexpr std::chrono::milliseconds time_between_shows(250);
constexpr std::chrono::milliseconds head_start_of_count(20);  // on one thread

double log_of_sum(double a, double b) {
  const auto [low, high] = std::minmax(a, b);
  return low == Rounds::log_of_zero ? high : high + std::log10(1 + std::pow(10, low - high));
}

// What the threads know between them.
class Findings {
 public:
  Findings(Job& job, const std::function<void(const Estimate&)>& show) : job_(job), show_(show) {}

  // False once there is no hope of counting them all.
  bool count_one() {
    job_.record_solution();
    ++counted_;
    return !is_uncountable_;
  }

  void add(Rounds::Round round) {
    const std::lock_guard lock(mutex_);
    rounds_.add(round);
    most_in_a_round_ = std::max(most_in_a_round_, round.solutions);
    const Estimate now = so_far();
    is_uncountable_ = rounds_.log_mean() > log_of_uncountable;
    job_.record_estimate(now.range ? now.range->estimate : 0);
    if (!show_ || Clock::now() < next_show_) return;
    next_show_ = Clock::now() + time_between_shows;
    show_(now);
  }

  // These two require the lock, or that the threads have ended.
  Estimate exact() const { return {{counted_, true}}; }
  Estimate so_far() const {
    const std::uint64_t found = std::max(counted_.load(), most_in_a_round_);
    return {{found, false}, rounds_.range(found)};
  }

 private:
  Job& job_;
  const std::function<void(const Estimate&)>& show_;
  std::atomic<std::uint64_t> counted_ = 0;
  std::atomic<bool> is_uncountable_ = false;
  std::mutex mutex_;
  Rounds rounds_;
  std::uint64_t most_in_a_round_ = 0;
  Clock::time_point next_show_ = Clock::now() + time_between_shows;
};

// Each call of the result repeats the task, until that has had as much time as everything else.
std::function<void()> half_the_time(std::function<void()> task) {
  return [task = std::move(task), next_turn = Clock::now() + head_start_of_count]() mutable {
    for (Clock::time_point began = Clock::now(); began >= next_turn; began = Clock::now()) {
      task();
      next_turn += 2 * (Clock::now() - began);
    }
  };
}

bool counts_all(const Meaning& puzzle, Job& job, Findings& findings, const std::function<void()>& between) try {
  return for_each_solution(puzzle, job, [&](const Assignment&) { return between(), findings.count_one(); });
} catch (const TooLarge&) {
  return false;  // the sampler needs no clauses
}

}  // namespace

Rounds::Round Rounds::run(Sampler& sampler) {
  Round round;
  sampler.round([&](const Assignment&, double log_weight) {
    round.log_total = log_of_sum(round.log_total, log_weight);
    ++round.solutions;
  });
  return round;
}

void Rounds::add(Round round) {
  ++count_;
  log_sum_ = log_of_sum(log_sum_, round.log_total);
  log_sum_of_squares_ = log_of_sum(log_sum_of_squares_, 2 * round.log_total);
}

double Rounds::log_mean() const { return log_sum_ - std::log10(count_); }

std::optional<LogRange> Rounds::range(std::uint64_t found) const {
  if (log_sum_ == log_of_zero) return std::nullopt;
  const double effective = std::pow(10, 2 * log_sum_ - log_sum_of_squares_);  // Kish's sample size
  // "About 1" would be read as "unique", which only a proof may say.
  if (effective < fewest_effective_rounds || log_mean() < std::log10(1.5)) return std::nullopt;

  const double relative_error = std::sqrt(std::max(count_ / effective - 1, 0.0) / (count_ - 1));
  // Rounds that all agree do not prove that the next one would.
  const double margin = (standard_errors * relative_error + 1 / count_) * std::numbers::log10e;
  const double floor = std::log10(static_cast<double>(std::max<std::uint64_t>(found, 1)));
  const double estimate = std::max(log_mean(), floor);
  return LogRange{std::max(log_mean() - margin, floor), estimate, estimate + margin};
}

Estimate estimate_solutions(const Meaning& puzzle, Job& job, double seconds,
                            const std::function<void(const Estimate&)>& show) {
  std::stop_source stop;
  const std::stop_callback relay(job.stop(), [&] { stop.request_stop(); });
  const Ticker timer = stop_after(seconds, stop);
  Job team(stop.get_token(), job.solver(), job.workspace());

  Findings findings(job, show);
  std::atomic<std::uint64_t> members = 0;
  bool is_exact = true;
  job.enter(Stage::solving);
  try {
    work_as_team(team, [&](Job& own) {
      const std::uint64_t member = members++;
      std::optional<Sampler> sampler;
      const auto sample = [&] {
        throw_if_stopped(own.stop());
        if (!sampler) sampler.emplace(puzzle, own, member);
        findings.add(Rounds::run(*sampler));
      };
      const std::function<void()> between = job.solver().threads == 1 ? half_the_time(sample) : [] {};
      if (member == 0 && counts_all(puzzle, own, findings, between)) return true;
      for (;;) sample();
    });
  } catch (const Interrupted&) {
    is_exact = false;
  }
  job.add_counts(team.statistics());
  return is_exact ? findings.exact() : findings.so_far();
}

}  // namespace satoku
