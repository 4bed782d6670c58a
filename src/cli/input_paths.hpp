// The files that a run reads, so that it can watch them and never writes over one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace satoku {

// Every argument that may name a file to read.
std::vector<std::string> argument_paths(const Options& options);

// Visits each file that this text includes, directly or not, before it is read. A fault in a text ends the visits.
void for_each_included_path(const std::string& bytes, const std::string& name,
                            const std::function<void(const std::string&)>& visit);

// Throws InputError if -o or --proof would replace this file.
void refuse_to_replace(const std::string& path, const Options& options);

// Both paths lead to one file that exists.
bool same_file(const std::string& a, const std::string& b);

}  // namespace satoku
