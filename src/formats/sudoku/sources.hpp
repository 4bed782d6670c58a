// The statements of the rule language in a puzzle and in everything that it includes.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/sudoku/document.hpp"
#include "formats/sudoku/faults.hpp"
#include "language/file_reader.hpp"
#include "puzzle/puzzle.hpp"

namespace satoku {

class Sources {
 public:
  struct Entry {
    Statement statement;
    Origin origin = Origin::puzzle;
    Place included_at;    // in the puzzle's own file
    std::string library;  // that it stands in, if any
  };

  Sources(FileReader files, Faults& faults) : reader_(std::move(files)), faults_(faults) {}

  void add(const Document& document) { gather(document, Origin::puzzle, {}, ""); }  // which must outlive this

  // In the order of reading, with an included file in the place of its first `include`.
  const std::vector<Entry>& all(Document::Kind kind) { return entries_[kind]; }
  const std::vector<std::string>& libraries() const { return libraries_; }
  bool is_part_of_another(const std::string& library) const { return inner_libraries_.contains(library); }

 private:
  void gather(const Document& document, Origin origin, const Place& included_at, const std::string& library);
  void include(const Entry& entry);
  bool is_new(const std::string& identity, const Place& place);

  FileReader reader_;
  Faults& faults_;
  std::deque<Document> files_;
  std::vector<std::string> seen_;
  std::vector<std::string> open_;
  std::map<Document::Kind, std::vector<Entry>> entries_;
  std::vector<std::string> libraries_;
  std::set<std::string> inner_libraries_;
};

// Every file that reading this text would ask for, whatever errors it has.
std::set<std::string> included_paths(std::string_view bytes, const std::string& name, const FileReader& files);
bool includes_files(std::string_view bytes);  // and not just libraries

// The text with the path that `moved` gives for that of each `include "FILE"`. Throws InputError.
std::string with_includes_moved(const Document& document, const std::function<std::string(const std::string&)>& moved);

}  // namespace satoku
