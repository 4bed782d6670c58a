// The page's drafts, on disk. A browser keeps its own copies by port, and may have no room for them.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "serve/served_file.hpp"

namespace satoku::serve {

// A file for each draft, in a folder that only the user may enter. Several servers can share it, since only one tab
// ever writes a draft. What a draft holds is the page's business.
class DraftStore {
 public:
  explicit DraftStore(FileReplacer replace) : replace_(std::move(replace)) {}

  std::vector<std::string> all() const;  // one that cannot be read is empty
  // Both throw.
  void keep(const std::string& id, const std::string& record) const;
  void discard(const std::string& id, const std::string& record) const;  // unless its tab has changed it since

 private:
  FileReplacer replace_;
};

}  // namespace satoku::serve
