// Files are polled by name, which also follows a save by rename, a symbolic link and a network drive. A run is a child
// process, so that cancelling it frees its memory at once and no failure of it can end the watch.
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <map>
#include <new>
#include <system_error>

#include "cli/input.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "cli/repeat.hpp"
#include "formats/sudoku/sources.hpp"
#include "language/plain_text.hpp"

namespace satoku {
namespace {

constexpr timespec time_between_looks = {.tv_sec = 0, .tv_nsec = 50'000'000};
constexpr int looks_before_killing = 20;
constexpr const char* clear_screen = "\x1b[H\x1b[2J";

using FileStamps = std::map<std::string, FileStamp>;

FileStamps stamped_again(FileStamps files) {
  for (auto& [path, stamp] : files) stamp = stamp_of(path);
  return files;
}

void add_includes(const std::string& argument, const std::function<void(const std::string&)>& add) {
  std::error_code absent;
  if (argument == "-" || std::filesystem::is_other(argument, absent)) return;  // a pipe can be read only once
  try {
    const Input input = file_or_text(argument, {});
    std::ranges::for_each(included_paths(input.bytes, input.name, disk_reader()), add);
  } catch (const InputError&) {
    return;  // the run will report it
  }
}

// Each is stamped before it is read, so that no save goes unseen.
FileStamps files_of_run(const Options& options) {
  FileStamps files;
  const auto add = [&](const std::string& path) { files.try_emplace(path, stamp_of(path)); };
  for (const std::string& path : argument_paths(options)) add(path);
  add_includes(options.operands.front(), add);
  for (const std::string& argument : options.with) add_includes(argument, add);
  return files;
}

void check_watchable(const Options& options) {
  std::error_code failure;
  if (options.operands.empty() || !std::filesystem::is_regular_file(options.operands.front(), failure)) {
    throw InputError("--watch needs a puzzle file", "give the path of a file that exists");
  }
  for (const auto& [path, stamp] : files_of_run(options)) {
    if (path == "-") throw InputError("--watch cannot read standard input again", "give a file in place of '-'");
    if (options.output && same_file(path, *options.output)) {
      throw InputError(fmt::format("--watch would run for ever, since it writes to {}", path), "give -o another file");
    }
  }
  refuse_to_replace_puzzle(options);
}

// It lasts as long as the process.
FileStamp* stamp_shared_with_runs() {
  void* const memory = ::mmap(nullptr, sizeof(FileStamp), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return new (memory) FileStamp;
}

sigset_t stop_signal_set() {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int number : stop_signals) {
    if (asks_for_stop(number)) ::sigaddset(&signals, number);
  }
  return signals;
}

void mask_stop_signals(int how) {
  const sigset_t signals = stop_signal_set();
  ::sigprocmask(how, &signals, nullptr);
}

bool stopped_before_next_look() {
  const sigset_t signals = stop_signal_set();
  return ::sigtimedwait(&signals, nullptr, &time_between_looks) > 0;
}

bool reader_has_left() {
  pollfd output{.fd = STDOUT_FILENO};
  return ::poll(&output, 1, 0) > 0;
}

class ChildRun {
 public:
  explicit ChildRun(const std::function<void()>& run_once) : process_(::fork()) {
    if (process_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a run");
    if (process_ > 0) return;
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (::getppid() != watcher_) std::raise(SIGTERM);  // it died too soon for that
    mask_stop_signals(SIG_UNBLOCK);
    run_once();
    std::abort();  // it must not go on as a second watch
  }
  ChildRun(const ChildRun&) = delete;
  ChildRun& operator=(const ChildRun&) = delete;

  // Asks first, so that the run can finish its line and remove its drafts.
  ~ChildRun() {
    if (process_ > 0) ::kill(process_, SIGTERM);
    for (int looks = 0; process_ > 0 && !has_just_ended(); ++looks) {
      if (looks == looks_before_killing) ::kill(process_, SIGKILL);
      ::nanosleep(&time_between_looks, nullptr);
    }
  }

  bool has_just_ended() {
    if (process_ == 0 || ::waitpid(process_, nullptr, WNOHANG) == 0) return false;
    process_ = 0;
    return true;
  }

 private:
  pid_t watcher_ = ::getpid();
  pid_t process_;  // 0 once it has ended
};

}  // namespace

Exit watch_files(Options& options, const std::function<void()>& run_once) {
  check_watchable(options);
  options.own_output = stamp_shared_with_runs();
  mask_stop_signals(SIG_BLOCK);
  const std::string name = harmless(options.operands.front());
  const bool own_screen = is_capable_terminal(STDOUT_FILENO) && is_capable_terminal(STDERR_FILENO);
  for (;;) {
    FileStamps files = files_of_run(options);
    if (own_screen) std::fputs(clear_screen, stderr);
    for (ChildRun run(run_once); stamped_again(files) == files;) {
      if (stopped_before_next_look()) return Exit::gave_up;
      if (reader_has_left()) throw std::system_error(EPIPE, std::generic_category(), "cannot write standard output");
      if (run.has_just_ended()) std::fprintf(stderr, "satoku: watching %s; Ctrl-C ends\n", name.c_str());
    }
    // A save takes several steps, so wait until the files are still.
    do {
      files = stamped_again(files);
      if (stopped_before_next_look()) return Exit::gave_up;
    } while (stamped_again(files) != files);
  }
}

}  // namespace satoku
