#include "serve/served_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <map>
#include <utility>

#include "formats/sudoku/sources.hpp"
#include "language/charset.hpp"
#include "language/sizes.hpp"

namespace satoku::serve {
namespace {

constexpr std::string_view utf8_mark = "\uFEFF";

// The editor knows only LF. So a line ends as it did in the file, or else as the first did, and any mark comes back.
std::string in_the_manner_of(std::string_view file, std::string_view text) {
  std::string bytes(file.starts_with(utf8_mark) ? utf8_mark : "");
  std::multimap<std::string_view, std::string_view> endings;
  std::string_view usual;
  for (std::size_t start = bytes.size(), end = 0;
       (end = file.find_first_of("\r\n", start)) != std::string_view::npos;) {
    const std::string_view ending = file.substr(end, file.substr(end).starts_with("\r\n") ? 2 : 1);
    endings.emplace(file.substr(start, end - start), ending);
    if (usual.empty()) usual = ending;
    start = end + ending.size();
  }
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    const std::string_view line = text.substr(0, end);
    const auto old = endings.lower_bound(line);
    bytes.append(line).append(old != endings.end() && old->first == line ? endings.extract(old).mapped()
                              : usual.empty()                            ? "\n"
                                                                         : usual);
  }
  return bytes.append(text);
}

std::string digest_of(const std::string& text) { return fmt::format("{:x}", std::hash<std::string>()(text)); }

// A `..` after a link to a folder cannot be struck out.
std::string full_path(const std::string& path) {
  const std::filesystem::path full = std::filesystem::absolute(path);
  std::error_code unknown;
  const bool is_same = std::filesystem::equivalent(full.parent_path(), full.lexically_normal().parent_path(), unknown);
  return is_same ? full.lexically_normal() : full;
}

}  // namespace

ServedFile::ServedFile(std::optional<std::string> path, FileReplacer replace)
    : path_(std::move(path)), replace_(std::move(replace)) {
  refresh();
}

FileReader ServedFile::includes() const {
  const FileReader disk = disk_reader();
  const auto read = [disk, allowed = allowed_, has_file = path_.has_value()](const std::string& path) {
    if (allowed.contains(disk.identify(path))) return disk.read(path);
    throw InputError("the page reads only the files that the served file included on disk",
                     has_file ? "save, and start `satoku serve` again" : "copy its lines into the puzzle");
  };
  return {read, disk.identify};
}

std::set<std::string> ServedFile::included_by(const std::string& text, const FileReader& files) const {
  std::set<std::string> identities;
  for (const std::string& path : included_paths(text, name(), files)) identities.insert(files.identify(path));
  return identities;
}

void ServedFile::refresh() try {
  if (!path_) return;
  if (const FileStamp stamp = stamp_of(*path_); stamp != stamp_) {
    bytes_ = stamp.exists() ? to_utf8(characters_of(disk_reader().read(*path_), *path_)) : "";
    text_ = boost::replace_all_copy(boost::replace_all_copy(bytes_, "\r\n", "\n"), "\r", "\n");
    if (text_.starts_with(utf8_mark)) text_.erase(0, utf8_mark.size());
    version_ = stamp.exists() ? digest_of(text_) : "";
    stamp_ = stamp;
  }
  if (is_trusted_) allowed_.merge(included_by(text_, disk_reader()));
} catch (const InputError& error) {
  throw InputError({.file = *path_}, error.cause(), "name a .sudoku file, or a new one");
}

Json ServedFile::status(const std::string& known) {
  std::string problem;
  try {
    refresh();
  } catch (const InputError& error) {
    problem = error.message();
  }
  std::string included;
  for (const std::string& path : allowed_) {
    const auto [inode, size, seconds, nanoseconds] = stamp_of(path);
    included += fmt::format("{}-{}-{}.{} ", inode, size, seconds, nanoseconds);
  }
  Json event{{"event", "disk"}, {"path", ""}, {"version", version_}, {"includes", digest_of(included)}};
  event["problem"] = problem;
  if (path_) event["path"] = full_path(*path_);
  if (version_ != known) event["text"] = text_;
  return event;
}

Json ServedFile::save(const std::string& text, const std::string& base) {
  if (!path_) throw InputError("no file is served", "download the puzzle, or start `satoku serve FILE`");
  refresh();
  if (!version_.empty() && version_ != base)
    throw InputError("the file has changed on disk", "choose which text to keep");
  const std::string bytes = in_the_manner_of(bytes_, text);
  if (bytes.size() > max_included_megabytes << 20U) {
    throw InputError(fmt::format("the text is over {} MB, so it was not saved", max_included_megabytes),
                     "shorten it, or download it with Export");
  }
  const Document is_readable(bytes, name());
  // Or else the page could read any file, by saving a text that includes it.
  is_trusted_ = is_trusted_ && std::ranges::includes(allowed_, included_by(bytes, includes()));
  replace_(*path_, bytes);
  stamp_.reset();  // a coarse clock may give the new file the old stamp
  return status(base);
}

}  // namespace satoku::serve
