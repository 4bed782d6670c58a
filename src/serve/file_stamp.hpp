// What changes when a file is saved, whether in place or by a rename.
#pragma once

#include <sys/stat.h>

#include <ctime>
#include <string>

namespace satoku {

struct FileStamp {  // zeros for a missing file
  ino_t inode = 0;
  off_t size = 0;
  time_t seconds = 0;
  long nanoseconds = 0;

  bool exists() const { return *this != FileStamp(); }
  bool operator==(const FileStamp&) const = default;
};

inline FileStamp stamp_of(const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return {status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

}  // namespace satoku
