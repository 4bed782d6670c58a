// What a result must admit about a puzzle that is open, or that rests on guesses.
#pragma once

#include <string>

#include "puzzle/puzzle.hpp"
#include "queries/solutions.hpp"
#include "report/json.hpp"

namespace satoku {

bool has_caveat(const Puzzle& puzzle);

// Ends the sentence of a verdict: "288 solutions, as far as the puzzle was read. Still open: 3 red lines." No verdict
// gives "Solved, ...", or nothing if there is no caveat.
std::string with_caveat(const std::string& verdict, const Puzzle& puzzle, char end = '\n');
// Ends the line of a result. `incomplete` goes in front, and the rest in brackets at the end.
std::string with_batch_caveat(const std::string& result, const Puzzle& puzzle);

// "What was read has one solution, and it is the stored one. Still open: 3 red lines." Requires an open puzzle.
std::string incomplete_text(Verdict verdict, bool is_stored, const Puzzle& puzzle);

// The guesses, those that were withdrawn, and the open sentences: each list under its heading, if it has any.
std::string footnotes_text(const Puzzle& puzzle);

Json recognition_fields(const Recognition& recognition);  // empty if nothing was tried
Json unread_json(const Puzzle& puzzle);

}  // namespace satoku
