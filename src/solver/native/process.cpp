// The program leads a process group, so that one signal also reaches whatever it starts.
#include "solver/native/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <system_error>
#include <utility>

namespace satoku {
namespace {

constexpr int poll_milliseconds = 10;
constexpr std::chrono::milliseconds grace_period{500};  // for a launcher such as mpirun to end its remote processes
constexpr std::size_t max_output_bytes = 1U << 30U;

struct Pipe {
  Pipe() {
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "no pipe");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { std::ranges::for_each(ends, ::close); }

  int reader() const { return ends[0]; }
  int writer() const { return ends[1]; }

  std::array<int, 2> ends{};
};

// Gives 0 or an error number.
int spawn_group(pid_t& leader, std::vector<std::string>& words, int output, int inherited) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  int error = ::posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  if (error == 0) error = ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  if (error == 0) error = ::posix_spawn_file_actions_adddup2(&files, inherited, inherited);
  sigset_t signals;
  ::sigfillset(&signals);  // those that we ignore would stay ignored
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &signals);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  if (error == 0)
    error = ::posix_spawnp(&leader, words.front().c_str(), &files, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  return error;
}

class ProcessGroup {
 public:
  explicit ProcessGroup(std::vector<std::string>& words) {
    const int error = spawn_group(leader_, words, output_.writer(), lifeline_.reader());
    if (error == ENOMEM || error == EAGAIN) throw std::system_error(error, std::generic_category());
    if (error != 0) {
      throw CannotStart(fmt::format("cannot start '{}': {}", words.front(), std::generic_category().message(error)));
    }
    ::close(std::exchange(output_.ends[1], -1));
    // However we die, the lifeline loses its only writer, and Linux announces that to the group with SIGKILL.
    // PR_SET_PDEATHSIG would reach the leader alone, which may be a script around the solver.
    ::fcntl(lifeline_.reader(), F_SETOWN, -leader_);
    ::fcntl(lifeline_.reader(), F_SETSIG, SIGKILL);
    ::fcntl(lifeline_.reader(), F_SETFL, O_ASYNC);
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  ~ProcessGroup() {
    ::kill(-leader_, SIGTERM);
    const auto deadline = std::chrono::steady_clock::now() + grace_period;
    while (!ending() && std::chrono::steady_clock::now() < deadline) ::poll(nullptr, 0, 1);
    ::kill(-leader_, SIGKILL);
    while (::waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  // How the leader ended, once it has. It is not reaped, so the group's number stays ours.
  std::optional<ProgramResult> ending() const {
    siginfo_t info{};
    if (::waitid(P_PID, static_cast<id_t>(leader_), &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
      return ProgramResult{.exit_code = -1};
    }
    if (info.si_pid == 0) return std::nullopt;
    return info.si_code == CLD_EXITED ? ProgramResult{.exit_code = info.si_status}
                                      : ProgramResult{.signal = info.si_status};
  }

  // False if nothing came in time.
  bool read_into(std::string& text, int milliseconds) const {
    pollfd watched{.fd = output_.reader(), .events = POLLIN};
    if (::poll(&watched, 1, milliseconds) <= 0) return false;
    std::array<char, 16384> block{};
    const ssize_t size = ::read(output_.reader(), block.data(), block.size());
    if (size <= 0) {
      ::poll(nullptr, 0, milliseconds > 0 ? 1 : 0);  // a closed pipe is always ready
      return false;
    }
    text.append(block.data(), static_cast<std::size_t>(size));
    if (text.size() > max_output_bytes) throw std::system_error(EFBIG, std::generic_category(), "the solver's output");
    return true;
  }

 private:
  pid_t leader_ = 0;
  Pipe output_;
  Pipe lifeline_;
};

}  // namespace

std::optional<ProgramResult> run_program(std::vector<std::string> words, const std::stop_token& stop) {
  const ProcessGroup group(words);
  std::string output;
  while (!stop.stop_requested()) {
    std::optional<ProgramResult> result = group.ending();
    if (group.read_into(output, result ? 0 : poll_milliseconds) || !result) continue;
    result->output = std::move(output);
    return result;
  }
  return std::nullopt;
}

}  // namespace satoku
