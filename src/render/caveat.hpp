// What a verdict must admit about a puzzle that was not read in full.
#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "render/json.hpp"

namespace satoku {

// "but 13 drawings were not read", or empty if there is nothing to admit.
std::string caveat_of(const Puzzle& puzzle);

// These take one line, with its end, and leave it as it is if all of the puzzle was read.

// "No solution, but 13 drawings and the rule text were not read." No line at all becomes "Solved, but ...".
std::string with_caveat(std::string verdict, const Puzzle& puzzle);

// In brackets at the end, so that the fields before it keep their places.
std::string with_batch_caveat(std::string result, const Puzzle& puzzle);

Json unread_json(const Puzzle& puzzle);

}  // namespace satoku
