// A .sudoku file as a list of statements that loses nothing: the texts of its nodes, in order, are the file.
//
// It knows structure only. Any text has a Document, so a file can be changed while one of its lines has an error.
// Names and meaning belong to the Puzzle, whose places point back here.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "language/statement.hpp"
#include "puzzle/open_parts.hpp"

namespace satoku {

class Document {
 public:
  using Kind = StatementKind;

  struct Node {
    Kind kind;
    std::string word;  // a header's key, or else the first word
    Statement statement;
    std::span<const Line> lines;

    // In the text. It takes in any wrapping that follows, and the first node any that comes before.
    std::size_t begin = 0;
    std::size_t end = 0;

    int first_line() const { return lines.front().number(); }
    int last_line() const { return lines.back().number(); }
  };

  // These throw InputError only for bytes that are no text, or too many.
  Document(std::string_view bytes, std::string name);
  // The puzzle itself may stand among titles and the like: see grid/wrapping.hpp.
  static Document of_puzzle(std::string_view bytes, std::string name, std::span<const Document> additions = {});

  Document(Document&&) = default;  // and no copies, since the nodes point at its lines
  Document& operator=(Document&&) = default;

  const std::string& name() const { return name_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  const Node& node_at(int line) const;  // requires a line that is no wrapping
  std::span<const Line> lines_from(const Node& node) const {
    return {node.lines.data(), lines_.data() + lines_.size()};
  }
  bool is_blank() const;
  std::optional<int> endless_block() const { return endless_block_; }  // the line of one that has no `end`

  // What was skipped as wrapping, or why that could not be told from the puzzle.
  const std::vector<Warning>& warnings() const { return warnings_; }
  const std::optional<InputError>& wrapping_error() const { return wrapping_error_; }

  std::string text() const;      // in UTF-8
  std::string comments() const;  // each on a line of its own

 private:
  friend class Revision;

  Document(std::string_view bytes, std::string name, std::optional<bool> unwrap_with_names);
  void find_nodes();

  std::string name_;
  std::u32string text_;
  std::vector<std::size_t> line_starts_;  // and the end of the text
  Lines lines_;                           // without the wrapping
  std::vector<Node> nodes_;
  std::optional<int> endless_block_;
  std::vector<Warning> warnings_;
  std::optional<InputError> wrapping_error_;
};

}  // namespace satoku
