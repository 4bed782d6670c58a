// File descriptors that close themselves, and waiting on one without going deaf to Ctrl-C.
#pragma once

#include <poll.h>
#include <unistd.h>

#include <stop_token>
#include <utility>

#include "encodings/limits.hpp"

namespace satoku {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close();
  }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }
  bool close() { return ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

inline constexpr int stop_check_milliseconds = 20;

// Returns as soon as the descriptor is ready for `event`, or has failed. Throws Interrupted only if it has to wait, so
// that a result can still be printed after a stop.
inline void await_ready(int descriptor, short event, const std::stop_token& stop) {
  pollfd watched{.fd = descriptor, .events = event};
  while (::poll(&watched, 1, stop_check_milliseconds) <= 0) throw_if_stopped(stop);
}

}  // namespace satoku
