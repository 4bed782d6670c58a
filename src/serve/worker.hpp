// Answers one request in a process of its own. A puzzle that takes too much memory then ends only that process, a
// cancelled run ends at once, and nothing is left behind in the server.
#pragma once

#include <string>

#include "language/file_reader.hpp"
#include "report/json.hpp"

namespace satoku::serve {

inline constexpr int max_run_seconds = 600;
inline constexpr int max_run_gigabytes = 2;

// Forks, and returns the process, or -1. It writes an event on each line of the socket, with `progress` among them.
// SIGTERM asks it to stop and report what it has, as the end of the request's `seconds` does.
int start_worker(int socket, const Json& request, const std::string& name, const FileReader& files);

// Why a worker gave no answer, from a wait status other than 0.
std::string worker_failure(int status);

}  // namespace satoku::serve
