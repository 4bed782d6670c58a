// The statements of the rule language in a puzzle and in everything that it includes.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "language/file_reader.hpp"
#include "language/statement.hpp"

namespace satoku {

class Sources {
 public:
  struct Entry {
    Statement statement;
    std::optional<Place> included_at;  // in the puzzle's own file
    bool from_library = false;
    std::string library;  // its name
  };

  // The lines must outlive this. Throws InputError.
  explicit Sources(std::span<const Line> lines, FileReader files);
  Sources(const Sources&) = delete;  // the entries point at its lines
  Sources& operator=(const Sources&) = delete;

  void add(std::span<const Line> lines) { gather(lines, std::nullopt, ""); }  // a further file

  // Each in the order of reading, with an included file in the place of its first `include`.
  const std::vector<Entry>& declarations() const { return declarations_; }
  const std::vector<Entry>& definitions() const { return definitions_; }
  const std::vector<Entry>& included_requirements() const { return requirements_; }
  const std::vector<Entry>& draw_statements() const { return draw_statements_; }
  const std::vector<std::string>& libraries() const { return libraries_; }

  bool is_part_of_another(const std::string& library) const { return inner_libraries_.contains(library); }

 private:
  void gather(std::span<const Line> lines, const std::optional<Place>& included_at, const std::string& library);
  void include(const Entry& entry);
  bool is_new(const std::string& identity, const Place& place);

  FileReader reader_;
  std::deque<Lines> files_;
  std::vector<std::string> seen_;
  std::vector<std::string> open_;
  std::vector<Entry> declarations_;
  std::vector<Entry> definitions_;
  std::vector<Entry> requirements_;
  std::vector<Entry> draw_statements_;
  std::vector<std::string> libraries_;
  std::set<std::string> inner_libraries_;
};

}  // namespace satoku
