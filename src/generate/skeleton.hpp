// A .sudoku file with `?` for some values. They are filled in the text, so the reader alone decides what a value means.
#pragma once

#include <cstddef>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "generate/slot.hpp"

namespace satoku {

class Skeleton {
 public:
  // Throws InputError or Interrupted.
  Skeleton(std::string_view bytes, std::string file_name, const std::stop_token& stop = {});

  const Puzzle& fixed() const { return fixed_; }             // without the clues that have a `?`
  const std::vector<Slot>& slots() const { return slots_; }  // one for each `?`, and none is empty
  const std::string& file_name() const { return file_name_; }

  // The setter's text, with a value for each `?`. The clues that are not `needed` are taken out.
  std::string text(const std::vector<std::string>& values, const std::vector<bool>& needed) const;

 private:
  // Positions count from 0, in the text as it was written.
  struct Hole {
    std::size_t line;
    std::size_t column;
    std::size_t clue = 0;         // its index in the puzzle
    std::size_t clue_column = 0;  // where that starts
  };

  Puzzle find_holes();
  void find_clues(const Puzzle& puzzle);
  void find_values(const Puzzle& puzzle, const std::stop_token& stop);
  Puzzle read_with(const std::vector<std::string>& values) const;
  std::size_t shift_at(std::size_t line, std::size_t holes) const;
  Place place_of(const Hole& hole) const;

  std::string file_name_;
  std::vector<std::u32string> lines_;
  std::vector<Hole> holes_;  // in reading order
  Puzzle fixed_;
  std::vector<Slot> slots_;
};

}  // namespace satoku
