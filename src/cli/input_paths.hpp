// The files that a run reads, so that it can watch them and never writes over one.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace satoku {

// Every argument that may name a file to read.
std::vector<std::string> argument_paths(const Options& options);

// Throws InputError if -o or --proof would replace this file.
void refuse_to_replace(const std::string& path, const Options& options);

// Both paths lead to one file that exists.
bool same_file(const std::string& a, const std::string& b);

}  // namespace satoku
