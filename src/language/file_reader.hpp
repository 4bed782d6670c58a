// How `include "FILE"` reaches a file. The caller hands it in, so a text reads nothing that its caller did not allow.
#pragma once

#include <functional>
#include <string>

namespace satoku {

struct FileReader {
  // A file's bytes. Throws InputError, without a place. Left empty, it refuses every file.
  std::function<std::string(const std::string& path)> read;
  // The same text for all paths to one file. Left empty, paths are compared without their . and .. steps.
  std::function<std::string(const std::string& path)> identify;
};

// Any regular file that the process may read.
FileReader disk_reader();

}  // namespace satoku
