// A time limit for a part of a job.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace satoku {

// Requests the stop after so many seconds, unless the thread is destroyed first.
inline std::jthread stop_after(double seconds, std::stop_source stop) {
  static constexpr double longest_wait = 1e9;  // more would overflow the clock
  return std::jthread([seconds, stop = std::move(stop)](const std::stop_token& dismissed) mutable {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(
        lock, dismissed, std::chrono::duration<double>(std::min(seconds, longest_wait)), [] { return false; });
    if (!dismissed.stop_requested()) stop.request_stop();
  });
}

}  // namespace satoku
