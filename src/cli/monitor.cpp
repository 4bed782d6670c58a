// The thread sleeps on a semaphore, which is one of the few things that a signal handler may touch.
#include "cli/monitor.hpp"

#include <fmt/format.h>
#include <semaphore.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "report/results.hpp"

namespace satoku {
namespace {

constexpr double seconds_before_progress = 1.0;
constexpr double seconds_between_frames = 0.1;
constexpr const char* erase_line = "\r\x1b[K";

sem_t wake_up;

void wake_monitor(int /*signal*/) { ::sem_post(&wake_up); }

void handle_stop_signals(void (*handler)(int)) {
  for (const int number : stop_signals) {
    if (asks_for_stop(number)) std::signal(number, handler);
  }
}

bool woken_within(double seconds) {
  constexpr long nanoseconds_per_second = 1'000'000'000;
  timespec until{};
  ::clock_gettime(CLOCK_MONOTONIC, &until);
  until.tv_nsec += static_cast<long>(std::max(seconds, 0.0) * nanoseconds_per_second);
  until.tv_sec += until.tv_nsec / nanoseconds_per_second;
  until.tv_nsec %= nanoseconds_per_second;
  return ::sem_clockwait(&wake_up, CLOCK_MONOTONIC, &until) == 0;
}

void add_counts(const Job& job, fmt::memory_buffer& line) {
  if (const double estimate = job.log_estimate(); estimate > 0)
    fmt::format_to(fmt::appender(line), ", about {} solutions", rough_number(estimate));  // too short to allocate
  else if (const std::uint64_t found = job.solutions(); found > 0)
    fmt::format_to(fmt::appender(line), ", {} solution{} so far", found, found == 1 ? "" : "s");
  if (const auto [settled, questions] = job.progress(); settled < questions)
    fmt::format_to(fmt::appender(line), ", {} of {} settled", settled, questions);
}

}  // namespace

bool asks_for_stop(int signal) {
  struct sigaction now {};
  ::sigaction(signal, nullptr, &now);
  return signal != SIGHUP || now.sa_handler != SIG_IGN;
}

bool is_capable_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return ::isatty(descriptor) == 1 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

Monitor::Monitor(const Job& job, std::stop_source stop, std::optional<double> timeout)
    : job_(job), stop_(std::move(stop)), timeout_(timeout), progress_wanted_(is_capable_terminal(STDERR_FILENO)) {
  ::sem_init(&wake_up, 0, 0);
  handle_stop_signals(wake_monitor);
  thread_ = std::thread([this] { watch(); });
}

Monitor::~Monitor() {
  dismissed_ = true;
  ::sem_post(&wake_up);
  thread_.join();
  end_progress();
  handle_stop_signals(SIG_DFL);
}

void Monitor::end_progress() {
  const std::lock_guard lock(terminal_);
  if (progress_drawn_) std::fputs(erase_line, stderr);
  progress_wanted_ = progress_drawn_ = false;
}

std::string Monitor::stop_reason() const {
  return timed_out_ && timeout_ ? fmt::format("timed out after {} s", *timeout_) : "interrupted";
}

double Monitor::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
}

void Monitor::watch() {
  while (!woken_within(timeout_ ? std::min(seconds_between_frames, *timeout_ - elapsed()) : seconds_between_frames)) {
    timed_out_ = timeout_ && elapsed() >= *timeout_;
    if (timed_out_) break;
    if (elapsed() >= seconds_before_progress) draw_progress();
  }
  if (!dismissed_) stop_.request_stop();
}

void Monitor::draw_progress() {
  const std::lock_guard lock(terminal_);
  Stage stage = job_.stage();
  if (!progress_wanted_ || stage == Stage::reading) return;                     // the user may be typing the puzzle
  if (job_.solutions() > 0 && stage != Stage::writing) stage = Stage::solving;  // not a flicker of three stages
  fmt::memory_buffer line;  // on the stack, since an exception here would end the process
  if (const Job::Description work = job_.description(); work[0] != '\0') {
    fmt::format_to(fmt::appender(line), "{}{:.1f} s, {}", erase_line, elapsed(), work.data());
  } else {
    fmt::format_to(fmt::appender(line), "{}{}, {:.1f} s", erase_line, to_string(stage), elapsed());
    add_counts(job_, line);
  }
  std::fwrite(line.data(), 1, line.size(), stderr);
  progress_drawn_ = true;
}

}  // namespace satoku
