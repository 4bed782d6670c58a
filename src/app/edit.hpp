// Changes the clues in a setter's text as the setter would: the comments and the layout stay.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"

namespace satoku::app {

// Each change is read back before it counts. A call that throws InputError leaves the text as it was.
class Manuscript {
 public:
  Manuscript(ReadOptions::File source, FileReader files);  // throws InputError, also for another tool's format

  const std::string& text() const { return source_.bytes; }
  const Puzzle& puzzle() const { return puzzle_; }

  // A clue is one line, and an index is in puzzle().clues. These two return the line that the clue is on.
  int add(const std::string& clue);  // after the last of its rule, or else at the end
  int replace(std::size_t index, const std::string& clue);
  void erase(const std::vector<std::size_t>& indexes);

  // In the typed grid if there is one. Without a digit, it only takes the givens away.
  void give(const Cells& cells, std::optional<int> digit);

 private:
  const Clue& own_clue(std::size_t index) const;
  void adopt(const std::string& text);
  bool give_in_grid(const Cells& cells, int digit);

  ReadOptions::File source_;
  FileReader files_;
  Puzzle puzzle_;
};

}  // namespace satoku::app
