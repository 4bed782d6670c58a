#include "cli/input_paths.hpp"

#include <filesystem>
#include <system_error>

namespace satoku {

std::vector<std::string> argument_paths(const Options& options) {
  std::vector<std::string> paths;
  for (const auto* arguments : {&options.operands, &options.exclude, &options.with}) {
    paths.insert(paths.end(), arguments->begin(), arguments->end());
  }
  if (options.grid) paths.push_back(*options.grid);
  return paths;
}

void refuse_to_replace(const std::string& path, const Options& options) {
  if (options.writes_file() && same_file(path == "-" ? "/dev/stdin" : path, *options.output)) {
    throw InputError({.file = *options.output}, "the output would replace an input", "give -o another name");
  }
  if (options.proof && same_file(std::filesystem::path(path).parent_path(), *options.proof)) {
    throw InputError({.file = *options.proof}, "the certificate would replace an input", "name a new folder");
  }
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code not_comparable;
  return std::filesystem::equivalent(a, b, not_comparable);
}

}  // namespace satoku
