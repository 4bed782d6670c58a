#include "recognize/trial.hpp"

namespace satoku::recognize {

Suspects standing(std::vector<Guess>& guesses) {
  Suspects all;
  for (Guess& guess : guesses) {
    if (guess.stands() && !guess.is_of_board) all.push_back(&guess);
  }
  return all;
}

Puzzle with_guesses(Puzzle puzzle, const Suspects& guesses) {
  for (const Guess* guess : guesses) {
    for (const GuessedClue& one : guess->made) puzzle.clues.push_back(one.clue);
  }
  return puzzle;
}

}  // namespace satoku::recognize
