// Cores and tickers, where there are threads.
#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "solver/solver.hpp"
#include "solver/ticker.hpp"

namespace satoku {

unsigned available_cores() {
  cpu_set_t allowed;  // under taskset or a batch system, fewer than the machine has
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0) return std::max(1U, std::thread::hardware_concurrency());
  return static_cast<unsigned>(CPU_COUNT(&allowed));
}

Ticker every(std::chrono::duration<double> interval, std::function<void()> tick) {
  constexpr std::chrono::duration<double> longest_wait(1e9);  // more would overflow the clock
  const auto wait = std::min(interval, longest_wait);
  return std::make_shared<std::jthread>([wait, tick = std::move(tick)](const std::stop_token& dismissed) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never_notified;
    while (!never_notified.wait_for(lock, dismissed, wait, [&] { return dismissed.stop_requested(); })) tick();
  });
}

}  // namespace satoku
