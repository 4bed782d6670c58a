// A puzzle as several, which share out its solutions.
#pragma once

#include <string>
#include <vector>

#include "app/file_writer.hpp"
#include "puzzle/puzzle.hpp"
#include "queries/job.hpp"

namespace satoku::app {

// Returns the names of the files. Throws Interrupted.
std::vector<std::string> split(const Puzzle& puzzle, int parts, const FileWriter& write, Job& job);

}  // namespace satoku::app
