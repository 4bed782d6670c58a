#include "cli/precautions.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

#include "cli/command.hpp"

namespace satoku {
namespace {

// For where no exception can be thrown. The sweepers then remove what is left.
[[noreturn]] void exit_out_of_memory() {
  constexpr std::string_view message = "satoku: out of memory\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
  ::_exit(static_cast<int>(Exit::fault));
}

// Some destructors allocate, such as that of a JSON value.
void catch_failed_allocations_in_destructors() {
  static const std::terminate_handler usual = std::set_terminate([] {
    try {
      if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
      exit_out_of_memory();
    } catch (...) {
      usual();
    }
    usual();
  });
}

// Under a limit on address space, the main thread's stack may be unable to grow. Any other crash stays a crash.
void catch_failed_stack_growth() {
  static const auto stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  static std::array<char, 1U << 16U> spare_stack;
  const stack_t spare{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  ::sigaltstack(&spare, nullptr);

  struct sigaction action {};
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  action.sa_sigaction = [](int number, siginfo_t* fault, void* /*context*/) {
    constexpr std::uintptr_t usual_stack_size = 8U << 20U;
    if (stack_top - reinterpret_cast<std::uintptr_t>(fault->si_addr) < usual_stack_size) exit_out_of_memory();
    std::raise(number);
  };
  ::sigaction(SIGSEGV, &action, nullptr);
}

// glibc reserves 64 MB of addresses for each thread's arena. Where that fails it tries again at every allocation, and
// the thread crawls.
void fit_arenas_into([[maybe_unused]] rlim_t address_space) {
#ifdef M_ARENA_MAX
  constexpr rlim_t space_per_arena = 512U << 20U;
  ::mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<rlim_t>(address_space / space_per_arena, 1, 1024)));
#endif
}

// Or the next file opened would take the number, and get the messages. O_PATH fails as a closed one does.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_PATH);
  }
}

}  // namespace

void take_precautions() {
  // A closed pipe or a file size limit should fail the write, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, a solver's exit code would be lost
  occupy_closed_streams();
  catch_failed_allocations_in_destructors();
  rlimit space{};
  if (::getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY) return;
  catch_failed_stack_growth();
  fit_arenas_into(space.rlim_cur);
}

}  // namespace satoku
