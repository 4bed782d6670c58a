// What stands in for threads and processes. A page may share no memory unless its server sends special headers.
#include <algorithm>
#include <list>

#include "encodings/limits.hpp"
#include "solver/backends.hpp"
#include "solver/ticker.hpp"

namespace satoku {
namespace {

using Clock = std::chrono::steady_clock;

constexpr unsigned looks_between_readings = 16;  // the clock is a call into JavaScript

struct Schedule {
  std::chrono::duration<double> interval;
  std::function<void()> tick;
  Clock::time_point last = Clock::now();
};

std::list<Schedule> schedules;

}  // namespace

unsigned available_cores() { return 1; }

Ticker every(std::chrono::duration<double> interval, std::function<void()> tick) {
  const auto own = schedules.insert(schedules.end(), {interval, std::move(tick)});
  return {&*own, [own](void*) { schedules.erase(own); }};
}

void run_due_tickers() {
  static unsigned looks = 0;
  if (++looks % looks_between_readings != 0) return;
  const Clock::time_point now = Clock::now();
  for (Schedule& schedule : schedules) {
    if (now - schedule.last < schedule.interval) continue;
    schedule.last = now;
    schedule.tick();
  }
}

std::unique_ptr<Solver> make_external_solver(std::vector<std::string> /*command*/) {
  throw SolverFailed("a browser cannot run another program");
}

}  // namespace satoku
