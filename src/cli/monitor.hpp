// The thread beside a job: it turns Ctrl-C and the time-out into a stop request, and shows progress on a terminal.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "queries/job.hpp"

namespace satoku {

// Each asks for a stop, except SIGHUP under nohup.
inline constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};
bool asks_for_stop(int signal);

// The descriptor is a terminal that understands escape sequences.
bool is_capable_terminal(int descriptor);

// There can be one at a time, since it handles the process's signals.
class Monitor {
 public:
  Monitor(const Job& job, std::stop_source stop, std::optional<double> timeout);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;
  ~Monitor();

  // Erases the progress line for good. Call it before anything else is written to the terminal.
  void end_progress();

  // "timed out after 2.5 s" or "interrupted". Requires that the stop was requested.
  std::string stop_reason() const;

 private:
  double elapsed() const;
  void watch();
  void draw_progress();

  const Job& job_;
  std::stop_source stop_;
  std::optional<double> timeout_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::atomic<bool> timed_out_ = false;
  std::atomic<bool> dismissed_ = false;

  std::mutex terminal_;
  bool progress_wanted_;
  bool progress_drawn_ = false;

  std::thread thread_;
};

}  // namespace satoku
