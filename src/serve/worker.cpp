#include "serve/worker.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <new>
#include <string_view>
#include <system_error>
#include <thread>

#include "protocol/protocol.hpp"

namespace satoku::serve {
namespace {

constexpr int usual_run_seconds = 60;
constexpr unsigned seconds_to_stop = 10;
constexpr timespec progress_interval{.tv_nsec = 200'000'000};
constexpr int output = STDOUT_FILENO;
constexpr int exit_out_of_memory = 71;  // the SAT libraries exit with 1 or 255
constexpr int exit_no_thread = 72;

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
  std::set_new_handler([] { std::_Exit(exit_out_of_memory); });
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
            {"solutions", job.solutions()},
            {"work", job.description().data()}});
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
  } catch (const std::bad_alloc&) {
    std::_Exit(exit_out_of_memory);
  } catch (const std::system_error&) {
    std::_Exit(exit_no_thread);
  } catch (...) {
    std::_Exit(EXIT_FAILURE);  // never back into the server's code
  }
}

std::string worker_failure(int status) {
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (code == exit_out_of_memory)
    return fmt::format("it ran out of memory, with at most {} GB; try it from the command line", max_run_gigabytes);
  if (code == exit_no_thread) return "it could not start a thread; close other programs, and try again";
  if (signal == SIGALRM) return "it did not stop in time; try it from the command line";
  if (signal == SIGKILL) return "the system or another program killed it; try again";
  return fmt::format("it crashed ({}); this is a fault in satoku, so please report it with the puzzle",
                     signal != 0 ? ::strsignal(signal) : fmt::format("exit code {}", code));
}

}  // namespace satoku::serve
