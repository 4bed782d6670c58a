// The one file that the page may read and write, and the files that its text may include.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "language/file_reader.hpp"
#include "report/json.hpp"
#include "serve/file_stamp.hpp"

namespace satoku::serve {

// Replaces a file whole, or not at all. Throws.
using FileReplacer = std::function<void(const std::string& path, const std::string& bytes)>;

class ServedFile {
 public:
  // A file that does not exist yet is made by the first save. Throws InputError for one that is no text.
  ServedFile(std::optional<std::string> path, FileReplacer replace);

  std::string name() const { return path_.value_or("puzzle"); }
  FileReader includes() const;

  // A `disk` event, which has the text unless its version is `known`. While the file cannot be read, it has that
  // `problem` and the last text that could.
  Json status(const std::string& known);
  // Only over the version `base`, and only a text that can be read back. Throws InputError.
  Json save(const std::string& text, const std::string& base);

 private:
  void refresh();
  std::set<std::string> included_by(const std::string& text, const FileReader& files) const;

  std::optional<std::string> path_;
  FileReplacer replace_;
  std::optional<FileStamp> stamp_;  // of the file on disk when it was last read
  std::string version_;             // of its text; empty while there is no file
  std::string text_;
  std::string bytes_;              // the same in UTF-8, with its own line ends
  std::set<std::string> allowed_;  // canonical paths
  bool is_trusted_ = true;         // no include of the file was put there by the page
};

}  // namespace satoku::serve
