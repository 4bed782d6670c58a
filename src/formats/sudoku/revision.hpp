// Changes to a Document. Each names its place in the Document as it is, so their order does not matter, and all that
// they do not name stays byte for byte.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "formats/sudoku/document.hpp"

namespace satoku {

// No two changes may overlap. A new text may have several lines, which will end as those of the file do.
class Revision {
 public:
  explicit Revision(const Document& document) : document_(&document) {}

  void overwrite(const Place& place, const std::string& text);
  void insert_after(int line, const std::string& text);  // on lines of its own; after line 0 is at the top
  void append(const std::string& text) { insert_after(line_count(), text); }

  // Of whole statements, whose comments stay. A line of tabs may be a row of a table.
  void remove(int first_line, int last_line, bool with_tabs = false);
  void remove(const Place& content);  // all that its line has, but for any comment

  bool removes(int line) const { return removed_.contains(line); }
  int line_count() const { return static_cast<int>(document_->line_starts_.size()) - 1; }
  std::string text() const;  // in UTF-8

 private:
  struct Splice {
    std::size_t begin;
    std::size_t end;
    std::string text;
  };

  std::size_t offset(int line, int column = 1) const;
  std::vector<Splice> outdents() const;

  const Document* document_;
  std::vector<Splice> splices_;
  std::set<int> removed_;
  bool has_ended_last_line_ = false;
};

}  // namespace satoku
