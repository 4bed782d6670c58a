#include "serve/worker.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <new>
#include <string_view>
#include <thread>

#include "protocol/protocol.hpp"

namespace satoku::serve {
namespace {

constexpr int usual_run_seconds = 60;
constexpr unsigned seconds_to_stop = 10;
constexpr timespec progress_interval{.tv_nsec = 200'000'000};
constexpr int output = STDOUT_FILENO;

// The server's sockets do not block.
void write_line(const Json& event) {
  const std::string line = json_text(event) + '\n';
  for (std::string_view rest = line; !rest.empty();) {
    pollfd ready{output, POLLOUT};
    ::poll(&ready, 1, -1);
    const ssize_t size = ::write(output, rest.data(), rest.size());
    if (size < 0 && errno != EAGAIN && errno != EINTR) std::_Exit(EXIT_FAILURE);
    rest.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
  }
}

void isolate(int socket, int server, int seconds) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != server) std::_Exit(EXIT_FAILURE);
  ::dup2(socket, output);
  ::closefrom(STDERR_FILENO + 1);
  ::alarm(static_cast<unsigned>(seconds) + seconds_to_stop);
  const rlimit memory{rlim_t{max_run_gigabytes} << 30U, rlim_t{max_run_gigabytes} << 30U};
  const rlimit no_core_file{};
  ::setrlimit(RLIMIT_DATA, &memory);
  ::setrlimit(RLIMIT_CORE, &no_core_file);
  std::set_new_handler([] { std::_Exit(EXIT_FAILURE); });
}

[[noreturn]] void work(const Json& request, const std::string& name, const FileReader& files, int seconds,
                       const sigset_t& stop_signals) {
  std::stop_source stop;
  Job job(stop.get_token(), {.threads = available_cores()});
  std::mutex writing;
  const auto emit = [&](const Json& event) {
    const std::lock_guard lock(writing);
    write_line(event);
  };
  std::thread([&, began = std::chrono::steady_clock::now()] {
    for (;;) {
      const bool is_asked = ::sigtimedwait(&stop_signals, nullptr, &progress_interval) > 0;
      const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
      if (is_asked) ::alarm(seconds_to_stop);
      if (is_asked || elapsed >= seconds) stop.request_stop();
      emit({{"event", "progress"},

            {"seconds", elapsed},
            {"solutions", job.solutions()}});
    }
  }).detach();
  protocol::answer(request, {name, files, job, emit});
  writing.lock();  // no line is left half written
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace

int start_worker(int socket, const Json& request, const std::string& name, const FileReader& files) {
  const Json asked = request.value("seconds", Json());
  const int seconds = static_cast<int>(
      std::clamp<double>(asked.is_number() ? asked.get<double>() : usual_run_seconds, 1, max_run_seconds));
  // Blocked before the fork, so that an early stop waits for the worker.
  sigset_t stop_signals;
  sigset_t before;
  ::sigemptyset(&stop_signals);
  ::sigaddset(&stop_signals, SIGTERM);
  ::pthread_sigmask(SIG_BLOCK, &stop_signals, &before);
  const int server = ::getpid();
  const int process = ::fork();
  if (process != 0) {
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return process;
  }
  try {
    isolate(socket, server, seconds);
    work(request, name, files, seconds, stop_signals);
  } catch (...) {
    std::_Exit(EXIT_FAILURE);  // never back into the server's code
  }
}

}  // namespace satoku::serve
