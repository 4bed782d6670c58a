// The two ways to run a command many times.
#pragma once

#include <functional>

#include "cli/command.hpp"

namespace satoku {

// --batch: one puzzle a line in, one result a line out.
// Runs the command on each line of the first operand, and gives the highest exit code. The context's job carries only
// the stop for the whole batch.
Exit run_batch(const Command& command, Context& context);

// --watch: runs a command again whenever its files are saved.
// Calls `run_once`, which must exit, in a process of its own for each version of the files, until Ctrl-C. Requires that
// no other thread is running. Throws InputError if there is no file to watch.
// It sets `options.own_output` for the runs.
Exit watch_files(Options& options, const std::function<void()>& run_once);

}  // namespace satoku
