// time_stop PUZZLE SECONDS...: stops the library's uniqueness check after each of the times, and reports how long it
// then takes to return, with everything freed. All times are CPU time, so that a busy machine changes little.
#include <chrono>
#include <cstdio>
#include <ctime>
#include <exception>
#include <future>
#include <satoku/satoku.hpp>
#include <string>

namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// False if the check ended first.
bool time_stop(const satoku::Sudoku& sudoku, double seconds) {
  const std::stop_source stop;
  const double began = cpu_seconds();
  auto check = std::async(std::launch::async, [&] { return sudoku.check_uniqueness({.stop = stop.get_token()}); });
  while (cpu_seconds() < began + seconds) {
    if (check.wait_for(std::chrono::milliseconds(2)) == std::future_status::timeout) continue;
    check.get();
    return false;
  }
  const double stopped = cpu_seconds();
  stop.request_stop();
  check.get();
  std::printf("  %g s: %.0f ms", seconds, 1000 * (cpu_seconds() - stopped));
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) return std::fputs("usage: time_stop PUZZLE SECONDS...\n", stderr), 2;
  const satoku::Sudoku sudoku = satoku::Sudoku::from_file(argv[1]);
  std::printf("%s", argv[1]);
  for (int i = 2; i < argc && time_stop(sudoku, std::stod(argv[i]));) ++i;
  std::puts("");
} catch (const std::exception& error) {
  std::fprintf(stderr, "time_stop: %s\n", error.what());
  return 2;
}
