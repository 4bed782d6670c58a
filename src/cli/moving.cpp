#include "cli/moving.hpp"

#include <filesystem>

#include "formats/sudoku/sources.hpp"

namespace satoku {
namespace {

// Behind a symbolic link, `..` does not lead back.
std::filesystem::path real_folder(const std::filesystem::path& folder) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".")) / "";
}

}  // namespace

std::string moved_to_output(const std::string& text, const std::string& source, const Options& options) {
  using std::filesystem::path;
  if (!options.writes_file() || std::filesystem::is_other(*options.output)) return text;  // a pipe has no folder
  const path from = path(source).parent_path();
  const path to = options.count ? path(*options.output) : path(*options.output).parent_path();
  return with_includes_moved(Document::of_puzzle(text, source), [&](const std::string& written) {
    if (path(written).is_absolute() || real_folder(from) == real_folder(to)) return written;
    const path file = from / written;
    return (real_folder(file.parent_path()) / file.filename()).lexically_relative(real_folder(to)).string();
  });
}

}  // namespace satoku
