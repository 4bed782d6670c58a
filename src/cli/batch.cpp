// Read a line, answer it, print the answer. Answering has its own job, clock and buffers and changes nothing shared, so
// several lines can be answered at once.
#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "cli/failure.hpp"
#include "cli/input.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/repeat.hpp"
#include "cli/report.hpp"
#include "encodings/limits.hpp"
#include "formats/read.hpp"
#include "report/results.hpp"
#include "solver/ticker.hpp"

namespace satoku {
namespace {

struct BatchAnswer {
  Exit exit;
  std::string result;    // one line, with its end
  std::string messages;  // for standard error
};

BatchAnswer run_on_line(const Command& command, const InputLine& line, const ReadOptions& reading,
                        const Context& batch) {
  const Options& options = batch.options;
  std::stop_source stop;
  const std::stop_callback relay(batch.job.stop(), [&] { stop.request_stop(); });
  const Ticker timer = options.timeout ? stop_after(*options.timeout, stop) : nullptr;
  Job job(stop.get_token(), batch.job.solver());
  std::ostringstream out;
  std::ostringstream err;
  for (std::ostream* stream : {&out, &err}) stream->exceptions(std::ios::badbit);  // or no memory would cut it short
  Context context{options, out, err, batch.palette, job, line.number};
  try {
    if (line.too_long) throw InputError("this line is too long", "check that this is the right file");
    const Exit exit = run_on_puzzle(command, puzzle_of({line.file, line.bytes}, reading, context), context);
    if (options.stats && !options.json) err << statistics_text(job.statistics());
    return {exit, out.str(), err.str()};
  } catch (const Interrupted&) {
    const Exit exit = report_early_stop(context);
    return {exit, out.str(), err.str()};
  } catch (const InputError& error) {
    if (!error.place().file.empty() && error.place().file != line.file) throw;
    // The reader took the line for a whole file.
    throw InputError({line.file, line.number, error.place().column}, error.cause(), error.remedy());
  }
}

BatchAnswer answer_line(const Command& command, const InputLine& line, const ReadOptions& reading,
                        const Context& batch) {
  try {
    return run_on_line(command, line, reading, batch);
  } catch (...) {
    const auto [exit, message, context] = current_failure();
    if (!batch.options.json) return {exit, fmt::format("error: {}\n", message)};
    return {exit, json_text({{"verdict", "error"}, {"error", message}, {"line", line.number}}) + '\n'};
  }
}

bool holds_puzzle(const InputLine& line) {
  const std::size_t first = line.bytes.find_first_not_of(" \t");
  return line.too_long || (first != std::string::npos && line.bytes[first] != '#');
}

}  // namespace

Exit run_batch(const Command& command, Context& context) {
  if (context.options.proof) throw InputError("--proof cannot be used with --batch", "certify one puzzle at a time");
  std::stop_source stop;  // also for a failed write
  const std::stop_callback relay(context.job.stop(), [&] { stop.request_stop(); });
  SolverChoice solver = context.options.solver;
  const unsigned threads = std::exchange(solver.threads, 1);
  Job job(stop.get_token(), solver);
  const Context batch{context.options, context.out, context.err, context.palette, job};

  Exit worst = Exit::yes;
  const auto print = [&](int number, const BatchAnswer& answer) {
    worst = std::max(worst, answer.exit);
    context.err << answer.messages << std::flush;
    if (!context.options.json) context.out << number << ": ";
    context.out << answer.result << std::flush;
  };
  bool any_puzzle = false;
  try {
    ReadOptions reading = load_read_options(context.options, job.stop());
    reading.keeps_blanks = command.takes_blanks;
    OrderedPool pool(threads, stop);
    try {
      for_each_line(context.options.operands.front(), job.stop(), [&](const InputLine& line) {
        if (!holds_puzzle(line)) return;
        any_puzzle = true;
        pool.submit([&, line]() -> OrderedPool::Delivery {
          return [&print, number = line.number, answer = answer_line(command, line, reading, batch)] {
            print(number, answer);
          };
        });
        throw_if_stopped(job.stop());
      });
    } catch (const Interrupted&) {
      pool.finish();  // it may know the cause
      throw;
    }
    pool.finish();
    throw_if_stopped(job.stop());
  } catch (const Interrupted&) {
    return std::max(worst, Exit::gave_up);
  }
  if (!any_puzzle) throw InputError("the batch holds no puzzle", "give one puzzle a line");
  return worst;
}

}  // namespace satoku
