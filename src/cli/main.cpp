// The satoku program: runs one command, and turns every way in which it can end into a message and an exit code.
#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <system_error>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/input.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "render/json.hpp"
#include "render/terminal.hpp"
#include "solver/solver.hpp"

namespace satoku {
namespace {

Palette stdout_palette() {
  const char* no_colour = std::getenv("NO_COLOR");
  return {.colour = is_capable_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0')};
}

Exit dispatch(const Command* command, Context& context) {
  const Options& options = context.options;
  if (options.version) {
    context.out << program_version() << " (" << solver_version() << ")\n";
    return Exit::yes;
  }
  if (options.help || command == nullptr) {
    context.out << (command == nullptr ? overall_help() : command_help(*command));
    return Exit::yes;
  }
  if (const auto* plain = std::get_if<PlainCommand>(&command->run)) return (*plain)(context);
  try {
    return std::get<PuzzleCommand>(command->run)(load_puzzle(options.operands.front(), context.job.stop()), context);
  } catch (const Interrupted&) {
    // Queries answer for themselves after a stop, so this one came during input or output.
    if (options.json && context.out.good()) context.out << JsonText::object().set("verdict", "unknown").text() << '\n';
    return Exit::gave_up;
  }
}

Exit run(const Invocation& invocation, Job& job, const std::stop_source& stop) {
  const Options& options = invocation.options;
  Monitor monitor(job, stop, options.timeout);
  const auto end_progress = [&] { monitor.end_progress(); };
  OutputStream out(STDOUT_FILENO, "standard output", job.stop(), end_progress);
  OutputStream err(STDERR_FILENO, "standard error", job.stop(), end_progress);

  Context context{options, out, err, stdout_palette(), job};
  const Exit exit = dispatch(invocation.command, context);
  if (out.good()) out.flush();
  if (exit == Exit::gave_up && stop.stop_requested()) err << "satoku: " << monitor.stop_reason() << '\n';
  if (options.stats && !options.json) err << statistics_text(job.statistics());
  err.flush();
  return exit;
}

Exit complain(Exit exit, std::string_view message, const char* advice = "") {
  std::fprintf(stderr, "satoku: %s%s\n", harmless(message).c_str(), advice);
  return exit;
}

Exit run_guarded(const std::vector<std::string>& words, Job& job, const std::stop_source& stop) {
  try {
    return run(parse_arguments(words), job, stop);
  } catch (const InputError& error) {
    return complain(Exit::bad_input, error.what());
  } catch (const TooLarge& error) {
    return complain(Exit::bad_input, error.what(), "; use smaller ranges or fewer cells in the largest clues");
  } catch (const Interrupted&) {
    return complain(Exit::gave_up, "interrupted");
  } catch (const std::bad_alloc&) {
    std::fputs("satoku: out of memory\n", stderr);
    return Exit::fault;
  } catch (const std::system_error& error) {
    return complain(Exit::fault, error.what());
  } catch (const std::exception& error) {
    return complain(Exit::fault, error.what(), "; this is a fault in satoku, so please report it with the puzzle");
  } catch (...) {
    return complain(Exit::fault, "the SAT solver failed");
  }
}

}  // namespace
}  // namespace satoku

int main(int argc, char** argv) {
  // A closed pipe or a file size limit should fail the write, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  const std::stop_source stop;
  satoku::Job job(stop.get_token());
  const satoku::Exit exit = satoku::run_guarded({argv + 1, argv + argc}, job, stop);
  // Unlike a return, this neither frees the job's solver nor waits for a search that was left behind.
  std::quick_exit(static_cast<int>(exit));
}
