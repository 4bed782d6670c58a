// Results as JSON. docs/commands.md lists the fields, which must never change.
#pragma once

#include <vector>

#include "app/uses.hpp"
#include "puzzle/check.hpp"
#include "report/json.hpp"
#include "report/palette.hpp"

namespace satoku::app {

// Why the setting tool's solution is none of ours. Nothing, unless the verdict is `none` and that solution has a value
// for all that a clue may read.
std::vector<BrokenClue> broken_by_stored(const Puzzle& puzzle, Verdict verdict);

// Adds what goes with any result: the title, the author, and what the reader warned of or left open. While the puzzle
// is open, the result's verdict moves to `as_read`.
Json with_puzzle_fields(Json result, const Puzzle& puzzle, Verdict verdict);

Json result_json(const Puzzle& puzzle, const Answer& answer);
Json result_json(const Puzzle& puzzle, const Explained& explained);
Json result_json(const Puzzle& puzzle, const Redundancy& redundancy);
Json result_json(const Puzzle& puzzle, const std::vector<BrokenClue>& broken);
Json result_json(const Verified& verified);

// "Verified: this is the only solution", or "Rejected at the proof. ...". Requires that it was not stopped.
std::string verification_text(const Verified& verified, const Puzzle& puzzle, const Palette& palette = {});

}  // namespace satoku::app
