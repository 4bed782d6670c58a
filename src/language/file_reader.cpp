#include "language/file_reader.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "language/sizes.hpp"
#include "puzzle/error.hpp"

namespace satoku {
namespace {

std::string canonical_path(const std::string& path) {
  std::error_code failure;
  const auto canonical = std::filesystem::canonical(path, failure);
  return failure ? path : canonical.string();
}

// Only a regular file: a pipe or a device might never end.
std::string regular_file_bytes(const std::string& path) {
  std::error_code failure;
  if (!std::filesystem::is_regular_file(path, failure)) {
    throw InputError(failure ? failure.message() : "it is not a file",
                     "a path starts from the including file's folder");
  }
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError("it cannot be read", "check its permissions");
  if (std::filesystem::file_size(path, failure) > max_included_megabytes << 20U) {
    throw InputError(fmt::format("it is over {} MB", max_included_megabytes), "check that this is the right file");
  }
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

FileReader disk_reader() { return {regular_file_bytes, canonical_path}; }

}  // namespace satoku
