// --watch: runs a command again whenever its files are saved.
#pragma once

#include <functional>

#include "cli/command.hpp"

namespace satoku {

// Calls `run_once`, which must exit, in a process of its own for each version of the files, until Ctrl-C. Requires that
// no other thread is running. Throws InputError if there is no file to watch.
// It sets `options.own_output` for the runs.
Exit watch_files(Options& options, const std::function<void()>& run_once);

}  // namespace satoku
