// satoku serve.
#include "serve/serve.hpp"

#include <filesystem>
#include <optional>
#include <ostream>

#include "cli/browser.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output.hpp"

namespace satoku {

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
  std::optional<BrowserVisit> visit;
  const auto announce = [&](const std::string& address) {
    context.out << address << '\n' << std::flush;
    const bool is_open = !options.no_browser && visit.emplace(address).has_started();
    context.err << "satoku: open that address in a browser" << (is_open ? ", if none shows it" : "")
                << "; Ctrl-C stops the server\n"
                << std::flush;
  };
  serve::run({path, replace}, serve::DraftStore(replace), options.port, announce, context.job.stop());
  return Exit::yes;
}

}  // namespace satoku
