// The satoku program: runs one command, and turns every way in which it can end into a message and an exit code.
#include <fcntl.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/failure.hpp"
#include "cli/input.hpp"
#include "cli/monitor.hpp"
#include "cli/output.hpp"
#include "cli/repeat.hpp"
#include "cli/report.hpp"
#include "report/results.hpp"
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
  for (const std::string& path : argument_paths(options)) refuse_to_replace(path, options);
  try {
    if (const auto* plain = std::get_if<PlainCommand>(&command->run)) return (*plain)(context);
    if (options.batch) return run_batch(*command, context);
    const Input input = load_source(options.operands.front(), options, context.job.stop());
    ReadOptions reading = load_read_options(options, context.job.stop());
    reading.keeps_blanks = command->takes_blanks;
    return run_on_puzzle(*command, puzzle_of(input, reading, context), context);
  } catch (const Interrupted&) {
    return report_early_stop(context);  // queries answer for themselves after a stop
  }
}

Exit run(const Invocation& invocation, Job& job, const std::stop_source& stop) {
  const Options& options = invocation.options;
  Monitor monitor(job, stop, options.batch ? std::nullopt : options.timeout);  // a batch times each puzzle
  const auto end_progress = [&] { monitor.end_progress(); };
  OutputStream out(STDOUT_FILENO, "standard output", job.stop(), end_progress);
  OutputStream err(STDERR_FILENO, "standard error", job.stop(), end_progress);

  Context context{options, out, err, stdout_palette(), job};
  const Exit exit = dispatch(invocation.command, context);
  if (out.good()) out.flush();
  if (exit == Exit::gave_up && stop.stop_requested()) err << "satoku: " << monitor.stop_reason() << '\n';
  if (options.stats && !options.json && !options.batch) err << statistics_text(job.statistics());
  err.flush();
  return exit;
}

Exit guarded(const std::function<Exit()>& action) {
  try {
    return action();
  } catch (...) {
    const Failure failure = current_failure();
    std::fprintf(stderr, "satoku: %s\n%s", failure.message.c_str(), failure.context.c_str());
    return failure.exit;
  }
}

// Unlike a return, the exit spends no time on freeing the job's solver.
[[noreturn]] void run_and_exit(const Invocation& invocation) {
  const std::stop_source stop;
  Workspace workspace;
  Job job(stop.get_token(), invocation.options.solver, &workspace);
  std::quick_exit(static_cast<int>(guarded([&] { return run(invocation, job, stop); })));
}

Exit start(const std::vector<std::string>& words) {
  Invocation invocation = parse_arguments(words);
  Options& options = invocation.options;
  if (!options.watch || options.help || options.version) run_and_exit(invocation);
  return watch_files(options, [&] { run_and_exit(invocation); });
}

}  // namespace
}  // namespace satoku

int main(int argc, char** argv) {
  // A closed pipe or a file size limit should fail the write, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // if our parent ignored it, a solver's exit code would be lost
  // The next file opened would take a closed stream's number, and get its messages. O_PATH fails as a closed one does.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_PATH);
  }
  satoku::exit_when_out_of_memory();
  return static_cast<int>(satoku::guarded([&] { return satoku::start({argv + 1, argv + argc}); }));
}
