// satoku serve.
#include "serve/serve.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/output.hpp"

namespace satoku {
namespace {

// The browser outlives us, so it gets a session of its own and none of our files.
bool open_browser(std::string address) {
  std::string program = "xdg-open";
  const std::array<char*, 3> words{program.data(), address.data(), nullptr};
  posix_spawn_file_actions_t files;
  posix_spawnattr_t attributes;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  const bool started = ::posix_spawnp(nullptr, program.c_str(), &files, &attributes, words.data(), environ) == 0;
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  return started;
}

}  // namespace

Exit serve_command(Context& context) {
  const Options& options = context.options;
  const auto path = options.operands.empty() ? std::nullopt : std::optional(options.operands.front());
  if (path && (*path == "-" || path->empty() ||
               !std::filesystem::is_directory(std::filesystem::absolute(*path).parent_path()))) {
    throw InputError({.file = *path}, "this is no place for a file",
                     "name a .sudoku file, new or old; a link can be pasted into the page");
  }
  const auto replace = [&](const std::string& target, const std::string& bytes) {
    OutputFile file(target, context.job.stop());
    file.stream() << bytes;
    file.commit();
  };
  const auto announce = [&](const std::string& address) {
    context.out << address << '\n' << std::flush;
    const bool is_open = !options.no_browser && open_browser(address);
    context.err << (is_open ? "satoku: " : "satoku: open that address in a browser; ") << "Ctrl-C stops the server\n"
                << std::flush;
  };
  serve::run({path, replace}, options.port, announce, context.job.stop());
  return Exit::yes;
}

}  // namespace satoku
