#include "recognize/trial.hpp"

#include <set>
#include <string>

#include "formats/negative_constraints.hpp"
#include "formats/sudoku/read.hpp"
#include "language/charset.hpp"

namespace satoku::recognize {

Suspects standing(std::vector<Guess>& guesses) {
  Suspects all;
  for (Guess& guess : guesses) {
    if (guess.stands() && !guess.is_of_board) all.push_back(&guess);
  }
  return all;
}

Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses) {
  std::vector<Lines> files;
  std::set<std::string> preambles;
  for (const Guess* guess : guesses) {
    const std::string text = (preambles.insert(guess->preamble).second ? guess->preamble : "") + '\n' + guess->lines();
    files.push_back(split_lines(decode_text(text, ""), guess->name()));
  }
  add_sudoku(files, puzzle, {});
  refuse_marks_on_bans(puzzle, puzzle.clues);
  return puzzle;
}

}  // namespace satoku::recognize
