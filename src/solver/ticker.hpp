// A call that is made again and again beside the work: by a thread or, in a browser, whenever the work looks for a
// stop.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace satoku {

// The calls end when it is destroyed.
using Ticker = std::shared_ptr<void>;

// The first call comes after one interval. `tick` must not throw.
[[nodiscard]] Ticker every(std::chrono::duration<double> interval, std::function<void()> tick);

[[nodiscard]] inline Ticker stop_after(double seconds, std::stop_source stop) {
  return every(std::chrono::duration<double>(seconds), [stop = std::move(stop)]() mutable { stop.request_stop(); });
}

}  // namespace satoku
